/* A room's name and note are the user's text, and stay text. */
#include "formats/print/booklet.h"
#include "render/describe.h"
#include "support/recipes.h"

static MwMap *
noted_map (const char *name, const char *note)
{
  MwRecipe recipe = recipe_from ("rogue,seed=3");
  g_autoptr (MwMap) plain = map_from (&recipe);
  MwMap *map = mw_map_copy (plain, NULL);
  g_array_index (map->rooms, MwRoom, 1).name = name;
  g_array_index (map->rooms, MwRoom, 1).note = note;
  return map;
}

static void
test_markdown (void)
{
  g_autoptr (MwMap) map = noted_map (" <b>Bob's</b>\n*den* #",
                                     "# Big & `bold`.\r\n\n    - [a](b) | c\n1. One\n===\n\xff");
  MwExport export = mw_export_default ();
  g_autoptr (GBytes) bytes =
    mw_format_to_bytes (mw_format_find ("markdown", NULL), map, &export, NULL);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_assert_true (g_utf8_validate (text, -1, NULL));
  g_assert_nonnull (strstr (text, "\n## 2\\. \\<b\\>Bob's\\<\\/b\\> \\*den\\* \\#\n"));
  g_assert_nonnull (strstr (text, "\n> \\# Big \\& \\`bold\\`.\n>\n> \\- \\[a\\](b) \\| c\n>\n"
                                  "> 1\\. One\n>\n> \\=\\=\\=\n"));
}

/* Returns how many there are. Pango warns of markup that it cannot read, which ends the test. */
static int
draw_pages (MwMap *map)
{
  MwExport export = mw_export_default ();
  g_autoptr (MwBooklet) booklet = mw_booklet_new (map, &export, 595, 842, NULL);
  for (int page = 0; page < booklet->page_count; page++) {
    cairo_surface_t *surface = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
    cairo_t *cr = cairo_create (surface);
    g_assert_true (mw_booklet_draw (booklet, page, cr, NULL, NULL));
    double x, y, width, height;
    cairo_recording_surface_ink_extents (surface, &x, &y, &width, &height);
    g_assert_cmpfloat (x + width, <, booklet->width - MW_PAGE_MARGIN / 2.0);
    g_assert_cmpfloat (y + height, <, booklet->height - MW_PAGE_MARGIN / 2.0);
    cairo_destroy (cr);
    cairo_surface_destroy (surface);
  }
  return booklet->page_count;
}

static void
test_pages (void)
{
  g_autoptr (MwMap) marked = noted_map ("<b> & \x01", "</i><span size='900000'>&nbsp;");
  g_assert_cmpint (draw_pages (marked), ==, 1);
  g_autofree char *word = g_strnfill (20000, 'w');
  g_autoptr (MwMap) wordy = noted_map (NULL, word);
  g_assert_cmpint (draw_pages (wordy), >=, 4);
}

static void
test_tooltip (void)
{
  g_autoptr (MwMap) map = mw_map_new (5, 5, NULL);
  MwThing troll = { mw_map_pos (map, 2, 2), MW_THING_MONSTER, 't' };
  g_array_append_val (map->things, troll);
  g_autofree char *text = mw_describe_tile (map, troll.pos);
  g_assert_true (g_str_has_prefix (text, "Sleeping troll · "));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/room-key/markdown", test_markdown);
  g_test_add_func ("/room-key/pages", test_pages);
  g_test_add_func ("/room-key/tooltip", test_tooltip);
  return g_test_run ();
}
