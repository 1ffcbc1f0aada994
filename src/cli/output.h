/* Where and how a command writes maps: -o, --format, --theme and the formats' options. */
#pragma once

#include "cli/arguments.h"
#include "formats/format.h"

typedef struct {
  const char *path; /* NULL for standard output */
  const MwFormat *format;
  MwExport export;
  guint given; /* the MW_OPTION_BITs set by flags, which a format's suggestions leave alone */
} MwOutput;

/* Refuses an option that the chosen format would ignore. */
bool mw_output_take (MwOutput *output, MwArguments *arguments, GError **error);

bool mw_output_write (const MwOutput *output, MwMap *map, GError **error);

void mw_output_help (GString *text);
