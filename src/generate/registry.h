/* Every generator, in the order in which they are shown. The first is the default. */
#pragma once

#include "generate/generator.h"

/* NULL past the last. */
const MwGenerator *mw_registry_get (int index);

const MwGenerator *mw_registry_find (const char *name, GError **error);
