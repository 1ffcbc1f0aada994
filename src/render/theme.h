/* Colours: the built-in themes of data/themes.ini, and the user's own. A theme is a plain value. */
#pragma once

#include "core/error.h"

#include <cairo.h>

typedef guint32 MwColour; /* 0xRRGGBB */

typedef enum {
  MW_INK_WALL,
  MW_INK_PATH,
  MW_INK_ROOM,
  MW_INK_START,
  MW_INK_GOAL,
  MW_INK_PLAYER,
  MW_INK_SOLUTION,
  MW_INK_FARTHEST,
  MW_INK_DEAD_END,
  MW_INK_DOOR,
  MW_INK_HEAT_NEAR,
  MW_INK_HEAT_MIDDLE,
  MW_INK_HEAT_FAR,
  MW_INK_COUNT,
} MwInk;

typedef struct {
  MwColour inks[MW_INK_COUNT];
} MwTheme;

/* The names of the built-in themes, the default first. The caller frees the list. */
GStrv mw_theme_names (void);

/* A built-in theme's translated label. The caller frees it. */
char *mw_theme_label (const char *name);

/* Reads a built-in theme's name, and any colours that replace its own: "print,goal=#cc0000". */
bool mw_theme_parse (const char *text, MwTheme *theme, GError **error);

/* Text that mw_theme_parse() reads back. The caller frees it. */
char *mw_theme_to_string (const MwTheme *theme);

MwTheme mw_theme_default (void);

/* Translated. */
const char *mw_ink_label (MwInk ink);

/* @from, moved @percent of the way to @to. */
MwColour mw_colour_mix (MwColour from, MwColour to, int percent);

/* Black or white, whichever shows on @ground. */
MwColour mw_colour_against (MwColour ground);

/* For numbers, letters and the grid: the walls' colour, unless that is too faint on the paths. */
MwColour mw_theme_pen (const MwTheme *theme);

void mw_colour_set_source (cairo_t *cr, MwColour colour, double alpha);
