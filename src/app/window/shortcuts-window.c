/* GtkShortcutsWindow warns about its own layout in GTK 4.8 and is deprecated in 4.18. */
#include "app/window/shortcuts-window.h"

#include "app/keys/keys.h"

#include <adwaita.h>

/* A note shows all its keys, and an action only its first. */
static GtkWidget *
new_row (const MwKey *key)
{
  GtkWidget *row =
    g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", _ (key->title), NULL);
  g_autofree char *shown =
    g_strndup (key->accelerators, strcspn (key->accelerators, key->kind == MW_KEY_NOTE ? "" : " "));
  GtkWidget *caps = gtk_shortcut_label_new (shown);
  gtk_widget_set_valign (caps, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), caps);
  return row;
}

void
mw_shortcuts_window_show (GtkWindow *parent)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group = NULL;
  const MwKey *key;
  for (int i = 0; (key = mw_key_get (i)); i++) {
    if (i == 0 || !g_str_equal (key->group, mw_key_get (i - 1)->group)) {
      group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (key->group), NULL);
      adw_preferences_page_add (page, group);
    }
    adw_preferences_group_add (group, new_row (key));
  }
  AdwPreferencesWindow *window =
    g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "title", _ ("Keyboard Shortcuts"), "search-enabled",
                  FALSE, "transient-for", parent, "modal", TRUE, "destroy-with-parent", TRUE, NULL);
  adw_preferences_window_add (window, page);
  gtk_window_present (GTK_WINDOW (window));
}
