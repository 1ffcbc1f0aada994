/* From the bytes of a text file, however it was saved, to UTF-8. */
#pragma once

#include "core/error.h"

/* UTF-8 without a byte-order mark or control characters other than white space. Text that is so
 * already is not copied. Fails for binary data. */
GBytes *mw_encoding_decode (GBytes *bytes, GError **error);

bool mw_encoding_is_ascii (const guint8 *data, size_t size);
