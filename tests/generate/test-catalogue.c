/* A recipe gives the same map with every compiler, on every machine and in every version.
 * catalogue.txt holds a small map and hashes of larger ones for each generator and preset.
 *
 * To write it anew:  MAZEWRIGHT_WRITE_CATALOGUE=1 meson test -C build catalogue
 * A changed line, unlike a new one, means that recipes which people have kept give other maps.
 */
#include "generate/presets.h"
#include "generate/registry.h"
#include "map/cells/maze.h"
#include "map/cells/tiles.h"
#include "support/recipes.h"

static char
tile_character (const MwMap *map, MwPos pos)
{
  if (pos == map->start || pos == map->goal)
    return pos == map->start ? 'S' : 'G';
  if (mw_tile_is_door (map->tiles[pos]))
    return '+';
  return mw_map_is_open (map, pos) ? '.' : '#';
}

static void
append_picture (GString *text, const MwGenerator *generator)
{
  int height = generator->style == MW_STYLE_MAZE ? 11 : 23;
  MwRecipe recipe = mw_recipe_default (generator, 1);
  recipe.values[0] = generator->tiling ? recipe.values[0] / 4 : 61;
  recipe.values[1] =
    generator->tiling ? MIN (recipe.values[1], 3) : MAX (height, generator->params[1].min);
  g_autoptr (MwMap) made = map_from (&recipe);
  g_autoptr (MwMap) map = mw_map_flatten (made, NULL, NULL);
  g_string_append_printf (text, "\n%s@%d, seed 1\n", generator->name, generator->revision);
  for (int y = 0; y < map->height; y++) {
    for (int x = 0; x < map->width; x++)
      g_string_append_c (text, tile_character (map, mw_map_pos (map, x, y)));
    g_string_append_c (text, '\n');
  }
}

static void
hash_place (GChecksum *sum, const MwMap *map, MwPos pos, int what)
{
  g_autofree char *text =
    g_strdup_printf ("%d,%d,%d;", mw_map_x (map, pos), mw_map_y (map, pos), what);
  g_checksum_update (sum, (const guchar *) text, -1);
}

/* Its passages and ends, and the open tiles of its tile version. */
static void
hash_cells (GChecksum *sum, const MwMap *map)
{
  const MwOpening *gaps = map->cells->openings;
  g_autofree char *ends =
    g_strdup_printf ("%d,%d,%d,%d,%d,%d", map->start, map->goal, map->farthest,
                     map->farthest_distance, gaps[0].side, gaps[1].side);
  g_checksum_update (sum, (const guchar *) ends, -1);
  g_checksum_update (sum, map->cells->open, map->size);
  g_autoptr (MwMap) tiles = mw_map_flatten (map, NULL, NULL);
  for (int y = 0; y < tiles->height; y++)
    for (int x = 0; x < tiles->width; x++)
      g_checksum_update (sum, &(guchar){ tile_character (tiles, mw_map_pos (tiles, x, y)) }, 1);
}

static void
hash_tiles (GChecksum *sum, const MwMap *map)
{
  for (int y = 0; y < map->height; y++)
    g_checksum_update (sum, mw_map_row (map, y), map->width);
  hash_place (sum, map, map->start, 0);
  hash_place (sum, map, map->goal, 0);
  hash_place (sum, map, map->farthest, map->farthest_distance);
  for (guint i = 0; i < map->things->len; i++) {
    const MwThing *thing = &g_array_index (map->things, MwThing, i);
    hash_place (sum, map, thing->pos, (int) thing->kind * 256 + thing->letter);
  }
}

static void
append_hash (GString *text, MwDesign *design, const char *title)
{
  g_autoptr (MwMap) map = mw_design_make (design, &(MwObserver){ .strict = true }, NULL);
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);
  (map->cells ? hash_cells : hash_tiles) (sum, map);
  g_string_append_printf (text, "%.16s  %s\n", g_checksum_get_string (sum), title);
}

static void
append_cell_hashes (GString *text, const MwGenerator *generator)
{
  static const char *const cases[] = {
    "seed=2,forward=30,turn=80",
    "seed=18446744073709551615,method=backtracker,entrances=off,start=longest",
    "seed=3,method=prim,braid=40,entrances=off,start-x=30,start-y=20,goal-x=9",
    "seed=4,method=kruskal,shape=butterfly,entrances=on",
    "seed=5,method=wilson,entrances=on,entrance=left,exit=right,exit-at=20,detour=30",
    "seed=6,entrances=on;block=22,20,9,5;dig=35,25,6,2;dig=30,30",
    "seed=7,entrances=on;via=48,22;via=40,30;via=25,30",
  };
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *title = g_strconcat (generator->name, ",", cases[i], NULL);
    g_autoptr (MwDesign) design = mw_design_parse (title, NULL, NULL);
    append_hash (text, design, title);
  }
  MwRecipe large = mw_recipe_default (generator, 8);
  large.values[0] *= 8;
  large.values[1] *= 5;
  g_autofree char *title = g_strconcat (generator->name, ",seed=8, 8 and 5 times the size", NULL);
  append_hash (text, design_from (large), title);
}

/* Each with those of its settings that the generator has. */
static void
append_hashes (GString *text, const MwGenerator *generator)
{
  static const char *const cases[] = {
    "seed=2,width=301,height=201",
    "seed=18446744073709551615,width=200,height=120",
    "seed=3,rooms=9,braid=40,start=longest,sparse=50",
    "seed=4,entrances=on,braid=100",
    "seed=5,keys=4,braid=30,fair=on,corridor-width=2,level=3",
  };
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GString) title = g_string_new (generator->name);
    g_auto (GStrv) pairs = g_strsplit (cases[i], ",", -1);
    for (char **pair = pairs; *pair; pair++) {
      g_autofree char *name = g_strndup (*pair, strcspn (*pair, "="));
      if (pair == pairs || mw_generator_find_param (generator, name) >= 0)
        g_string_append_printf (title, ",%s", *pair);
    }
    MwRecipe recipe = recipe_from ("%s", title->str);
    append_hash (text, design_from (recipe), title->str);
  }
}

static const char *const designs[] = {
  "growing-tree,seed=1,width=31,height=21,keys=3;room=11,7,5,5",
  "kruskal,seed=2,keys=2,rooms=5;via=11,25;via=41,25;via=69,27",
  "quest,seed=7,width=51,height=37,rooms=11,room-max=11;block=45,11,1,6;room=26,15,5,4",
  "walker,seed=11,width=45,height=33,shape=heart",
  "morph,seed=1,grain=40,trails=70;region=0,0,40,51:forward=100,turn=0,braid=30",
  "hex,seed=2,grain=-60,trails=100;region=10,10,40,30,2,2,3ba:grain=80,trails=0,braid=50",
  "morph,seed=12,follow=70,grain=20;photo=130,20,70,4,3,A_Pz_KAm9Bq_",
  "round,seed=13,follow=100;photo=100,50,50,4,3,A_Pz_KAm9Bq_",
  "walker,seed=3,rooms=6,visit-rooms=on,trails=80",
  "prim,seed=4,rooms=8,visit-rooms=on,braid=30,detour=30,keys=2",
  "morph,seed=5,symmetry=mirror,trails=60,keys=2;region=50,0,31,20:grain=80",
  "backtracker,seed=6,width=83,symmetry=quarters,rooms=7,braid=30,sparse=40",
  "kruskal,seed=7,height=49,symmetry=half-turn,entrances=on;dig=12,11,5,1;room=21,9,5,3",
  "walker,seed=8,symmetry=mirror,shape=heart",
  "walker,seed=9,width=80,symmetry=quarters;block=13,9,1,6",
  "walker,seed=10,symmetry=half-turn,rooms=3",
  "cave,seed=11,symmetry=half-turn,rooms=2",
  "hidden-picture,seed=12,width=83,height=75,shape=fish,forward=90,turn=10,entrance=top,exit=top",
  "hidden-picture,seed=13,shape=ring,entrance=bottom,entrance-at=10,exit=centre",
  "hidden-picture,seed=14,width=53,height=37,entrances=off;mask=5,3,b3ab2ab2ab3ab",
  "hidden-picture,seed=15,width=41,height=41,shape=rectangle",
};

static char *
make_catalogue (void)
{
  GString *text = g_string_new ("Written by test-catalogue.c, which says how and when.\n");
  for (int i = 0; mw_registry_get (i); i++) {
    append_picture (text, mw_registry_get (i));
    (mw_registry_get (i)->tiling ? append_cell_hashes : append_hashes) (text, mw_registry_get (i));
  }
  g_string_append (text, "\nPresets, seed 1\n");
  g_autoptr (GPtrArray) presets = mw_presets_load ();
  for (guint i = 0; i < presets->len; i++) {
    MwPreset *preset = presets->pdata[i];
    g_autoptr (MwDesign) design = mw_design_with_seed (preset->design, 1);
    append_hash (text, design, preset->name);
  }
  g_string_append (text, "\nDesigns\n");
  for (size_t i = 0; i < G_N_ELEMENTS (designs); i++) {
    g_autoptr (MwDesign) design = mw_design_parse (designs[i], NULL, NULL);
    append_hash (text, design, designs[i]);
  }
  return g_string_free (text, FALSE);
}

static void
test_catalogue (void)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "catalogue.txt", NULL);
  g_autofree char *made = make_catalogue (), *kept = NULL;
  if (g_getenv ("MAZEWRIGHT_WRITE_CATALOGUE"))
    g_assert_true (g_file_set_contents (path, made, -1, NULL));
  g_assert_true (g_file_get_contents (path, &kept, NULL, NULL));
  g_auto (GStrv) made_lines = g_strsplit (made, "\n", -1);
  g_auto (GStrv) kept_lines = g_strsplit (kept, "\n", -1);
  for (int i = 0; made_lines[i] || kept_lines[i]; i++)
    g_assert_cmpstr (made_lines[i], ==, kept_lines[i]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/catalogue", test_catalogue);
  return g_test_run ();
}
