/* A recipe: a generator, a seed and every parameter. A map is a pure function of it.
 * It is a plain value that owns nothing, so copy it by assignment.
 *
 * As text:  walker@1,seed=42,width=81,height=51,forward=75,...
 */
#pragma once

#include "generate/generator.h"

enum { MW_MAX_PARAMS = 40 };

struct MwRecipe {
  const MwGenerator *generator;
  guint64 seed;
  int values[MW_MAX_PARAMS]; /* by the index of mw_generator_param() */
};

/* Every parameter at its default. */
MwRecipe mw_recipe_default (const MwGenerator *generator, guint64 seed);

/* Reads a recipe or a bare generator name. A missing parameter takes its default. A missing seed
 * is 0, and @has_seed, if given, says whether there was one. Each value is in range afterwards;
 * whether they go together is for mw_recipe_check(), so that flags can still mend that. */
bool mw_recipe_parse (const char *text, MwRecipe *recipe, bool *has_seed, GError **error);

/* With every parameter but the added ones that are at their defaults, so that a recipe keeps its
 * text for ever: saved games and best results are filed under it. The caller frees it. */
char *mw_recipe_to_string (const MwRecipe *recipe);

/* The parameter @name must exist. */
int mw_recipe_get (const MwRecipe *recipe, const char *name);

/* The same, or @otherwise where @name is NULL or the generator lacks it. */
int mw_recipe_get_or (const MwRecipe *recipe, const char *name, int otherwise);

/* The "width" or the "height" of its map in tiles, which a cell maze has no parameter for. */
int mw_recipe_side (const MwRecipe *recipe, const char *side);

/* Sets the parameter @name from typed @text, or says what is wrong with either. */
bool mw_recipe_set_text (MwRecipe *recipe, const char *name, const char *text, GError **error);

/* Sets a value that is in range, and pushes the other half of a min/max pair along with it. */
void mw_recipe_push (MwRecipe *recipe, int index, int value);

/* Takes the size, and the values of the passes that both have, from a recipe of another generator.
 */
void mw_recipe_copy_shared (MwRecipe *recipe, const MwRecipe *from);

/* Puts @which, "start" or "goal", at a tile, or with -1 leaves it to the program. Fails, saying
 * why, where that would have no effect. */
bool mw_recipe_place (MwRecipe *recipe, const char *which, int x, int y, GError **error);

/* Whether the parameter at @index has an effect, given the others. */
bool mw_recipe_uses (const MwRecipe *recipe, int index);

/* Whether a map can be made from it. */
bool mw_recipe_check (const MwRecipe *recipe, GError **error);

bool mw_recipe_equal (const MwRecipe *a, const MwRecipe *b);
