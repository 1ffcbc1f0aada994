/* Named designs without a seed: the built-in ones of data/presets.ini, and the user's own. */
#pragma once

#include "generate/design.h"

typedef struct {
  char *name;  /* as given to --preset */
  char *label; /* translated */
  char *blurb;
  bool own;         /* the user's: its label is its name */
  bool retired;     /* still works by name, but the window does not offer it */
  MwDesign *design; /* with seed 0 */
} MwPreset;

/* The built-in presets, in a new array that owns its MwPreset elements. */
GPtrArray *mw_presets_load (void);

/* The same, followed by the user's own. What cannot be read is left out, and @problems, for
 * g_free(), then says why, a line each; otherwise it is NULL. */
GPtrArray *mw_presets_load_all (char **problems);

/* The preset called @name, or NULL. One of the user's own comes before a built-in one, since a
 * later release may add a preset of that name. */
const MwPreset *mw_presets_find (const GPtrArray *presets, const char *name);

/* What choosing @preset makes of @design, given the new @recipe. The hand work stays, except that a
 * preset's own shape replaces the mask, and its own edits replace the edits. */
MwDesign *mw_design_with_preset (const MwDesign *design, const MwDesign *preset,
                                 const MwRecipe *recipe);

/* The design of @generator's preset @name. */
MwDesign *mw_preset_design (const char *name, const MwGenerator *generator, GError **error);
