/* The MAP of convert, stats and solve: a file, standard input or a recipe. */
#pragma once

#include "cli/source.h"
#include "formats/load.h"

typedef struct {
  const char *path; /* NULL for a recipe */
  MwImport import;
  MwSource source;
} MwInput;

/* Takes the flags of a file or those of a recipe. A file wins over a recipe of the same name. */
bool mw_input_take (MwInput *input, MwArguments *arguments, GError **error);

/* The map's notice goes to standard error. */
MwMap *mw_input_load (const MwInput *input, GError **error);

bool mw_input_help (const MwArguments *arguments, GString *text, GError **error);
