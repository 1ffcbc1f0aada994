/* Dig and Block by hand on cell mazes, from the pointer's line to the maze that it gives. */
#include "generate/generate.h"
#include "map/place.h"
#include "state/document/stroke.h"
#include "support/recipes.h"

static const char *const grids[] = { "round,rings=6", "hex,columns=9,rows=8",
                                     "triangle,columns=17,rows=7",
                                     "weave,columns=9,rows=9,crossings=0" };

static MwMap *
make (const char *grid, int seed)
{
  MwRecipe recipe = recipe_from ("%s", grid);
  recipe.seed = seed;
  return mw_generate (&recipe, NULL, NULL);
}

/* With a hand that is a little off. */
static MwSpot
near (MwMapPoint point, GRand *random)
{
  return (MwSpot){ point.x - 0.5 + g_rand_double_range (random, -0.15, 0.15),
                   point.y - 0.5 + g_rand_double_range (random, -0.15, 0.15) };
}

static MwMap *
draw (MwMap *map, MwTool tool, MwSpot from, MwSpot to)
{
  g_autoptr (MwStroke) stroke =
    mw_stroke_new (&(MwGrip){ .tool = tool }, map->design, map, false, from);
  mw_stroke_extend (stroke, to);
  g_autoptr (GError) error = NULL;
  g_autoptr (MwDesign) design = mw_stroke_design (stroke, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (design->edits->len, ==, 1);
  return mw_design_make (design, NULL, NULL);
}

/* A click on a side, a drag across it with Dig, and a drag along it with Block. */
static void
test_a_stroke_changes_the_side_that_it_meets (const void *grid)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (MwMap) map = make (grid, 1);
  const MwMesh *mesh = map->cells->mesh;
  for (MwPos cell = 2; cell < mesh->row_starts[mesh->rows]; cell++)
    MW_EACH_SIDE (side, mw_mesh_form (mesh, cell)->onward) {
      bool open = map->cells->open[cell] >> side & 1;
      MwTool tool = open ? MW_TOOL_BLOCK : MW_TOOL_DIG;
      MwMeshSide line = mw_mesh_side (mesh, cell, (int) side);
      MwSpot middle = near (mw_mesh_side_middle (mesh, cell, (int) side), random);
      MwMapPoint beyond = mw_mesh_centre (mesh, mw_mesh_next (mesh, cell, (int) side));
      g_autoptr (MwMap) clicked = draw (map, tool, middle, middle);
      g_assert_cmpint (clicked->cells->open[cell] >> side & 1, ==, !open);
      g_autoptr (MwMap) dragged =
        draw (map, tool, near (open ? line.from : mw_mesh_centre (mesh, cell), random),
              near (open ? line.to : beyond, random));
      g_assert_cmpint (dragged->cells->open[cell] >> side & 1, ==, !open);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (grids); i++) {
    g_autofree char *path = g_strconcat ("/cell-strokes/", grids[i], NULL);
    g_test_add_data_func (path, grids[i], test_a_stroke_changes_the_side_that_it_meets);
  }
  return g_test_run ();
}
