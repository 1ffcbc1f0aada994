#include "app/widgets.h"

void
mw_label_show (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

void
mw_widget_name (void *widget, const char *name)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
mw_widget_name_inner_buttons (void *widget) /* NOLINT(misc-no-recursion): as deep as the widgets */
{
  GtkWidget *child = gtk_widget_get_first_child (widget);
  if (GTK_IS_MENU_BUTTON (widget) && gtk_widget_get_tooltip_text (widget))
    mw_widget_name (widget, gtk_widget_get_tooltip_text (widget));
  if (GTK_IS_MENU_BUTTON (widget) || GTK_IS_DROP_DOWN (widget))
    gtk_accessible_update_relation (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                    widget, NULL, -1);
  for (; child; child = gtk_widget_get_next_sibling (child))
    mw_widget_name_inner_buttons (child);
}

void
mw_box_empty (GtkBox *box)
{
  GtkWidget *child;
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (box))))
    gtk_box_remove (box, child);
}

bool
mw_widget_animates (void *widget)
{
  return adw_get_enable_animations (widget);
}

char *
mw_format_time (gint64 microseconds)
{
  int seconds = (int) (microseconds / G_USEC_PER_SEC);
  return g_strdup_printf ("%d:%02d", seconds / 60, seconds % 60);
}

GdkTexture *
mw_texture_take_image (cairo_surface_t *image)
{
  cairo_surface_flush (image);
  int width = cairo_image_surface_get_width (image),
      height = cairo_image_surface_get_height (image);
  size_t stride = cairo_image_surface_get_stride (image);
  g_autoptr (GBytes) bytes =
    g_bytes_new_with_free_func (cairo_image_surface_get_data (image), stride * height,
                                (GDestroyNotify) cairo_surface_destroy, image);
  return gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, bytes, stride);
}

GtkBox *
mw_group_box (GtkBox *list, const char *group)
{
  for (GtkWidget *box = gtk_widget_get_first_child (GTK_WIDGET (list)); box;
       box = gtk_widget_get_next_sibling (box))
    if (g_str_equal (gtk_widget_get_name (box), group))
      return GTK_BOX (box);
  GtkBox *box =
    g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "name", group, NULL);
  GtkWidget *heading = g_object_new (GTK_TYPE_LABEL, "label", _ (group), "xalign", 0.0, NULL);
  gtk_widget_add_css_class (heading, "heading");
  gtk_box_append (box, heading);
  gtk_box_append (list, GTK_WIDGET (box));
  return box;
}
