/* Allocation that reports a lack of memory instead of aborting. */
#pragma once

#include "core/error.h"

/* For anything that grows with the map: zeroed memory for g_free(), or NULL and MW_ERROR_MEMORY. */
void *mw_alloc (size_t count, size_t size, GError **error);

/* The same, not zeroed. Pages cost nothing until touched, so a worst-case stack is cheap. */
void *mw_alloc_raw (size_t count, size_t size, GError **error);

/* GLib aborts when it cannot allocate a string or a list, such as that of a map's rooms. This says
 * whether there is memory for those that go with a @block of that size, and the two functions above
 * refuse a large block that would leave too little. */
bool mw_has_spare_memory (size_t block);

/* For a program that makes one map after another: the next then reuses the last one's pages, and
 * carving takes a quarter less time. It concerns the whole process, so a library must not call it.
 */
void mw_keep_freed_memory (void);
