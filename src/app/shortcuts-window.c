#include "app/shortcuts-window.h"

#include "app/keys.h"

static void
append_property (GString *xml, const char *name, const char *text)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);
  g_string_append_printf (xml, "<property name='%s'>%s</property>", name, escaped);
}

/* GTK 4.8 can fill this window from XML only. */
void
mw_shortcuts_window_show (GtkWindow *parent)
{
  g_autoptr (GString) xml =
    g_string_new ("<interface><object class='GtkShortcutsWindow' id='window'>"
                  "<child><object class='GtkShortcutsSection'>");
  append_property (xml, "max-height", "12");
  const MwKey *key;
  for (int i = 0; (key = mw_key_get (i)); i++) {
    if (i == 0 || !g_str_equal (key->group, mw_key_get (i - 1)->group)) {
      g_string_append (xml, i ? "</object></child>" : "");
      g_string_append (xml, "<child><object class='GtkShortcutsGroup'>");
      append_property (xml, "title", _ (key->group));
    }
    g_autofree char *shown = g_strndup (
      key->accelerators, strcspn (key->accelerators, key->kind == MW_KEY_NOTE ? "" : " "));
    g_string_append (xml, "<child><object class='GtkShortcutsShortcut'>");
    append_property (xml, "title", _ (key->title));
    append_property (xml, "accelerator", g_strdelimit (shown, " ", '&'));
    g_string_append (xml, "</object></child>");
  }
  g_string_append (xml, "</object></child></object></child></object></interface>");

  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_string (xml->str, -1);
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));
  g_object_set (window, "transient-for", parent, "modal", TRUE, "destroy-with-parent", TRUE, NULL);
  gtk_window_present (window);
}
