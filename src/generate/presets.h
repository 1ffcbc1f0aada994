/* Named recipes without a seed, from data/presets.ini. */
#pragma once

#include "generate/recipe.h"

typedef struct {
  char *name;  /* as given to --preset */
  char *label; /* translated */
  char *blurb;
  MwRecipe recipe;
} MwPreset;

/* A new array that owns its MwPreset elements. */
GPtrArray *mw_presets_load (void);

/* Gives @recipe the values of its generator's preset @name, and keeps its seed. */
bool mw_preset_apply (const char *name, MwRecipe *recipe, GError **error);
