/* A cell belongs to a shape if its centre does. */
#include "generate/shape/cells.h"

#include "generate/shape/footprint.h"
#include "generate/shape/pieces.h"
#include "generate/shape/shape.h"
#include "map/cells/maze.h"
#include "map/cells/tiling.h"

/* Where a mask lies on a mesh, in spots. */
typedef struct {
  const MwMask *mask;
  gint64 left, top, wide, high;
} Fit;

/* The square of the distance from the middle of @mask to that of a pixel, in half pixels. */
static int
reach_of (const MwMask *mask, int x, int y)
{
  int across = 2 * x + 1 - mask->width, down = 2 * y + 1 - mask->height;
  return across * across + down * down;
}

/* In pixels: that of the smallest circle round the middle of @mask that holds all of the shape. */
static int
find_diameter (const MwMask *mask)
{
  int most = 0, diameter = 1;
  for (int y = 0; y < mask->height; y++) {
    const guint8 *row = mask->pixels + y * mask->width;
    int x = 0;
    while (2 * x < mask->width && !(row[x] | row[mask->width - 1 - x]))
      x++;
    most = 2 * x < mask->width ? MAX (most, reach_of (mask, x, y)) : most;
  }
  while (diameter * diameter < most)
    diameter++;
  return diameter;
}

/* Unless it is brushed: in the middle and as large as fits, within the rim of a round mesh. */
static Fit
fit_mask (const MwMesh *mesh, const MwMask *mask)
{
  if (mask->unit)
    return (Fit){ mask, .left = MW_SPOTS_A_TILE / 2, .top = MW_SPOTS_A_TILE / 2 };
  gint64 wide = (gint64) (mesh->width - 1) * MW_SPOTS_A_TILE;
  gint64 high = (gint64) (mesh->height - 1) * MW_SPOTS_A_TILE;
  gint64 pixel = MIN (wide / mask->width, high / mask->height);
  if (mesh->hub)
    pixel = MIN (pixel, wide / find_diameter (mask));
  return (Fit){ mask, (MW_SPOTS_A_TILE + wide - pixel * mask->width) / 2,
                (MW_SPOTS_A_TILE + high - pixel * mask->height) / 2, pixel * mask->width,
                pixel * mask->height };
}

static bool
covers (const Fit *fit, MwMeshSpot spot)
{
  gint64 x = spot.x - fit->left, y = spot.y - fit->top;
  const MwMask *mask = fit->mask;
  if (mask->unit)
    return mw_mask_covers (mask, (int) (x / MW_SPOTS_A_TILE), (int) (y / MW_SPOTS_A_TILE));
  return x >= 0 && y >= 0 && x < fit->wide && y < fit->high
         && mask->pixels[y * mask->height / fit->high * mask->width + x * mask->width / fit->wide];
}

/* It is judged on squares about as large as the cells. */
static bool
check_fineness (const MwMesh *mesh, const MwMask *mask, bool *too_fine, GError **error)
{
  Fit fit = fit_mask (mesh, mask);
  gint64 side = (mw_mesh_pitch_in_spots (mesh) + MW_SPOTS_A_TILE - 1) & -MW_SPOTS_A_TILE;
  g_auto (MwFootprint) footprint = { 0 };
  bool fitted = mw_footprint_fit (&footprint, mask, (int) MAX (fit.wide / side, 1),
                                  (int) MAX (fit.high / side, 1), error);
  *too_fine = footprint.too_fine;
  return fitted;
}

static MwMesh
outline_of (const MwRecipe *recipe)
{
  MwMesh outline;
  mw_tiling_survey (recipe->generator->tiling, recipe->values, &outline);
  return outline;
}

bool
mw_cells_enlarge (MwRecipe *recipe, const MwMask *mask, GError **error)
{
  for (;;) {
    MwMesh outline = outline_of (recipe);
    bool too_fine;
    if (!check_fineness (&outline, mask, &too_fine, error))
      return false;
    /* The side that holds the shape back is the one to grow. */
    MwRecipe larger = *recipe;
    int *measure =
      &larger.values[!outline.hub
                     && (outline.width - 1) * mask->height > (outline.height - 1) * mask->width];
    *measure += 1 + *measure / 10;
    if (!too_fine || !mw_recipe_check (&larger, NULL))
      return true;
    *recipe = larger;
  }
}

/* The slanting sides of a hexagon or a triangle are parallel to lines of the triangle grid, so one
 * that runs midway between two lines has teeth all along. They lie on the lines if each side is an
 * odd number of cells long, and the spare columns and rows come in fours. */
void
mw_recipe_align_shape (MwRecipe *recipe)
{
  const char *name = mw_shape_names[mw_recipe_get (recipe, "shape")];
  int tiers = g_str_equal (name, "hexagon") ? 2 : g_str_equal (name, "triangle");
  if (!tiers || !recipe->generator->tiling || !outline_of (recipe).zigzag)
    return;
  MwRecipe aligned = *recipe;
  int side = MIN ((recipe->values[0] + 1) / 2, recipe->values[1]) / tiers | 1;
  const int exact[] = { 2 * tiers * side - 1, tiers * side };
  for (int i = 0; i < 2; i++)
    aligned.values[i] = exact[i] + (MAX (recipe->values[i] - exact[i], 0) & ~3);
  if (mw_recipe_check (&aligned, NULL))
    *recipe = aligned;
}

bool
mw_cells_are_round (const MwRecipe *recipe)
{
  return recipe->generator->tiling && outline_of (recipe).hub;
}

MwMeshArea
mw_cells_place_mask (const MwRecipe *recipe, const MwMask *mask)
{
  MwMesh outline = outline_of (recipe);
  Fit fit = fit_mask (&outline, mask);
  const double tile = 1.0 / MW_SPOTS_A_TILE;
  return (MwMeshArea){ tile * (double) fit.left, tile * (double) fit.top,
                       tile * (double) (fit.left + fit.wide),
                       tile * (double) (fit.top + fit.high) };
}

void
mw_cells_trace_mask (const MwRecipe *recipe, const MwMask *fitted, MwMask *brushed)
{
  MwMesh outline = outline_of (recipe);
  Fit fit = fit_mask (&outline, fitted);
  int half = brushed->unit * (MW_SPOTS_A_TILE / 2), margin = MW_SPOTS_A_TILE / 2;
  for (int y = 0; y < brushed->height; y++)
    for (int x = 0; x < brushed->width; x++)
      brushed->pixels[y * brushed->width + x] =
        covers (&fit, (MwMeshSpot){ margin + (2 * x + 1) * half, margin + (2 * y + 1) * half });
}

static bool
report_too_fine (MwBuild *build, const MwMask *mask)
{
  if (mask->unit)
    return mw_shape_report_missed (build);
  MwRecipe larger = *build->recipe;
  if (!mw_cells_enlarge (&larger, mask, build->error))
    return false;
  const MwParam *params = larger.generator->params;
  g_autoptr (GString) size = g_string_new (NULL);
  for (int i = 0; i < 2; i++)
    if (larger.values[i] != build->recipe->values[i])
      g_string_append_printf (size, "%s%s=%d", size->len ? ", " : "", params[i].name,
                              larger.values[i]);
  g_autofree char *sentence =
    size->len ? g_strdup_printf (_ ("The shape is too fine for this size. %s would do."), size->str)
              : g_strdup (_ ("The shape is too fine for this size."));
  if (build->design->mask)
    return mw_build_complain (build, sentence);
  mw_map_add_notice (build->map, "%s", sentence);
  return true;
}

bool
mw_cells_cut (MwBuild *build, const MwMask *mask)
{
  MwMap *map = build->map;
  const MwMesh *mesh = map->cells->mesh;
  guint8 *floor = map->cells->ground;
  bool too_fine;
  if (!check_fineness (mesh, mask, &too_fine, build->error))
    return false;
  Fit fit = fit_mask (mesh, mask);
  for (int cell = 1; cell < mesh->size; cell++) {
    floor[cell] = covers (&fit, mw_mesh_spot (mesh, cell));
    if (cell % MW_BUILD_STRIDE == 0 && !mw_build_progress (build, cell, mesh->size))
      return false;
  }
  MwPieces pieces = { .cells = floor, .size = mesh->size, .mesh = mesh };
  if (!mw_pieces_join (&pieces, build->error))
    return false;
  map->shaped = pieces.count >= 2;
  if (!map->shaped)
    memset (floor + 1, MW_GROUND_FLOOR, mesh->size - 1);
  return (map->shaped && !too_fine) || report_too_fine (build, mask);
}
