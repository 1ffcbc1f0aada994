/* The worker threads of a batch: how many, and how they share the machine. */
#pragma once

#include "core/error.h"

/* Bytes that this process may still take. */
guint64 mw_threads_free_memory (void);

/* How many of @asked threads (0 for one a core) can each hold a map of @tiles in @memory bytes.
 * Never fewer than one. */
int mw_threads_count (int asked, gint64 tiles, guint64 memory);

/* A thread that leaves Ctrl+C and its kin to the rest of the program. */
GThread *mw_threads_start (GThreadFunc run, void *data, GError **error);

/* Lowers the priority of the calling thread for the rest of its life. */
void mw_threads_give_way (void);
