/* Named recipes without a seed: the built-in ones of data/presets.ini, and the user's own. */
#pragma once

#include "generate/recipe.h"

typedef struct {
  char *name;  /* as given to --preset */
  char *label; /* translated */
  char *blurb;
  bool own;     /* the user's: its label is its name */
  bool retired; /* still works by name, but the window does not offer it */
  MwRecipe recipe;
} MwPreset;

/* The built-in presets, in a new array that owns its MwPreset elements. */
GPtrArray *mw_presets_load (void);

/* The same, followed by the user's own. What cannot be read is left out, and @problems, for
 * g_free(), then says why, a line each; otherwise it is NULL. */
GPtrArray *mw_presets_load_all (char **problems);

/* The preset called @name, or NULL. One of the user's own comes before a built-in one, since a
 * later release may add a preset of that name. */
const MwPreset *mw_presets_find (const GPtrArray *presets, const char *name);

/* Gives @recipe the values of its generator's preset @name, and keeps its seed. */
bool mw_preset_apply (const char *name, MwRecipe *recipe, GError **error);
