/* bench-memory: the real window makes 12,000 maps, by new seeds and now and then another generator.
 * Prints its resident megabytes after the first 2,000, by when the undo list is full, and at the
 * end. */
#include "app/window/private.h"
#include "generate/registry.h"

enum { WARM_UP = 2000, MEASURED = 10000, MAPS_A_GENERATOR = 100 };

static void
print_resident (void)
{
  g_autofree char *text = NULL;
  g_file_get_contents ("/proc/self/statm", &text, NULL, NULL);
  g_print ("%f\n",
           g_ascii_strtod (strchr (text, ' '), NULL) * (double) sysconf (_SC_PAGESIZE) / (1 << 20));
}

/* At low priority, so that the window still draws. */
static gboolean
ask_for_next (void *document)
{
  static int maps, generator;
  maps++;
  if (maps == WARM_UP || maps == WARM_UP + MEASURED)
    print_resident ();
  if (maps == WARM_UP + MEASURED)
    exit (0);
  if (maps % MAPS_A_GENERATOR == 0 && !mw_registry_get (++generator))
    generator = 0;
  MwRecipe recipe = mw_recipe_default (mw_registry_get (generator), maps);
  mw_document_set_recipe (document, &recipe);
  return G_SOURCE_REMOVE;
}

static void
on_scene (MwDocument *document)
{
  g_idle_add (ask_for_next, document);
}

static void
on_activate (GtkApplication *application)
{
  MwRecipe recipe = mw_recipe_default (mw_registry_get (0), 0);
  g_autoptr (MwDesign) design = mw_design_new (&recipe);
  MwWindow *window = mw_window_new (application, design);
  g_signal_connect (window->document, "scene-changed", G_CALLBACK (on_scene), NULL);
  gtk_window_present (GTK_WINDOW (window));
}

int
main (void)
{
  mw_keep_freed_memory ();
  AdwApplication *application = adw_application_new (MW_APP_ID, G_APPLICATION_NON_UNIQUE);
  g_signal_connect (application, "activate", G_CALLBACK (on_activate), NULL);
  return g_application_run (G_APPLICATION (application), 0, NULL);
}
