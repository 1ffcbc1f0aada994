/* The shape brush. Its first dab traces the shape, as it lies on the map, into a mask that is held
 * by coordinates. From then on the shape stays with the edits, whatever the size or the grid.
 */
#include "generate/shape/cells.h"
#include "generate/shape/footprint.h"
#include "generate/shape/shape.h"

/* In tiles, between the middles of the outer walls. */
static int
measure_inside (const MwRecipe *recipe, const char *side)
{
  int tiles = mw_recipe_side (recipe, side) - 1;
  return recipe->generator->tiling ? tiles : tiles & ~1;
}

/* A blank mask that spans the map, and all that was brushed on a larger one. It has a pixel for
 * each cell of a lattice, or each tile of another grid, unless that would be too many. */
static MwMask *
new_sheet (const MwRecipe *recipe, const MwMask *old)
{
  int wide = measure_inside (recipe, "width"), high = measure_inside (recipe, "height");
  int unit = recipe->generator->tiling ? 1 : 2;
  if (old && old->unit) {
    wide = CLAMP (old->width * old->unit, wide, MW_MAX_SIDE - 1);
    high = CLAMP (old->height * old->unit, high, MW_MAX_SIDE - 1);
    unit = MIN (unit, old->unit);
  }
  while (MAX (wide, high) > unit * MW_MOST_MASK_SIDE)
    unit *= 2;
  MwMask *sheet = mw_mask_new ((wide - 1) / unit + 1, (high - 1) / unit + 1);
  sheet->unit = unit;
  sheet->beyond = !old || old->beyond;
  return sheet;
}

/* A block is four tiles wide, and the first is in the footprint's ring. */
static bool
trace_hidden (const MwDesign *design, MwMask *sheet, GError **error)
{
  g_auto (MwFootprint) blocks = { 0 };
  if (!mw_design_lay_picture (design, &blocks, error))
    return false;
  for (int y = 0, unit = sheet->unit; y < sheet->height; y++)
    for (int x = 0; x < sheet->width; x++)
      sheet->pixels[y * sheet->width + x] = mw_footprint_row (
        &blocks, MIN (y * unit / 4 - 1, blocks.rows))[MIN (x * unit / 4 - 1, blocks.columns)];
  return true;
}

/* Copies the design's shape, or else the whole map, onto @sheet. */
static bool
trace (const MwDesign *design, MwMask *sheet, GError **error)
{
  const MwRecipe *recipe = &design->recipe;
  const MwMask *old = mw_design_shape (design);
  bool fitted = old && !old->unit;
  if (fitted && recipe->generator->hides_picture)
    return trace_hidden (design, sheet, error);
  if (fitted && recipe->generator->tiling) {
    mw_cells_trace_mask (recipe, old, sheet);
    return true;
  }
  g_auto (MwFootprint) footprint = { 0 };
  if (fitted && !mw_footprint_fit (&footprint, old, sheet->width, sheet->height, error))
    return false;
  for (int row = 0, unit = sheet->unit; row < sheet->height; row++)
    for (int column = 0; column < sheet->width; column++)
      sheet->pixels[row * sheet->width + column] =
        fitted ? mw_footprint_row (&footprint, row)[column]
               : !old || mw_mask_covers (old, unit * column + unit / 2, unit * row + unit / 2);
  return true;
}

static gint64
square_distance (gint64 across, gint64 down)
{
  return across * across + down * down;
}

MwDesign *
mw_design_with_brush (const MwDesign *design, int x, int y, int radius, bool add, GError **error)
{
  const MwRecipe *recipe = &design->recipe;
  g_autoptr (MwMask) mask = new_sheet (recipe, mw_design_shape (design));
  if (!trace (design, mask, error))
    return NULL;
  int wide = measure_inside (recipe, "width"), high = measure_inside (recipe, "height");
  int unit = mask->unit, left = 0;
  bool round = mw_cells_are_round (recipe);
  for (int row = 0; row < mask->height; row++)
    for (int column = 0; column < mask->width; column++) {
      int across = unit * column + unit / 2, down = unit * row + unit / 2;
      guint8 *pixel = &mask->pixels[row * mask->width + column];
      if (square_distance (across - x, down - y) <= (gint64) radius * radius + unit)
        *pixel = add;
      bool on_map = round
                      ? square_distance (2 * across - wide, 2 * down - high) < (gint64) wide * wide
                      : across < wide && down < high;
      left += *pixel && on_map;
    }
  if (left >= 2)
    return mw_design_with_shape (design, 0, mask);
  mw_fail (error, MW_ERROR_USAGE, _ ("That would leave nothing of the shape."));
  return NULL;
}
