/* Recipes and their maps, for tests that expect both to be good. */
#pragma once

#include "generate/generate.h"

MwRecipe recipe_from (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* The value of the parameter @name, or @otherwise if the generator lacks it. */
int recipe_value_or (const MwRecipe *recipe, const char *name, int otherwise);

/* Sets the parameter @name, which must exist, without checking @value. */
void recipe_set (MwRecipe *recipe, const char *name, int value);

/* It lasts until the program ends. */
MwDesign *design_from (MwRecipe recipe);

MwMap *map_from (const MwRecipe *recipe);

/* The map of a whole design, given as text. */
MwMap *map_of (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* A small size, and about half the other values drawn from their ranges. It may be refused. */
MwRecipe random_recipe (const MwGenerator *generator, GRand *random);

/* Adds the test @name once for each generator of tiles, which @run gets as its data. */
void test_each_generator (const char *name, GTestDataFunc run);

/* The same for each generator of cell mazes. */
void test_each_grid (const char *name, GTestDataFunc run);
