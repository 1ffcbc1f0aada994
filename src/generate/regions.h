/* Regions: parts of a maze that have settings of their own. They belong to a design, lie by
 * coordinates as edits do, and where two overlap the later wins. A list is a GArray of MwRegion
 * that is never changed once shared; NULL is the empty one.
 */
#pragma once

#include "generate/recipe.h"
#include "map/mask.h"

enum { MW_MOST_REGIONS = 32, MW_AS_ELSEWHERE = G_MININT };

/* The parameters that a region may set. */
typedef enum {
  MW_LOCAL_FORWARD,
  MW_LOCAL_TURN,
  MW_LOCAL_GRAIN,
  MW_LOCAL_TRAILS,
  MW_LOCAL_BRAID,
  MW_LOCALS
} MwLocal;

/* By MwLocal. */
extern const char *const mw_local_names[MW_LOCALS + 1];

/* The MwLocal of the parameter @name, or -1. */
int mw_local_find (const char *name);

typedef struct {
  int x, y, width, height; /* in tiles */
  MwMask *mask;            /* stretched over that rectangle; NULL for all of it */
  int values[MW_LOCALS];   /* MW_AS_ELSEWHERE for one that follows the recipe */
} MwRegion;

/* A rectangle that sets nothing yet. */
MwRegion mw_region_new (int x, int y, int width, int height);

void mw_region_clear (MwRegion *region);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwRegion, mw_region_clear)

static inline bool
mw_region_holds (const MwRegion *region, int x, int y)
{
  const MwMask *mask = region->mask;
  x -= region->x;
  y -= region->y;
  return x >= 0 && y >= 0 && x < region->width && y < region->height
         && (!mask
             || mask->pixels[y * mask->height / region->height * mask->width
                             + x * mask->width / region->width]);
}

/* Reads X,Y,WIDTH,HEIGHT[,MASK][:NAME=VALUE,...], with a mask as in design-text.c. Clear @region
 * even after a failure. */
bool mw_region_parse (const char *text, MwRegion *region, GError **error);

/* The other way round. */
void mw_region_append (GString *text, const MwRegion *region);

/* Whether the maze of @recipe can have regions. Any other leaves them unused. */
bool mw_recipe_takes_regions (const MwRecipe *recipe);

/* A new list with @region at @index, which may be one past the last; or if @region is NULL, without
 * the one there. */
GArray *mw_regions_with (const GArray *regions, guint index, const MwRegion *region,
                         GError **error);

/* The index of the region that holds a tile, or -1. */
static inline int
mw_regions_at (const GArray *regions, int x, int y)
{
  int index = regions ? (int) regions->len - 1 : -1;
  while (index >= 0 && !mw_region_holds (&g_array_index (regions, MwRegion, index), x, y))
    index--;
  return index;
}

bool mw_regions_equal (const GArray *a, const GArray *b);

/* A new list in which the region at @index, which may be one past the last, has the ground of
 * @paint too, and the later ones have lost it. With an @index of -1 they all lose it. A region with
 * no ground left goes. */
GArray *mw_regions_painted (const GArray *regions, int index, const MwRegion *paint,
                            GError **error);

/* Sets a value of @region. Forward and Turn make one look, so either pins the other to its value in
 * @rest. MW_AS_ELSEWHERE lets one follow the rest again. */
void mw_region_set (MwRegion *region, MwLocal local, int value, const MwRecipe *rest);

/* The tiles along the side of a pixel, in a painted region of that size: a cell and its wall, or
 * more where a mask could not hold so many. */
int mw_region_unit (int width, int height);
