/* A popover over the sidebar, since a program cannot keep a window of its own off the map. */
#include "app/window/colours-dialog.h"

#include "app/widgets/widgets.h"

#include <math.h>

enum { COLUMNS = 2, SWATCH = 16, EDITOR_WIDTH = 200, EDITOR_HEIGHT = 130 };

typedef struct {
  MwTheme theme;
  MwInk ink; /* the one in the editor */
  GtkWidget *editor, *buttons[MW_INK_COUNT], *swatches[MW_INK_COUNT];
  MwThemeChanged changed;
  void *data;
} Dialog;

static void
on_colour_edited (Dialog *dialog)
{
  GdkRGBA rgba;
  gtk_color_chooser_get_rgba (GTK_COLOR_CHOOSER (dialog->editor), &rgba);
  MwColour colour =
    lroundf (rgba.red * 255) << 16 | lroundf (rgba.green * 255) << 8 | lroundf (rgba.blue * 255);
  if (colour == dialog->theme.inks[dialog->ink])
    return;
  dialog->theme.inks[dialog->ink] = colour;
  gtk_widget_queue_draw (dialog->swatches[dialog->ink]);
  dialog->changed (&dialog->theme, dialog->data);
}

/* The editor shows its palette whenever it is given a colour, and must be told to hide it again. */
static void
on_ink_chosen (Dialog *dialog)
{
  for (int ink = 0; ink < MW_INK_COUNT; ink++)
    if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (dialog->buttons[ink])))
      dialog->ink = ink;
  MwColour colour = dialog->theme.inks[dialog->ink];
  GdkRGBA rgba = { (colour >> 16) / 255.0f, (colour >> 8 & 0xff) / 255.0f, (colour & 0xff) / 255.0f,
                   1 };
  g_signal_handlers_block_by_func (dialog->editor, on_colour_edited, dialog);
  g_object_set (dialog->editor, "show-editor", FALSE, "rgba", &rgba, "show-editor", TRUE, NULL);
  g_signal_handlers_unblock_by_func (dialog->editor, on_colour_edited, dialog);
}

static void
draw_swatch (G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height, void *colour)
{
  cairo_set_source_rgb (cr, 0.5, 0.5, 0.5);
  cairo_paint (cr);
  cairo_rectangle (cr, 1, 1, width - 2, height - 2);
  mw_colour_set_source (cr, *(MwColour *) colour, 1);
  cairo_fill (cr);
}

static GtkWidget *
new_button (Dialog *dialog, MwInk ink)
{
  GtkWidget *swatch = dialog->swatches[ink] =
    g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH, "content-height", SWATCH,
                  "valign", GTK_ALIGN_CENTER, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), draw_swatch, &dialog->theme.inks[ink],
                                  NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_box_append (GTK_BOX (box), swatch);
  gtk_box_append (GTK_BOX (box), gtk_label_new (mw_ink_label (ink)));
  GtkWidget *button = dialog->buttons[ink] =
    g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "has-frame", FALSE, "group",
                  dialog->buttons[0], "active", ink == 0, NULL);
  mw_widget_name (button, mw_ink_label (ink));
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_ink_chosen), dialog);
  return button;
}

/* The editor's plane of colours asks for more room than the sidebar has. */
static void
shrink_plane (GtkWidget *widget) /* NOLINT(misc-no-recursion): as deep as the widgets */
{
  if (g_str_equal (gtk_widget_get_css_name (widget), "plane"))
    gtk_widget_set_size_request (widget, EDITOR_WIDTH, EDITOR_HEIGHT);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    shrink_plane (child);
}

static gboolean
remove_popover (void *popover)
{
  gtk_widget_unparent (popover);
  return G_SOURCE_REMOVE;
}

/* GTK still uses the popover after it has said so. */
static void
on_closed (GtkWidget *popover)
{
  g_idle_add_full (G_PRIORITY_HIGH, remove_popover, g_object_ref (popover), g_object_unref);
}

void
mw_colours_dialog_show (GtkWindow *parent, const MwTheme *theme, MwThemeChanged changed, void *data)
{
  enum { SIDEBAR_MIDDLE = 165, BELOW_HEADER = 52 };
  Dialog *dialog = g_new (Dialog, 1);
  *dialog = (Dialog){ .theme = *theme, .changed = changed, .data = data };
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
  for (int ink = 0; ink < MW_INK_COUNT; ink++)
    gtk_grid_attach (grid, new_button (dialog, ink), ink % COLUMNS, ink / COLUMNS, 1, 1);
  dialog->editor = g_object_new (GTK_TYPE_COLOR_CHOOSER_WIDGET, "use-alpha", FALSE, NULL);
  shrink_plane (dialog->editor);
  g_signal_connect_swapped (dialog->editor, "notify::rgba", G_CALLBACK (on_colour_edited), dialog);
  on_ink_chosen (dialog);

  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", _ ("Own Colours"), "css-classes",
                                     (const char *[]){ "heading", NULL }, NULL));
  gtk_box_append (box, GTK_WIDGET (grid));
  gtk_box_append (box, dialog->editor);

  GtkWidget *content = adw_application_window_get_content (ADW_APPLICATION_WINDOW (parent));
  bool mirrored = gtk_widget_get_direction (content) == GTK_TEXT_DIR_RTL;
  GdkRectangle at = { mirrored ? gtk_widget_get_width (content) - SIDEBAR_MIDDLE : SIDEBAR_MIDDLE,
                      BELOW_HEADER, 1, 1 };
  GtkWidget *popover =
    g_object_new (GTK_TYPE_POPOVER, "child", box, "has-arrow", FALSE, "pointing-to", &at, NULL);
  gtk_widget_add_css_class (popover, "own-colours");
  gtk_widget_set_parent (popover, content);
  g_object_set_data_full (G_OBJECT (popover), "mw-dialog", dialog, g_free);
  g_signal_connect (popover, "closed", G_CALLBACK (on_closed), NULL);
  gtk_popover_popup (GTK_POPOVER (popover));
}
