/* Every text file that is read is UTF-8. */
#pragma once

#include "core/error.h"

/* @bytes without any byte order mark, and not copied. Fails, and says how to save the file, unless
 * they are UTF-8. */
GBytes *mw_encoding_decode (GBytes *bytes, GError **error);
