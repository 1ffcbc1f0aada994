/* Recipes and their maps, for tests that expect both to be good. */
#pragma once

#include "generate/generate.h"

MwRecipe recipe_from (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* The value of the parameter @name, or @otherwise if the generator lacks it. */
int recipe_value_or (const MwRecipe *recipe, const char *name, int otherwise);

/* Sets the parameter @name, which must exist, without checking @value. */
void recipe_set (MwRecipe *recipe, const char *name, int value);

MwMap *map_from (const MwRecipe *recipe);
