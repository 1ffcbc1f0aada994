/* First-person frames, compared with each other. */
#include "views/first-person/first-person.h"

static MwFirstPerson *eye;

/* A checksum of the frame, every pixel of which must have been set. */
static guint
look (const MwFirstPersonScene *scene, int width, int height)
{
  g_autofree guint32 *pixels = g_new0 (guint32, width * height);
  cairo_surface_t *image = cairo_image_surface_create_for_data (
    (guchar *) pixels, CAIRO_FORMAT_ARGB32, width, height, 4 * width);
  mw_first_person_paint (eye, scene, image);
  cairo_surface_destroy (image);
  guint sum = 0;
  for (int i = 0; i < width * height; i++) {
    g_assert_cmphex (pixels[i] >> 24, ==, 0xff);
    sum = sum * 31 + pixels[i];
  }
  return sum;
}

/* A corridor that runs east along row 1. */
static MwMap *
corridor (void)
{
  MwMap *map = mw_map_new (9, 3, NULL);
  memset (mw_map_row (map, 1) + 1, MW_TILE_PATH, 7);
  return map;
}

static guint
look_east (const MwMap *map, const MwSprite *sprite)
{
  MwFirstPersonScene scene = { map,    map->tiles,     { 1.5, 1.5, G_PI_2 },
                               sprite, sprite != NULL, mw_theme_default () };
  return look (&scene, 400, 250);
}

static void
assert_new (GHashTable *seen, guint frame)
{
  g_assert_true (g_hash_table_add (seen, GUINT_TO_POINTER (frame)));
}

static void
test_everything_looks_different (void)
{
  g_autoptr (MwMap) map = corridor ();
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  assert_new (seen, look_east (map, NULL));
  for (int kind = 0; kind < MW_SPRITE_KIND_COUNT; kind++)
    assert_new (seen, look_east (map, &(MwSprite){ 2.5, 1.5, .kind = kind, .letter = '?' }));
  for (int way = MW_EAST; way <= MW_WEST; way++)
    assert_new (seen, look_east (map, &(MwSprite){ 2.5, 1.5, MW_SPRITE_HINT, .way = way }));
  for (const char *letter = "rbksgzwtd"; *letter; letter++)
    for (int state = 0; state < 3; state++)
      assert_new (seen, look_east (map, &(MwSprite){ 2.5, 1.5, MW_SPRITE_MONSTER, 0, *letter,
                                                     state == 1, state == 2 }));

  static const guint8 tiles[] = {
    MW_TILE_WALL,           MW_TILE_MAGMA,           MW_TILE_QUARTZ,
    MW_TILE_MAGMA_TREASURE, MW_TILE_QUARTZ_TREASURE, MW_TILE_ROOM_LIT,
    MW_TILE_DOORWAY,        MW_TILE_DOOR_OPEN,       MW_TILE_DOOR_BROKEN,
    MW_TILE_DOOR_CLOSED,    MW_TILE_DOOR_LOCKED
  };
  for (size_t i = 0; i < sizeof tiles; i++) {
    mw_map_row (map, 1)[2] = tiles[i];
    assert_new (seen, look_east (map, NULL));
  }
}

static void
test_walls_and_shut_doors_hide_sprites (void)
{
  static const guint8 tiles[] = { MW_TILE_WALL, MW_TILE_DOOR_CLOSED, MW_TILE_DOOR_JAMMED,
                                  MW_TILE_DOOR_OPEN, MW_TILE_DOOR_BROKEN };
  g_autoptr (MwMap) map = corridor ();
  for (int i = 0; i < (int) sizeof tiles; i++) {
    mw_map_row (map, 1)[3] = tiles[i];
    guint bare = look_east (map, NULL);
    for (int kind = 0; kind < MW_SPRITE_KIND_COUNT; kind++) {
      g_assert_cmpuint (look_east (map, &(MwSprite){ 2.5, 1.5, .kind = kind }), !=, bare);
      g_assert_cmpint (look_east (map, &(MwSprite){ 5.5, 1.5, .kind = kind }) == bare, ==, i < 3);
    }
  }
}

static void
test_any_map_camera_and_surface (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  for (int round = 0; round < 600; round++) {
    int side = round % 3 ? g_rand_int_range (random, 1, 70) : 1,
        open = g_rand_int_range (random, 0, 101);
    g_autoptr (MwMap) map = mw_map_new (side, side, NULL);
    map->style = round / 3 % 3;
    for (int i = 0; i < side * side; i++)
      mw_map_row (map, i / side)[i % side] = round % 5 && g_rand_int_range (random, 0, 100) < open
                                               ? MW_TILE_PATH
                                               : g_rand_int_range (random, 0, MW_RELEASE_1_TILES);
    MwSprite sprites[20];
    MwCamera camera = { g_rand_double_range (random, -1, side + 1), 0.5, round % 4 * G_PI_2 };
    if (round % 7) {
      camera.y = g_rand_double_range (random, -1, side + 1);
      camera.angle = g_rand_double_range (random, -7, 7);
    }
    for (int i = 0; i < 20; i++) {
      sprites[i] = (MwSprite){ camera.x + g_rand_double_range (random, -i, i + 1), camera.y,
                               .kind = (i + round) % MW_SPRITE_KIND_COUNT };
      sprites[i].y += g_rand_double_range (random, -i, i + 1);
    }
    MwFirstPersonScene scene = { map, map->tiles, camera, sprites, 20, mw_theme_default () };
    int width = g_rand_int_range (random, 1, round % 2 ? 4 : 160);
    int height = g_rand_int_range (random, 1, round % 11 < 4 ? 4 : 160);
    guint first = look (&scene, width, height);
    g_assert_cmpuint (look (&scene, width, height), ==, first);
  }
}

static void
test_a_new_theme_is_used (void)
{
  g_autoptr (MwMap) map = corridor ();
  MwFirstPersonScene scene = {
    map, map->tiles, { 1.5, 1.5, G_PI_2 }, .theme = mw_theme_default ()
  };
  guint before = look (&scene, 64, 40);
  scene.theme.inks[MW_INK_WALL] = 0x00ff00;
  g_assert_cmpuint (look (&scene, 64, 40), !=, before);
  scene.theme = mw_theme_default ();
  mw_first_person_prepare (eye, &scene.theme);
  g_assert_cmpuint (look (&scene, 64, 40), ==, before);
}

/* The needle's tip is red, on the side where north is. */
static void
test_compass_points_north (void)
{
  static const int tips[4][2] = { { 100, 70 }, { 70, 100 }, { 100, 130 }, { 130, 100 } };
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 200, 200);
  cairo_t *cr = cairo_create (image);
  const guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);
  for (int facing = 0; facing < 4; facing++) {
    mw_compass_draw (cr, 100, 100, 100, facing * G_PI_2);
    cairo_surface_flush (image);
    for (int tip = 0; tip < 4; tip++) {
      guint32 pixel = pixels[tips[tip][1] * 200 + tips[tip][0]];
      g_assert_cmpint ((pixel >> 16 & 255) > 2 * (pixel & 255), ==, tip == facing);
    }
  }
  cairo_destroy (cr);
  cairo_surface_destroy (image);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_autoptr (MwFirstPerson) shared = mw_first_person_new ();
  eye = shared;
  g_test_add_func ("/first-person/different", test_everything_looks_different);
  g_test_add_func ("/first-person/hidden", test_walls_and_shut_doors_hide_sprites);
  g_test_add_func ("/first-person/anything", test_any_map_camera_and_surface);
  g_test_add_func ("/first-person/theme", test_a_new_theme_is_used);
  g_test_add_func ("/first-person/compass", test_compass_points_north);
  return g_test_run ();
}
