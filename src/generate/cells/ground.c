/* What a cell maze is carved in: its mesh, and which of the cells are floor. */
#include "generate/cells/family.h"
#include "generate/cells/stages.h"
#include "generate/passes/passes.h"
#include "generate/shape/cells.h"
#include "generate/shape/shape.h"
#include "map/cells/maze.h"

#define PASSES(entrances)                                                                          \
  {                                                                                                \
    &mw_shape_pass, &mw_method_pass, &mw_braid_pass, &mw_start_pass, &mw_places_pass, entrances,   \
      &mw_detour_pass, &mw_trails_pass, NULL                                                       \
  }
const MwPass *const mw_cell_passes[] = PASSES (&mw_entrances_pass);
const MwPass *const mw_hub_passes[] = PASSES (&mw_hub_entrances_pass);

bool
mw_cells_check (const MwRecipe *recipe, GError **error)
{
  const MwParam *params = recipe->generator->params;
  MwMesh outline;
  gint64 cells = mw_tiling_survey (recipe->generator->tiling, recipe->values, &outline);
  return cells <= MW_MOST_CELLS
         || mw_fail (
           error, MW_ERROR_USAGE,
           _ ("With %s at %d and %s at %d the maze would have %d cells, and the most is %d."),
           params[0].name, recipe->values[0], params[1].name, recipe->values[1], (int) cells,
           MW_MOST_CELLS);
}

MwMap *
mw_cells_new_map (const MwRecipe *recipe, const MwMap *previous, GError **error)
{
  MwMesh *known = previous && previous->cells ? previous->cells->mesh : NULL;
  const MwTiling *tiling = recipe->generator->tiling;
  g_autoptr (MwMesh) mesh =
    known && known->tiling == tiling
        && memcmp (known->measures, recipe->values, sizeof known->measures) == 0
      ? mw_mesh_ref (known->flat ? known->flat : known)
      : mw_mesh_new (tiling, recipe->values, error);
  return mesh ? mw_map_new_cells (mesh, error) : NULL;
}

bool
mw_cells_lay_ground (MwBuild *build)
{
  int crossings = mw_recipe_get_or (build->recipe, "crossings", -1);
  const MwMask *mask = mw_design_shape (build->design);
  return (!mask || mw_cells_cut (build, mask))
         && (crossings < 0 || mw_cells_cross (build, crossings));
}
