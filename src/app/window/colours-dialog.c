#include "app/window/colours-dialog.h"

#include "app/widgets/widgets.h"

#include <math.h>

typedef struct {
  GtkWidget *buttons[MW_INK_COUNT];
  MwThemeChanged changed;
  void *data;
} Dialog;

static void
on_colour_set (Dialog *dialog)
{
  MwTheme theme;
  for (int ink = 0; ink < MW_INK_COUNT; ink++) {
    GdkRGBA rgba;
    gtk_color_chooser_get_rgba (GTK_COLOR_CHOOSER (dialog->buttons[ink]), &rgba);
    theme.inks[ink] =
      lroundf (rgba.red * 255) << 16 | lroundf (rgba.green * 255) << 8 | lroundf (rgba.blue * 255);
  }
  dialog->changed (&theme, dialog->data);
}

static GtkWidget *
new_row (Dialog *dialog, MwInk ink, MwColour colour)
{
  GdkRGBA rgba = { (colour >> 16) / 255.0f, (colour >> 8 & 0xff) / 255.0f, (colour & 0xff) / 255.0f,
                   1 };
  GtkWidget *button = dialog->buttons[ink] = gtk_color_button_new_with_rgba (&rgba);
  g_object_set (button, "valign", GTK_ALIGN_CENTER, "title", mw_ink_label (ink), NULL);
  mw_widget_name (gtk_widget_get_first_child (button), mw_ink_label (ink));
  g_signal_connect_swapped (button, "color-set", G_CALLBACK (on_colour_set), dialog);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", mw_ink_label (ink),
                                 "activatable-widget", button, NULL);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
  return row;
}

void
mw_colours_dialog_show (GtkWindow *parent, const MwTheme *theme, MwThemeChanged changed, void *data)
{
  Dialog *dialog = g_new (Dialog, 1);
  *dialog = (Dialog){ .changed = changed, .data = data };
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (adw_preferences_group_new ());
  for (int ink = 0; ink < MW_INK_COUNT; ink++)
    adw_preferences_group_add (group, new_row (dialog, ink, theme->inks[ink]));
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  adw_preferences_page_add (page, group);

  GtkWindow *window =
    g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "title", _ ("Own Colours"), "transient-for", parent,
                  "destroy-with-parent", TRUE, "search-enabled", FALSE, "default-width", 360,
                  "default-height", 560, NULL);
  adw_preferences_window_add (ADW_PREFERENCES_WINDOW (window), page);
  g_object_set_data_full (G_OBJECT (window), "mw-dialog", dialog, g_free);
  gtk_window_present (window);
}
