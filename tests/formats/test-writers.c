/* What the command-line tests cannot reach: every kind of tile and thing, and cancelling. */
#include "formats/format.h"
#include "generate/generate.h"
#include "support/recipes.h"

#include <glib/gstdio.h>
#include <json-glib/json-glib.h>

enum { WIDTH = 2 * MW_TILE_DOOR_SECRET + 4 };

/* Row 0 has every kind of tile twice over. Row 2 is a corridor from start to goal, with a door and
 * a monster in it. */
static MwMap *
sampler (void)
{
  MwMap *map = mw_map_new (WIDTH, 3, NULL);
  map->style = MW_STYLE_DUNGEON;
  for (int x = 0; x < WIDTH; x++)
    mw_map_row (map, 0)[x] = x / 2;
  memset (mw_map_row (map, 2), MW_TILE_PATH, 8);
  mw_map_row (map, 2)[2] = MW_TILE_DOOR_LOCKED;
  map->start = mw_map_pos (map, 0, 2);
  map->goal = mw_map_pos (map, 6, 2);
  map->farthest = mw_map_pos (map, 7, 2);
  const MwThing things[] = {
    { map->start, MW_THING_STAIRS_UP, 0 },
    { map->start + 4, MW_THING_MONSTER, 'k' },
    { map->goal, MW_THING_STAIRS_DOWN, 0 },
  };
  g_array_append_vals (map->things, things, G_N_ELEMENTS (things));
  MwRoom room = { .x = 6, .width = 2, .height = 1, .kind = "a \"vault\"\\\n" };
  g_array_append_val (map->rooms, room);
  return map;
}

static char *
write_text (const char *format, MwMap *map, const MwExport *export)
{
  g_autoptr (GBytes) bytes = mw_format_to_bytes (mw_format_find (format, NULL), map, export, NULL);
  g_assert_nonnull (bytes);
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static JsonNode *
write_document (MwMap *map)
{
  MwExport export = mw_export_default ();
  g_autofree char *text = write_text ("json", map, &export);
  JsonNode *root = json_from_string (text, NULL);
  g_assert_nonnull (root);
  return root;
}

static void
test_json_restores_tiles (void)
{
  g_autoptr (MwMap) map = sampler ();
  g_autoptr (MwMap) restored = mw_map_new (map->width, map->height, NULL);
  g_autoptr (JsonNode) root = write_document (map);
  JsonObject *document = json_node_get_object (root);
  JsonArray *rows = json_object_get_array_member (document, "rows");
  for (int y = 0; y < map->height; y++)
    for (int x = 0; x < WIDTH; x++)
      mw_map_row (restored, y)[x] = !strchr ("#%*", json_array_get_string_element (rows, y)[x]);

  JsonArray *runs = json_object_get_array_member (document, "tile_runs");
  JsonArray *kinds = json_object_get_array_member (document, "tile_kinds");
  for (guint i = 0; i < json_array_get_length (runs); i++) {
    int run[4];
    for (int k = 0; k < 4; k++)
      run[k] = (int) json_array_get_int_element (json_array_get_array_element (runs, i), k);
    g_assert_nonnull (json_array_get_string_element (kinds, run[3]));
    memset (mw_map_row (restored, run[1]) + run[0], run[3], run[2]);
  }
  g_assert_cmpmem (restored->tiles, restored->size, map->tiles, map->size);
}

static const char *
entry_text (JsonNode *root, const char *list, guint index, const char *member)
{
  JsonArray *entries = json_object_get_array_member (json_node_get_object (root), list);
  return json_object_get_string_member (json_array_get_object_element (entries, index), member);
}

static void
test_json_lists (void)
{
  g_autoptr (MwMap) map = sampler ();
  g_autoptr (JsonNode) root = write_document (map);
  g_assert_true (json_object_get_null_member (json_node_get_object (root), "recipe"));
  g_assert_cmpstr (entry_text (root, "rooms", 0, "kind"), ==, "a \"vault\"\\\n");
  g_assert_cmpstr (entry_text (root, "things", 0, "kind"), ==, "stairs-up");
  g_assert_cmpstr (entry_text (root, "things", 1, "letter"), ==, "k");
  static const char *const doors[] = { "doorway", "open",   "broken", "closed",
                                       "locked",  "jammed", "secret" };
  for (guint i = 0; i < G_N_ELEMENTS (doors); i++)
    g_assert_cmpstr (entry_text (root, "doors", 2 * i, "kind"), ==, doors[i]);
}

static void
test_solution_spares_doors_and_things (void)
{
  g_autoptr (MwMap) map = sampler ();
  MwExport export = mw_export_default ();
  export.options[MW_OPTION_SOLUTION] = true;
  g_autofree char *text = write_text ("ascii", map, &export);
  g_assert_nonnull (strstr (text, "\n@o+oko>.#"));
}

static void
test_progress_and_cancelling (void)
{
  MwRecipe recipe = recipe_from ("backtracker,width=21,height=11");
  g_autoptr (MwMap) lattice = map_from (&recipe), mixed = sampler ();
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();
  g_cancellable_cancel (cancelled);
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "map", NULL);
  const MwFormat *format;
  for (int i = 0; (format = mw_format_get (i)); i++) {
    MwMap *map = !format->holds || format->holds (mixed, NULL) ? mixed : lattice;
    int progress = 0;
    MwExport export = mw_export_default ();
    export.progress = &progress;
    g_assert_true (mw_format_save (format, map, &export, path, NULL));
    g_autoptr (GFile) file = g_file_new_for_path (path);
    g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);
    g_assert_cmpint (progress, >=, 500);

    g_autoptr (GError) error = NULL;
    export.cancellable = cancelled;
    g_assert_false (mw_format_save (format, map, &export, path, &error));
    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_autofree char *saved = NULL;
    gsize size;
    g_assert_true (g_file_get_contents (path, &saved, &size, NULL));
    g_assert_cmpmem (saved, size, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
    if (format->companion.suffix) {
      g_autofree char *companion = g_strconcat (path, format->companion.suffix, NULL);
      g_assert_no_errno (g_unlink (companion));
    }
  }
  g_unlink (path);
  g_assert_no_errno (g_rmdir (folder)); /* fails if a temporary file was left */
}

/* This is how the window saves all floors. */
static void
test_a_broken_floor_holds_back_the_others (void)
{
  MwRecipe recipe = recipe_from ("quest,seed=1,levels=2,level=2");
  g_autoptr (MwMap) last = map_from (&recipe);
  int x = mw_map_x (last, last->goal), y = mw_map_y (last, last->goal);
  g_autofree char *text =
    g_strdup_printf ("quest,seed=1,levels=2;floor=2;block=%d,%d,3,3;dig=%d,%d", x - 1, y - 1, x, y);
  g_autoptr (MwDesign) design = mw_design_parse (text, NULL, NULL);
  g_autoptr (MwMap) first = mw_design_make (design, &(MwObserver){ 0 }, NULL);
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "map", NULL);
  g_autoptr (GString) warnings = g_string_new (NULL);
  MwExport export = mw_export_default ();
  export.options[MW_OPTION_ALL_FLOORS] = true;
  export.warnings = warnings;

  const MwFormat *document = mw_format_find ("json", NULL);
  g_assert_true (mw_format_save_floors (document, first, &export, path, NULL));
  g_assert_nonnull (strstr (warnings->str, "Floor 2 of 2"));
  g_auto (GStrv) paths = mw_floor_paths (document, first, &export, path);
  for (char **each = paths; *each; each++)
    g_assert_no_errno (g_unlink (*each));

  g_autoptr (GError) error = NULL;
  g_assert_false (
    mw_format_save_floors (mw_format_find ("png", NULL), first, &export, path, &error));
  g_assert_true (g_str_has_prefix (error->message, "Floor 2 of 2"));
  g_assert_no_errno (g_rmdir (folder)); /* fails if the first floor was written */
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/writers/json-restores-tiles", test_json_restores_tiles);
  g_test_add_func ("/writers/json-lists", test_json_lists);
  g_test_add_func ("/writers/dungeon-solution", test_solution_spares_doors_and_things);
  g_test_add_func ("/writers/progress-and-cancelling", test_progress_and_cancelling);
  g_test_add_func ("/writers/broken-floor", test_a_broken_floor_holds_back_the_others);
  return g_test_run ();
}
