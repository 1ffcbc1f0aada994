/* The symmetry of a map of tiles, and where it takes a tile. passes/symmetry.c makes a map
 * symmetric, and from then on mw_build_set() changes a tile together with its images.
 *
 * The axes run through the middle of an odd number of tiles, so that cells fall on cells. A map of
 * even width or height has a spare line of rock at the right or the bottom.
 */
#pragma once

#include "generate/recipe.h"

typedef enum { MW_NO_SYMMETRY, MW_MIRROR, MW_QUARTERS, MW_HALF_TURN } MwSymmetry;

enum { MW_MOST_IMAGES = 4 };

static inline MwSymmetry
mw_recipe_symmetry (const MwRecipe *recipe)
{
  return recipe && recipe->generator ? mw_recipe_get_or (recipe, "symmetry", 0) : MW_NO_SYMMETRY;
}

/* How many images a tile has, counting itself. On an axis some of them are the same tile. */
static inline int
mw_image_count (MwSymmetry symmetry)
{
  return symmetry == MW_QUARTERS ? 4 : symmetry ? 2 : 1;
}

/* The column or row of the axis, in a map whose side is @length. */
static inline int
mw_axis (int length)
{
  return (length - 1) / 2;
}

/* Image 0 of a rectangle is itself, and image 1 of MW_QUARTERS is that of MW_MIRROR. */
static inline MwRoom
mw_image_of_area (const MwMap *map, MwSymmetry symmetry, int image, MwRoom area)
{
  if (image & 1)
    area.x = 2 * mw_axis (map->width) + 1 - area.x - area.width;
  if (image & (symmetry == MW_HALF_TURN ? 1 : 2))
    area.y = 2 * mw_axis (map->height) + 1 - area.y - area.height;
  return area;
}

static inline MwPos
mw_image (const MwMap *map, MwSymmetry symmetry, int image, MwPos pos)
{
  if (image == 0)
    return pos;
  MwRoom tile = { .x = mw_map_x (map, pos), .y = mw_map_y (map, pos), .width = 1, .height = 1 };
  tile = mw_image_of_area (map, symmetry, image, tile);
  return mw_map_pos (map, tile.x, tile.y);
}

/* The first of a tile's images in reading order, which stands for them all. */
static inline MwPos
mw_first_image (const MwMap *map, MwSymmetry symmetry, MwPos pos)
{
  MwPos first = pos;
  for (int i = 1; i < mw_image_count (symmetry); i++)
    first = MIN (first, mw_image (map, symmetry, i, pos));
  return first;
}

/* The rectangle at the top left that holds all first images. */
static inline MwRoom
mw_first_part (const MwMap *map, MwSymmetry symmetry)
{
  bool all_columns = !symmetry || symmetry == MW_HALF_TURN, all_rows = symmetry <= MW_MIRROR;
  return (MwRoom){ .width = all_columns ? map->width : mw_axis (map->width) + 1,
                   .height = all_rows ? map->height : mw_axis (map->height) + 1 };
}

/* How many of its images are the tile itself: more than 1 on a mirror's axis and at the centre. */
static inline int
mw_own_images (const MwMap *map, MwSymmetry symmetry, MwPos pos)
{
  int count = 1;
  for (int i = 1; i < mw_image_count (symmetry); i++)
    count += mw_image (map, symmetry, i, pos) == pos;
  return count;
}

/* Whether the tile lies within the outer wall, which a spare line of rock makes thicker. */
static inline bool
mw_is_inner_with (const MwMap *map, MwSymmetry symmetry, MwPos pos)
{
  return mw_map_is_inner (map, pos)
         && (!symmetry
             || (mw_map_x (map, pos) < 2 * mw_axis (map->width)
                 && mw_map_y (map, pos) < 2 * mw_axis (map->height)));
}

/* Whether fewer than @gap tiles part two rectangles. */
static inline bool
mw_areas_are_near (MwRoom a, MwRoom b, int gap)
{
  return a.x < b.x + b.width + gap && b.x < a.x + a.width + gap && a.y < b.y + b.height + gap
         && b.y < a.y + a.height + gap;
}

/* Lists @room and its images among the rooms of @map, each once. */
void mw_add_room_images (MwMap *map, MwSymmetry symmetry, MwRoom room, int from_image);

/* Copies the left, the top left or the top of the build's map onto the rest. */
void mw_copy_first_images (MwBuild *build, MwSymmetry symmetry);

/* A new design for @map in which each region covers its images too. */
MwDesign *mw_design_with_region_images (const MwDesign *design, const MwMap *map);
