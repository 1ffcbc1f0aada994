#include "generate/build.h"

void
mw_build_set_images (MwBuild *build, MwPos pos, MwTile tile)
{
  if (!mw_is_inner_with (build->map, build->symmetry, pos))
    return; /* an opening in the outer wall has no images */
  for (int i = 1; i < mw_image_count (build->symmetry); i++)
    mw_build_set_alone (build, mw_image (build->map, build->symmetry, i, pos), tile);
}

void
mw_add_room_images (MwMap *map, MwSymmetry symmetry, MwRoom room, int from_image)
{
  for (int i = from_image; i < mw_image_count (symmetry); i++) {
    MwRoom image = mw_image_of_area (map, symmetry, i, room);
    bool listed = false;
    for (guint k = 0; symmetry && !listed && k < map->rooms->len; k++) {
      const MwRoom *other = &g_array_index (map->rooms, MwRoom, k);
      listed = other->x == image.x && other->y == image.y && other->width == image.width
               && other->height == image.height;
    }
    if (!listed)
      g_array_append_val (map->rooms, image);
  }
}

void
mw_copy_first_images (MwBuild *build, MwSymmetry symmetry)
{
  const MwMap *map = build->map;
  int right = 2 * mw_axis (map->width), bottom = 2 * mw_axis (map->height);
  for (int y = 1; y < map->height; y++) {
    bool lower = symmetry != MW_MIRROR && 2 * y > bottom;
    const guint8 *from = mw_map_row (map, lower ? MAX (bottom - y, 0) : y);
    MwPos row = mw_map_pos (map, 0, y);
    bool whole = symmetry == MW_HALF_TURN && 2 * y < bottom;
    for (int x = lower || y >= bottom ? 0 : whole ? right : right / 2; x < map->width; x++) {
      MwTile tile = map->tiles[row + x];
      tile = x < right && y < bottom && x > 0 ? from[right - x]
             : mw_tile_is_open (tile)         ? MW_TILE_WALL
                                              : tile;
      if (G_UNLIKELY (build->observer.step) && tile != map->tiles[row + x])
        mw_build_show (build, row + x, tile);
      map->tiles[row + x] = tile;
    }
  }
}

/* Regions are asked only about cells, so the masks have a pixel for each. */
MwDesign *
mw_design_with_region_images (const MwDesign *design, const MwMap *map)
{
  MwSymmetry symmetry = mw_recipe_symmetry (&design->recipe);
  int columns = mw_axis (map->width), rows = mw_axis (map->height);
  g_autoptr (GArray) regions = mw_regions_with (design->regions, MW_MOST_REGIONS, NULL, NULL);
  for (guint i = 0; i < regions->len; i++) {
    MwRegion *region = &g_array_index (regions, MwRegion, i);
    MwMask *mask = mw_mask_new (MIN (columns, MW_MOST_MASK_SIDE), MIN (rows, MW_MOST_MASK_SIDE));
    for (int y = 0; y < mask->height; y++)
      for (int x = 0; x < mask->width; x++)
        for (int image = 0; image < mw_image_count (symmetry); image++) {
          MwRoom cell = { .x = x * columns / mask->width * 2 + 1,
                          .y = y * rows / mask->height * 2 + 1,
                          .width = 1,
                          .height = 1 };
          cell = mw_image_of_area (map, symmetry, image, cell);
          mask->pixels[y * mask->width + x] |= mw_region_holds (region, cell.x, cell.y);
        }
    mw_region_clear (region);
    region->x = region->y = 0;
    region->width = 2 * columns;
    region->height = 2 * rows;
    region->mask = mask;
  }
  return mw_design_with_regions (design, regions);
}
