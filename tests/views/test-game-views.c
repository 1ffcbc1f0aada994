/* A game's pictures from above, and its sprites for first person. */
#include "generate/generate.h"
#include "play/guide.h"
#include "play/raycast.h"
#include "support/recipes.h"
#include "views/game/above.h"
#include "views/game/halls.h"
#include "views/game/inside.h"

enum { SCALE = 12 };

static MwGame *
game_after (const char *generator, int seed, int commands)
{
  MwRecipe recipe = recipe_from ("%s,seed=%d", generator, seed);
  g_autoptr (MwMap) map = map_from (&recipe);
  MwGame *game = mw_game_new (map, true, NULL);
  MwCommand command;
  for (int i = 0; i < commands; i++) {
    g_autoptr (MwGuide) guide = mw_guide_explore (game);
    if (mw_guide_next (guide, &command))
      mw_game_do (game, command, NULL);
  }
  return game;
}

static cairo_surface_t *
paint_part (const MwGame *game, bool fog, guint show, const MwView *view)
{
  g_autoptr (MwPainter) painter = mw_painter_new ();
  g_autoptr (MwScene) scene = mw_above_scene_new (
    game->floor->map, &(MwLook){ .theme = mw_theme_default (), .show = show }, true);
  cairo_surface_t *image =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, view->width, view->height);
  mw_above_paint (painter, &(MwAbove){ game, scene, fog, mw_game_camera (game), .least = 1 }, view,
                  image);
  cairo_surface_flush (image);
  return image;
}

static cairo_surface_t *
paint (const MwGame *game, bool fog, guint show)
{
  MwView view = { game->map->width * SCALE, game->map->height * SCALE, .scale = SCALE };
  return paint_part (game, fog, show, &view);
}

static guint32
pixel (cairo_surface_t *image, int x, int y)
{
  size_t stride = cairo_image_surface_get_stride (image);
  return ((const guint32 *) (cairo_image_surface_get_data (image) + y * stride))[x];
}

static guint32
middle (cairo_surface_t *image, const MwMap *map, MwPos pos)
{
  return pixel (image, mw_map_x (map, pos) * SCALE + SCALE / 2,
                mw_map_y (map, pos) * SCALE + SCALE / 2);
}

static void
check_fog (const MwGame *game, guint show, int *counts)
{
  const MwMap *map = game->map;
  cairo_surface_t *whole = paint (game, false, show), *fog = paint (game, true, show);
  for (int y = 0; y < map->height; y++)
    for (MwPos pos = mw_map_pos (map, 0, y), end = pos + map->width; pos < end; pos++) {
      guint32 plain = middle (whole, map, pos), fogged = middle (fog, map, pos);
      guint knowledge = game->floor->knowledge[pos] & (MW_KNOWN | MW_IN_VIEW);
      counts[knowledge]++;
      if (!knowledge)
        g_assert_cmphex (fogged, ==, 0xff000000 | MW_FOG_COLOUR);
      else if (knowledge & MW_IN_VIEW)
        g_assert_cmphex (fogged, ==, plain);
      else if (game->delve || pos != map->start)
        g_assert_cmpuint (fogged >> 8 & 0xff, <, plain >> 8 & 0xff);
    }
  cairo_surface_destroy (whole);
  cairo_surface_destroy (fog);
}

static const char *const generators[] = { "walker", "rogue", "dungeon" };

static void
test_fog_hides_dims_and_shows (void)
{
  int counts[4] = { 0 };
  for (int seed = 0; seed < 6; seed++) {
    g_autoptr (MwGame) game = game_after (generators[seed % 3], seed, 80);
    check_fog (game, seed < 3 ? 0 : MW_SHOW_TEXT, counts);
  }
  g_assert_true (counts[0] > 0 && counts[MW_KNOWN] > 0 && counts[MW_KNOWN | MW_IN_VIEW] > 0);
}

static void
test_a_part_is_cut_from_the_whole (void)
{
  for (int seed = 0; seed < 3; seed++) {
    g_autoptr (MwGame) game = game_after (generators[seed], seed, 60);
    int left = MAX (mw_map_x (game->map, game->pos) * SCALE - 101, 0);
    int top = MAX (mw_map_y (game->map, game->pos) * SCALE - 77, 0);
    MwView view = { 115, 90, SCALE, .x = -left, .y = -top };
    cairo_surface_t *whole = paint (game, true, 0), *part = paint_part (game, true, 0, &view);
    for (int y = 0; y < view.height; y++)
      for (int x = 0; x < view.width; x++)
        g_assert_cmphex (pixel (part, x, y), ==, pixel (whole, left + x, top + y));
    cairo_surface_destroy (whole);
    cairo_surface_destroy (part);
  }
}

static void
test_the_text_view_has_an_at_sign (void)
{
  g_autoptr (MwGame) game = game_after ("rogue", 1, 5);
  g_autoptr (MwScene) scene = mw_above_scene_new (
    game->map, &(MwLook){ .theme = mw_theme_default (), .show = MW_SHOW_TEXT }, false);
  MwStamp stamp = { .shade = MW_SHADE_TRODDEN, .symbol = MW_SYMBOL_PLAYER, .letter = '@' };
  cairo_surface_t *sign = mw_stamp_render (scene, stamp, SCALE, CAIRO_ANTIALIAS_GOOD);
  cairo_surface_t *image = paint (game, true, MW_SHOW_TEXT);
  int left = mw_map_x (game->map, game->pos) * SCALE, top = mw_map_y (game->map, game->pos) * SCALE;
  for (int y = 0; y < SCALE; y++)
    for (int x = 0; x < SCALE; x++)
      g_assert_cmphex (pixel (image, left + x, top + y), ==, pixel (sign, x, y) | 0xff000000);
  cairo_surface_destroy (sign);
  cairo_surface_destroy (image);
}

static void
test_secret_doors_stay_secret (void)
{
  MwTheme theme = mw_theme_default ();
  int secrets = 0;
  for (int seed = 0; seed < 6; seed++) {
    g_autoptr (MwGame) game = game_after ("dungeon", seed, 0);
    g_autoptr (MwInside) inside = mw_inside_new (game, NULL);
    MwFirstPersonScene scene = mw_inside_look (inside, mw_game_camera (game), &theme);
    for (MwPos pos = 0; pos < game->map->size; pos++)
      if (game->map->tiles[pos] == MW_TILE_DOOR_SECRET) {
        secrets++;
        g_assert_false (mw_tile_is_open (scene.tiles[pos]));
        g_assert_null (mw_above_describe (&(MwAbove){ .game = game }, pos));
      }
    g_assert_true (mw_tile_is_open (scene.tiles[game->pos]));
  }
  g_assert_cmpint (secrets, >, 0);
}

static void
test_hints_and_footprints_point_the_way (void)
{
  MwTheme theme = mw_theme_default ();
  g_autoptr (MwGame) game = game_after ("backtracker", 2, 6);
  g_autoptr (MwInside) inside = mw_inside_new (game, NULL);
  const MwMap *map = game->map;
  g_assert_true (mw_game_do (game, MW_DO_HINT, NULL));
  MwFirstPersonScene scene = mw_inside_look (inside, mw_game_camera (game), &theme);
  int counts[MW_SPRITE_KIND_COUNT] = { 0 };
  for (int i = 0; i < scene.sprite_count; i++) {
    const MwSprite *sprite = &scene.sprites[i];
    MwPos next = mw_map_pos (map, (int) sprite->x, (int) sprite->y) + map->step[sprite->way];
    if (sprite->kind == MW_SPRITE_HINT)
      g_assert_cmpint (next, ==, game->hint[counts[MW_SPRITE_HINT]]);
    if (sprite->kind == MW_SPRITE_TRODDEN)
      g_assert_true (game->floor->knowledge[next] & MW_VISITED);
    counts[sprite->kind]++;
  }
  g_assert_cmpint (counts[MW_SPRITE_HINT], ==, MW_HINT_STEPS);
  g_assert_cmpint (counts[MW_SPRITE_TRODDEN], ==, 5);
  g_assert_true (counts[MW_SPRITE_START] == 1 && counts[MW_SPRITE_GOAL] == 1);
}

/* From a cell's centre the eye sees that of a neighbour just where there is a passage. */
static void
test_halls_have_the_walls_of_their_cells (void)
{
  static const char *const grids[] = { "round,rings=9", "round,rings=3,hub=3",
                                       "hex,columns=14,rows=14", "triangle,columns=25,rows=12" };
  for (size_t i = 0; i < G_N_ELEMENTS (grids); i++) {
    MwRecipe recipe = recipe_from ("%s", grids[i]);
    g_autoptr (MwMap) map = mw_generate (&recipe, NULL, NULL);
    g_autoptr (MwMap) halls = mw_map_new (map->width, map->height, NULL);
    const MwMesh *mesh = map->cells->mesh;
    mw_halls_lay (halls, map, 1, MAX (map->width, map->height));
    for (MwPos cell = 1; cell < map->size; cell++)
      MW_EACH_SIDE (side, mw_mesh_form (mesh, cell)->linked) {
        MwMapPoint from = mw_mesh_centre (mesh, cell),
                   to = mw_mesh_centre (mesh, mw_mesh_next (mesh, cell, (int) side));
        MwRay ray = { from.x, from.y, to.x - from.x, to.y - from.y };
        g_assert_cmpint (mw_ray_cast (halls, halls->tiles, &ray, 1).end == MW_RAY_SPENT, ==,
                         map->cells->open[cell] >> side & 1);
      }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game/fog", test_fog_hides_dims_and_shows);
  g_test_add_func ("/game/part", test_a_part_is_cut_from_the_whole);
  g_test_add_func ("/game/at-sign", test_the_text_view_has_an_at_sign);
  g_test_add_func ("/game/secret-doors", test_secret_doors_stay_secret);
  g_test_add_func ("/game/sprites", test_hints_and_footprints_point_the_way);
  g_test_add_func ("/game-views/halls", test_halls_have_the_walls_of_their_cells);
  return g_test_run ();
}
