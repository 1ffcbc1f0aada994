/* mazewright [--play[=VIEW]] [FILE | RECIPE] */
#include "app/play/page.h"
#include "app/window/window.h"
#include "core/installed.h"

#include <glib-unix.h>

typedef struct {
  char **arguments;
  gboolean version;
  char *play; /* the name of a view, "" for any, or NULL */
  const char *file;
  MwDesign *design; /* or NULL */
} Options;

static int
refuse (const char *message)
{
  g_printerr ("mazewright: %s\n", message);
  return 2;
}

/* Before there is a display, so that wrong usage is reported anywhere. -1 goes on. */
static int
on_options (Options *options)
{
  if (options->version) {
    g_print ("mazewright %s\n", MW_VERSION);
    return 0;
  }
  if (options->play && *options->play && mw_view_kind_find (options->play) < 0)
    return refuse (_ ("--play takes map, fog or first-person."));
  if (!options->arguments)
    return -1;
  if (options->arguments[1])
    return refuse (_ ("Give one file or recipe at most."));
  const char *argument = options->arguments[0];
  if (g_file_test (argument, G_FILE_TEST_EXISTS) || strpbrk (argument, "./")) {
    options->file = argument;
    return -1;
  }
  g_autoptr (GError) error = NULL;
  bool has_seed;
  g_autoptr (MwDesign) design = mw_design_parse (argument, &has_seed, &error);
  if (!design || !mw_recipe_check (&design->recipe, &error))
    return refuse (error->message);
  options->design = mw_design_with_seed (design, has_seed ? design->recipe.seed : mw_draw_seed ());
  return -1;
}

/* A logout, a closed terminal or a Ctrl+C lets the files that are being written finish. */
static gboolean
on_signal (void *application)
{
  GList *windows = gtk_application_get_windows (application);
  if (windows)
    mw_window_end (windows->data);
  return G_SOURCE_CONTINUE;
}

/* GLib would run what is still due before it returns, and GTK's timer for a tooltip then reaches
 * for a popover that has lost its surface. Quitting skips that. */
static void
quit_after_last_window (GtkApplication *application)
{
  if (!gtk_application_get_windows (application))
    g_application_quit (G_APPLICATION (application));
}

static void
on_activate (Options *options, GtkApplication *application)
{
  gtk_window_set_default_icon_name (MW_APP_ID);
  g_signal_connect (application, "window-removed", G_CALLBACK (quit_after_last_window), NULL);
  /* At a high priority, no timer runs in the same turn of the main loop. */
  g_unix_signal_add_full (G_PRIORITY_HIGH, SIGTERM, on_signal, application, NULL);
  g_unix_signal_add_full (G_PRIORITY_HIGH, SIGHUP, on_signal, application, NULL);
  g_unix_signal_add_full (G_PRIORITY_HIGH, SIGINT, on_signal, application, NULL);
  MwWindow *window = mw_window_new (application, options->design);
  if (options->play)
    mw_window_play (window, mw_view_kind_find (options->play));
  gtk_window_present (GTK_WINDOW (window));
  if (options->file)
    mw_window_open (window, options->file);
}

/* GLib would take the word after a bare --play for its value. */
static void
complete_play_option (char **argv)
{
  for (; *argv && !g_str_equal (*argv, "--"); argv++)
    if (g_str_equal (*argv, "--play"))
      *argv = "--play=";
}

int
main (int argc, char **argv)
{
  mw_use_translations ();
  signal (SIGXFSZ, SIG_IGN); /* so that a file too large is an error, and not the end */
  mw_keep_freed_memory ();
  g_set_application_name (_ ("Mazewright"));

  Options options = { 0 };
  const GOptionEntry entries[] = {
    { "version", 0, 0, G_OPTION_ARG_NONE, &options.version, _ ("Show the version"), NULL },
    { "play", 0, 0, G_OPTION_ARG_STRING, &options.play,
      _ ("Open the Play page; the view may be left out"), "map|fog|first-person" },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options.arguments, NULL,
      _ ("[FILE | RECIPE]") },
    { 0 },
  };
  g_autoptr (AdwApplication) application =
    adw_application_new (MW_APP_ID, G_APPLICATION_NON_UNIQUE);
  g_application_add_main_option_entries (G_APPLICATION (application), entries);
  g_signal_connect_swapped (application, "handle-local-options", G_CALLBACK (on_options), &options);
  g_signal_connect_swapped (application, "activate", G_CALLBACK (on_activate), &options);
  complete_play_option (argv);
  int status = g_application_run (G_APPLICATION (application), argc, argv);
  g_strfreev (options.arguments);
  g_free (options.play);
  g_clear_pointer (&options.design, mw_design_unref);
  return status;
}
