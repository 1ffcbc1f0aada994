/* The one way to save a file: whole or not at all, so that a failure leaves an older file as it
 * was. A device or a pipe is written directly. */
#pragma once

#include "core/error.h"

#include <glib/gstdio.h>
#include <stdio.h>

bool mw_bytes_save (GBytes *bytes, const char *path, GError **error);

/* The same in steps, for what is too large to hold or must change together with another file. */
typedef struct MwSave MwSave;
struct MwSave {
  /* The caller sets these. */
  const char *path;
  bool (*write) (const MwSave *save, FILE *file, GError **error); /* NULL if `data` is a GBytes */
  void *data;
  bool stored; /* it is the program's own: private, and on the disk before it gets its name */

  /* mw_save_find() sets these. */
  char *target; /* where `path` leads */
  bool exists;
  bool direct;  /* it is no ordinary file, and cannot be replaced */
  GStatBuf old; /* of the target, if it exists */

  char *unnamed;   /* how to reach a new file that has no name yet, or NULL */
  int holder;      /* the descriptor that keeps that file alive */
  char *temporary; /* the name of the new file, until it is renamed */
};

bool mw_save_find (MwSave *save, GError **error);
bool mw_save_write (MwSave *save, GError **error);
/* Puts the new file in the old one's place. Without this, clearing @save discards it. */
bool mw_save_commit (MwSave *save, GError **error);

void mw_save_clear (MwSave *save);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwSave, mw_save_clear)

/* Fails with MW_ERROR_OUTPUT: @path (or standard output) could not be written, because of errno. */
bool mw_fail_to_write (const char *path, GError **error);
