/* Where and how a command writes maps: -o, --format, --theme and the formats' options. */
#pragma once

#include "cli/arguments.h"
#include "formats/format.h"

typedef struct {
  const char *path; /* NULL for standard output */
  const MwFormat *format;
  MwExport export;
  guint given; /* the MW_OPTION_BITs set by flags, which a format's suggestions leave alone */
  const MwLook *look; /* of the file that was read, which flags override; or NULL */
  bool floor_given;   /* by --level */
} MwOutput;

/* Refuses an option that the chosen format would ignore. */
bool mw_output_take (MwOutput *output, MwArguments *arguments, GError **error);

/* The format's own defaults for @map, under the flags that were given. */
MwExport mw_output_settle (const MwOutput *output, const MwMap *map);

/* A sentence that says why the flag of @option changes nothing for @map, for the caller to free.
 * NULL if it does, if it was not given, or if it asks for what is written anyway. */
char *mw_output_why_idle (const MwOutput *output, const MwMap *map, MwOption option);

bool mw_output_write (const MwOutput *output, MwMap *map, GError **error);

void mw_output_help (GString *text);
