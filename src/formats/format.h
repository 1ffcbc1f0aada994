/* The table of file formats, and writing a map in any of them. A format is one file and one row. */
#pragma once

#include "core/map.h"
#include "core/param.h"
#include "render/scene.h"

/* The options of all formats. Each is declared once, as an MwParam, in options.c; the tool's
 * flags and the export dialog's rows come from there. */
typedef enum {
  MW_OPTION_SCALE, /* pixels a tile */
  MW_OPTION_MARKERS,
  MW_OPTION_SOLUTION,
  MW_OPTION_COUNT,
} MwOption;

#define MW_OPTION_BIT(option) (1u << (option))

const MwParam *mw_option_param (MwOption option);

/* How to write. A plain value that owns nothing. */
typedef struct {
  int options[MW_OPTION_COUNT];
  MwTheme theme;
  GCancellable *cancellable; /* or NULL */
  int *progress;             /* or NULL; set atomically, in thousandths */
} MwExport;

MwExport mw_export_default (void);

/* For writers of pictures: what the options ask to be shown. */
MwLook mw_export_look (const MwExport *export);

/* For writers: reports progress; false when cancelled. */
bool mw_export_progress (const MwExport *export, gint64 done, gint64 total, GError **error);

typedef struct {
  const char *name;
  const char *label;         /* marked with N_() */
  const char *extensions[3]; /* without the dot, the usual one first; NULL-terminated */
  guint options;             /* the MW_OPTION_BITs that it heeds */
  bool themed;
  const char *media_type; /* on the clipboard; NULL if it does not go there */
  /* Writes all of @map. It neither flushes nor closes @stream. */
  bool (*write) (MwMap *map, const MwExport *export, GOutputStream *stream, GError **error);
} MwFormat;

/* NULL past the last. */
const MwFormat *mw_format_get (int index);
const MwFormat *mw_format_find (const char *name, GError **error);

/* By the extension of @path. */
const MwFormat *mw_format_for_path (const char *path, GError **error);

/* Writes to a temporary name and then renames it, so that a failure leaves an existing file whole.
 * A device or a pipe is written directly. */
bool mw_format_save (const MwFormat *format, MwMap *map, const MwExport *export, const char *path,
                     GError **error);

/* The same bytes in memory, for the clipboard. */
GBytes *mw_format_to_bytes (const MwFormat *format, MwMap *map, const MwExport *export,
                            GError **error);
