/* The MAP of convert, stats and solve: a file, standard input or a recipe. */
#pragma once

#include "cli/source.h"
#include "formats/io/load.h"

typedef struct {
  const char *path; /* NULL for a recipe */
  MwImport import;
  MwSource source;
} MwMapArgument;

static inline void
mw_input_clear (MwMapArgument *input)
{
  mw_source_clear (&input->source);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwMapArgument, mw_input_clear)

/* Takes the flags that say how to read a file, and those that change a design.
 * A file wins over a recipe of the same name. */
bool mw_input_take (MwMapArgument *input, MwArguments *arguments, GError **error);

/* The map's notice goes to standard error. */
MwMap *mw_input_load (const MwMapArgument *input, GError **error);

bool mw_input_help (const MwArguments *arguments, GString *text, GError **error);
