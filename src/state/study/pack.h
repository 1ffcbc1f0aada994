/* Many maps of one setting, written to a folder as GENERATOR-SEED.EXTENSION. Each file is whole or
 * absent, and none replaces another: a name that is taken gets a number, as in "walker-7-2.png".
 */
#pragma once

#include "formats/format.h"
#include "tune/sample.h"

typedef struct {
  const MwSample *sample;
  const int *rows; /* of the sample, to write in this order */
  int row_count;
  int wanted;
  /* If the rows are too few, seeds from row @searched on that meet these targets make up the
   * number. Zeroed, it looks for none. */
  MwTargets targets;
  int searched;

  const MwFormat *format;
  MwExport export;
  const char *folder;

  int written, renamed; /* set atomically; they hold after a failure too */
} MwPack;

/* Blocks. Finding too few is no failure: compare `written` with `wanted`. */
bool mw_pack_write (MwPack *pack, GCancellable *cancellable, GError **error);
