/* Keys, guides and sight in cell mazes. Directions are checked against the cells' centres. */
#include "generate/generate.h"
#include "map/steer.h"
#include "measure/path.h"
#include "play/guide.h"
#include "support/recipes.h"

#include <math.h>

static const char *const grids[] = { "round,rings=9", "round,rings=3,hub=4", "hex,columns=9,rows=8",
                                     "triangle,columns=15,rows=7",
                                     "weave,columns=10,rows=9,crossings=100" };

static const int across[MW_KEY_WAYS] = { 0, 1, 0, -1, 1, 1, -1, -1 },
                 down[MW_KEY_WAYS] = { -1, 0, 1, 0, -1, 1, 1, -1 };

static MwMap *
make (const char *grid, int seed, const char *more)
{
  g_autofree char *text = g_strdup_printf ("%s,seed=%d%s", grid, seed, more);
  MwRecipe recipe = recipe_from ("%s", text);
  return mw_generate (&recipe, NULL, NULL);
}

static bool
leads_along (const MwMesh *mesh, MwPos cell, int side, int way)
{
  MwMapPoint from = mw_mesh_centre (mesh, cell), to = mw_mesh_side_middle (mesh, cell, side);
  return (to.x - from.x) * across[way] + (to.y - from.y) * down[way] > 0.1;
}

/* The sides that one of the first @ways keys takes, at once or after aiming if @twice. */
static unsigned
reached (const MwMap *map, MwPos cell, int ways, bool twice)
{
  unsigned all = 0;
  for (int way = 0; way < ways; way++) {
    unsigned sides = mw_steer (map, cell, 0, way);
    g_assert_cmphex (sides & ~map->cells->open[cell], ==, 0);
    MW_EACH_SIDE (side, sides)
      g_assert_true (leads_along (map->cells->mesh, cell, (int) side, way));
    all |= __builtin_popcount (sides) == 1 ? sides : 0;
    for (int second = 0; twice && __builtin_popcount (sides) > 1 && second < ways; second++) {
      unsigned picked = mw_steer (map, cell, sides, second);
      all |= __builtin_popcount (picked) == 1 ? picked : 0;
    }
  }
  return all;
}

/* Every cell, with every set of open sides that it could have. */
static void
test_every_exit_has_a_key (const void *grid)
{
  g_autoptr (MwMap) map = make (grid, 1, "");
  for (MwPos cell = 1; cell < map->size; cell++) {
    unsigned linked = mw_mesh_form (map->cells->mesh, cell)->linked;
    for (unsigned open = linked; open; open = (open - 1) & linked) {
      map->cells->open[cell] = open;
      g_assert_cmphex (reached (map, cell, MW_KEY_WAYS, false), ==, open);
      g_assert_cmphex (reached (map, cell, 4, true), ==, open);
      if (__builtin_popcount (open) <= 2 && !map->cells->mesh->hub)
        g_assert_cmphex (reached (map, cell, 4, false), ==, open);
    }
  }
}

static void
test_a_held_key_goes_round_a_ring (void)
{
  g_autoptr (MwMap) map = make ("round,rings=5", 1, "");
  const MwMesh *mesh = map->cells->mesh;
  for (MwPos cell = 1; cell < map->size; cell++)
    map->cells->open[cell] = mw_mesh_form (mesh, cell)->linked;
  MwPos first = mesh->row_starts[3], cell = first;
  int came = mw_mesh_side_to (mesh, first, mesh->row_starts[4] - 1);
  for (int steps = 1; steps <= mesh->row_starts[4] - first; steps++) {
    int side = mw_steer_held (map, cell, came, MW_EAST);
    g_assert_cmpint (side, >=, 0);
    came = mw_mesh_form (mesh, cell)->back[side];
    cell = mw_mesh_next (mesh, cell, side);
    g_assert_cmpint (cell, ==, first + steps % (mesh->row_starts[4] - first));
  }
}

static void
test_a_held_key_follows_a_zigzag (void)
{
  g_autoptr (MwMap) map = make ("triangle,columns=15,rows=3", 1, "");
  const MwMesh *mesh = map->cells->mesh;
  for (MwPos cell = 1; cell < map->size; cell++)
    map->cells->open[cell] = mw_mesh_form (mesh, cell)->linked;
  MwPos cell = mesh->row_starts[1];
  for (int came = -1, side; (side = mw_steer_held (map, cell, came, MW_EAST)) >= 0;) {
    came = mw_mesh_form (mesh, cell)->back[side];
    g_assert_cmpint (mw_mesh_next (mesh, cell, side), ==, cell + 1);
    cell++;
  }
  g_assert_cmpint (cell, ==, mesh->row_starts[2] - 1);
}

static void
follow (MwGame *game, MwGuide *guide)
{
  MwCommand command;
  while (mw_guide_next (guide, &command))
    g_assert_true (mw_game_do (game, command, NULL));
  mw_guide_free (guide);
}

static void
test_guides_reach_the_goal (const void *grid)
{
  static MwGuide *(*const guides[]) (MwGame *) = { mw_guide_solve, mw_guide_follow_wall,
                                                   mw_guide_explore };
  for (int seed = 0; seed < 30; seed++) {
    g_autoptr (MwMap) map = make (grid, seed, "");
    g_autofree MwPath *path = mw_path_find (map, map->start, map->goal, NULL, NULL);
    g_autoptr (MwGame) game = mw_game_new (map, false, NULL);
    follow (game, guides[seed % 3](game));
    g_assert_cmpint (game->outcome, ==, MW_WON);
    g_assert_cmpint (mw_game_fewest (game), ==, path->length);
    if (seed % 3 == 0)
      g_assert_cmpint (game->moves, ==, path->length);
  }
}

static void
test_a_run_stops_where_there_is_a_choice (const void *grid)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (MwMap) map = make (grid, 2, ",braid=50");
  g_autoptr (MwGame) game = mw_game_new (map, false, NULL);
  for (int run = 0; run < 300 && game->outcome == MW_PLAYING; run++) {
    int side = g_rand_int_range (random, 0, MW_MOST_SIDES);
    guint before = game->trail->len;
    bool open = map->cells->open[game->pos] >> side & 1;
    follow (game, mw_guide_run (game, side));
    g_assert_cmpint (game->trail->len > before, ==, open);
    for (guint i = before; i < game->trail->len; i++) {
      MwPos cell = g_array_index (game->trail, MwPos, i);
      bool plain =
        __builtin_popcount (map->cells->open[cell]) == 2 && cell != map->start && cell != map->goal;
      g_assert_cmpint (plain, ==, i + 1 < game->trail->len);
    }
  }
}

/* Any command at all: no step goes through a wall, and light does not either. */
static void
test_walls_stop_steps_and_sight (const void *grid)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (MwMap) map = make (grid, 3, "");
  g_autoptr (MwGame) game = mw_game_new (map, false, NULL);
  const MwMesh *mesh = map->cells->mesh;
  for (int i = 0; i < 1500; i++) {
    MwPos before = game->pos;
    mw_game_do (game, g_rand_int_range (random, 0, MW_COMMAND_COUNT), NULL);
    g_assert_cmpint (game->facing, <, mw_mesh_form (mesh, game->pos)->sides);
    if (game->pos == before)
      continue;
    g_assert_true (map->cells->open[before] >> mw_mesh_side_to (mesh, before, game->pos) & 1);
    MW_EACH_SIDE (side, map->cells->open[game->pos])
      g_assert_true (game->floor->knowledge[mw_mesh_next (mesh, game->pos, (int) side)]
                     & MW_IN_VIEW);
    for (MwPos cell = 1; !mesh->flat && cell < map->size; cell++) {
      int steps = 0;
      if (game->floor->knowledge[cell] & MW_IN_VIEW)
        mw_path_length (map, game->pos, cell, &steps, NULL, NULL);
      g_assert_cmpint (steps, <=, 8);
    }
  }
}

int
main (int argc, char **argv)
{
  static const struct {
    const char *name;
    GTestDataFunc run;
  } tests[] = { { "keys", test_every_exit_has_a_key },
                { "guides", test_guides_reach_the_goal },
                { "run", test_a_run_stops_where_there_is_a_choice },
                { "walls", test_walls_stop_steps_and_sight } };
  g_test_init (&argc, &argv, NULL);
  for (size_t test = 0; test < G_N_ELEMENTS (tests); test++)
    for (size_t i = 0; i < G_N_ELEMENTS (grids); i++) {
      g_autofree char *path = g_strdup_printf ("/steering/%s/%s", tests[test].name, grids[i]);
      g_test_add_data_func (path, grids[i], tests[test].run);
    }
  g_test_add_func ("/steering/ring", test_a_held_key_goes_round_a_ring);
  g_test_add_func ("/steering/zigzag", test_a_held_key_follows_a_zigzag);
  return g_test_run ();
}
