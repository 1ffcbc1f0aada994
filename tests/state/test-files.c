/* Which file a map belongs to, and what may replace it. */
#include "documents.h"
#include "formats/format.h"
#include "state/document/files.h"
#include "support/own-home.h"

#include <glib/gstdio.h>

#define GRID "[[1,1,1,1,1],\n[1,0,0,0,1],\n[1,1,1,0,1],\n[1,0,0,0,1],\n[1,1,1,1,1]]\n"

typedef struct {
  MwDocument *document;
  MwDrafts *drafts;
  MwFiles *files;
  int saved, refused, failed;
} App;

static void
on_opened (G_GNUC_UNUSED void *app, G_GNUC_UNUSED const char *path, const GError *error)
{
  g_assert_no_error (error);
}

static void
on_saved (void *data, G_GNUC_UNUSED const char *path, G_GNUC_UNUSED guint lineage,
          const GError *error)
{
  App *app = data;
  ++*(!error                                                       ? &app->saved
      : g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG) ? &app->refused
                                                                   : &app->failed);
}

static void
start (App *app)
{
  static const MwFilesListener listener = { on_opened, on_saved };
  app->document = new_document ("prim,width=5,height=5");
  app->drafts = mw_drafts_new ();
  app->files = mw_files_new (app->document, app->drafts, &listener, app);
}

static void
await_files (App *app)
{
  while (mw_files_opening (app->files) || mw_files_saving (app->files))
    g_main_context_iteration (NULL, TRUE);
}

static void
stop (App *app)
{
  await_files (app);
  mw_files_free (app->files);
  g_object_unref (app->drafts);
  g_object_unref (app->document);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (App, stop)

static void
plant (const char *path, const char *recipe_text)
{
  MwRecipe recipe = recipe_from ("%s", recipe_text);
  g_autoptr (MwMap) map = map_from (&recipe);
  MwExport export = mw_export_default ();
  g_assert_true (mw_format_save (mw_format_for_path (path, NULL), map, &export, path, NULL));
}

static char *
contents (const char *path)
{
  char *text = NULL;
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static bool
holds (const char *path, const char *part)
{
  g_autofree char *text = contents (path);
  return strstr (text, part) != NULL;
}

static void
open_file (App *app, const char *path)
{
  mw_files_open (app->files, path, NULL);
  await_files (app);
}

static guint
lineage (App *app)
{
  return mw_document_current (app->document)->lineage;
}

static bool
save (App *app)
{
  return mw_files_save (app->files, lineage (app), false);
}

static const MwStep *
unsaved (App *app)
{
  return mw_history_unsaved (mw_document_history (app->document), G_MAXUINT);
}

static void
test_the_step_is_saved_and_not_the_picture (void)
{
  g_auto (App) app = { 0 };
  start (&app);
  plant ("a.maze", "prim,width=21");
  settle (app.document);
  open_file (&app, "a.maze");
  set (app.document, "width", 23);
  g_assert_cmpint (mw_document_map (app.document)->width, !=, 23);
  g_assert_true (save (&app));
  await_files (&app);
  g_assert_true (holds ("a.maze", "width=23"));
  g_assert_null (unsaved (&app));
}

static void
test_only_our_documents_are_replaced (void)
{
  g_auto (App) app = { 0 };
  start (&app);
  g_assert_true (g_file_set_contents ("grid.json", GRID, -1, NULL));
  g_assert_true (g_file_set_contents ("grid.maze", GRID, -1, NULL));
  plant ("ours.png", "prim");
  static const char *const paths[] = { "grid.json", "grid.maze", "ours.png" };
  for (size_t i = 0; i < G_N_ELEMENTS (paths); i++) {
    open_file (&app, paths[i]);
    g_assert_false (save (&app));
  }
  mw_files_save_as (app.files, lineage (&app), "copy.png");
  await_files (&app);
  g_assert_true (holds ("copy.png", "\x89PNG"));
  g_assert_false (save (&app));
}

static void
test_a_changed_file_needs_insisting (void)
{
  g_auto (App) app = { 0 };
  start (&app);
  plant ("a.maze", "prim,width=21");
  open_file (&app, "a.maze");
  plant ("a.maze", "prim,width=31");
  save (&app);
  await_files (&app);
  g_assert_true (app.refused == 1 && holds ("a.maze", "width=31"));
  mw_files_save (app.files, lineage (&app), true);
  set (app.document, "width", 25);
  save (&app);
  await_files (&app);
  g_assert_true (app.saved == 2 && holds ("a.maze", "width=25"));
}

static void
test_a_failed_save_as_keeps_the_old_file (void)
{
  g_auto (App) app = { 0 };
  start (&app);
  plant ("a.maze", "prim,width=21");
  open_file (&app, "a.maze");
  mw_files_save_as (app.files, lineage (&app), "nowhere/b.maze");
  await_files (&app);
  mw_files_save_as (app.files, lineage (&app), "b.book");
  g_assert_cmpint (app.failed, ==, 2);
  g_assert_false (g_file_test ("b.book", G_FILE_TEST_EXISTS));
  g_assert_true (g_str_has_suffix (mw_document_current (app.document)->origin->path, "/a.maze"));
}

static void
test_what_closing_asks_about (void)
{
  g_auto (App) app = { 0 };
  start (&app);
  plant ("a.maze", "prim,width=21");
  set (app.document, "width", 9);
  g_assert_null (unsaved (&app));
  open_file (&app, "a.maze");
  g_assert_null (unsaved (&app));
  set (app.document, "width", 23);
  guint changed = lineage (&app);
  mw_files_paste (app.files, GRID);
  await_files (&app);
  g_assert_true (unsaved (&app) == mw_document_current (app.document));
  mw_files_paste (app.files, "prim,width=11");
  g_assert_nonnull (unsaved (&app)->design->imported);
  const MwHistory *history = mw_document_history (app.document);
  guint pasted = unsaved (&app)->lineage;
  g_assert_cmpint (mw_history_unsaved (history, pasted)->lineage, ==, changed);

  mw_files_save (app.files, changed, false);
  await_files (&app);
  g_assert_true (!mw_history_unsaved (history, pasted) && holds ("a.maze", "width=23"));
}

/* In the long run below, every file and every paste has a width of its own, and tuning never
 * changes the width. So the width in a file says where its map came from. */
enum { FILES = 4, STEPS = 6000 };

typedef struct {
  App app;
  GRand *random;
  int widths;
  int expected[FILES]; /* the width that each file must have */
} Run;

static const char *const names[FILES] = { "a.maze", "b.maze", "c.json", "d.maze" };

static int
fresh_width (Run *run)
{
  return 7 + run->widths++ % 600;
}

static void
replace_from_outside (Run *run, int file)
{
  await_files (&run->app);
  run->expected[file] = fresh_width (run);
  g_autofree char *recipe = g_strdup_printf ("prim,height=5,width=%d", run->expected[file]);
  plant (names[file], recipe);
}

static void
paste (Run *run, bool as_map)
{
  int width = fresh_width (run);
  g_autofree char *wall = g_strnfill (width, '#'), *path = g_strnfill (width - 2, '.');
  g_autofree char *text =
    as_map ? g_strdup_printf ("%s\n#%s#\n%s\n#%s#\n%s\n", wall, path, wall, path, wall)
           : g_strdup_printf ("prim,height=5,width=%d", width);
  mw_files_paste (run->app.files, text);
}

static void
save_as (Run *run, int file)
{
  const MwDesign *design = mw_document_design (run->app.document);
  run->expected[file] =
    design->imported ? design->imported->width : mw_recipe_get (&design->recipe, "width");
  mw_files_save_as (run->app.files, lineage (&run->app), names[file]);
}

static void
take_step (Run *run)
{
  App *app = &run->app;
  int file = g_rand_int_range (run->random, 0, FILES), lot = g_rand_int_range (run->random, 0, 100);
  if (lot < 12)
    mw_files_open (app->files, names[file], NULL);
  else if (lot < 14)
    mw_files_open (app->files, "grid.json", NULL);
  else if (lot < 20)
    paste (run, lot % 2);
  else if (lot < 30)
    mw_document_new_seed (app->document);
  else if (lot < 35)
    mw_document_place (app->document, "goal", file + 1, 1, NULL);
  else if (lot < 58)
    mw_document_step (app->document, lot < 50 ? -1 : 1);
  else if (lot < 76)
    save (app);
  else if (lot < 80)
    save_as (run, file);
  else if (lot < 82)
    replace_from_outside (run, file);
  else if (lot < 85)
    mw_document_cancel (app->document);
  else if (lot < 86) {
    stop (app);
    start (app);
  } else if (lot < 95)
    await_files (app);
  else
    g_main_context_iteration (NULL, FALSE);
}

static void
test_no_file_gets_a_strangers_map (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  Run run = { .random = random };
  start (&run.app);
  g_assert_true (g_file_set_contents ("grid.json", GRID, -1, NULL));
  for (int file = 0; file < FILES; file++)
    replace_from_outside (&run, file);
  for (int step = 0; step < STEPS; step++) {
    take_step (&run);
    for (int file = 0; file < FILES && !mw_files_saving (run.app.files); file++) {
      g_autofree char *width = g_strdup_printf ("\"width\": %d,", run.expected[file]);
      if (!holds (names[file], width))
        g_error ("After step %d, %s has lost its map.", step, names[file]);
    }
  }
  stop (&run.app);
  g_autofree char *grid = contents ("grid.json");
  g_assert_cmpstr (grid, ==, GRID);
  g_test_message ("%d saved, %d refused", run.app.saved, run.app.refused);
  g_assert_true (run.app.saved > STEPS / 20 && run.app.refused > 0 && run.app.failed == 0);
}

static void
wear (App *app, const char *text)
{
  MwLook look = *mw_document_look (app->document);
  g_assert_true (mw_look_parse (text, NULL, &look, NULL, NULL));
  mw_document_set_look (app->document, &look);
}

static void
assert_wears (App *app, const char *text)
{
  g_autofree char *worn = mw_look_to_string (mw_document_look (app->document));
  g_assert_cmpstr (worn, ==, text);
}

static void
test_a_document_has_its_own_look (void)
{
  static const char fancy[] = "walls=ink,thickness=50,rounding=7,goal-picture=🧀";
  g_auto (App) app = { 0 };
  start (&app);
  plant ("a.maze", "prim,seed=1,width=9,height=9");
  plant ("b.maze", "prim,seed=2,width=9,height=9");
  plant ("c.txt", "prim,seed=3,width=9,height=9");
  wear (&app, "wobble=1");
  g_assert_null (unsaved (&app));
  open_file (&app, "a.maze");
  assert_wears (&app, "");
  wear (&app, fancy);
  g_assert_nonnull (unsaved (&app));
  wear (&app, "");
  g_assert_null (unsaved (&app));

  /* Another file does not take the unsaved look away. */
  wear (&app, fancy);
  open_file (&app, "b.maze");
  assert_wears (&app, "");
  g_assert_true (g_str_has_suffix (unsaved (&app)->origin->path, "a.maze"));
  mw_document_step (app.document, -1);
  assert_wears (&app, fancy);
  g_assert_true (save (&app));
  await_files (&app);
  g_assert_true (holds ("a.maze", fancy));
  g_assert_null (unsaved (&app));

  /* A file that keeps no look leaves it, and is not changed by it. */
  open_file (&app, "c.txt");
  assert_wears (&app, fancy);
  wear (&app, "walls=thin");
  g_assert_null (unsaved (&app));
  open_file (&app, "a.maze");
  assert_wears (&app, fancy);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test_at_home ("/files/step-not-picture", test_the_step_is_saved_and_not_the_picture);
  add_test_at_home ("/files/only-our-documents", test_only_our_documents_are_replaced);
  add_test_at_home ("/files/changed-file", test_a_changed_file_needs_insisting);
  add_test_at_home ("/files/failed-save-as", test_a_failed_save_as_keeps_the_old_file);
  add_test_at_home ("/files/closing", test_what_closing_asks_about);
  add_test_at_home ("/files/no-strangers-map", test_no_file_gets_a_strangers_map);
  add_test_at_home ("/files/look", test_a_document_has_its_own_look);
  return g_test_run ();
}
