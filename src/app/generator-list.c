#include "app/generator-list.h"

#include "app/widgets.h"
#include "generate/registry.h"

static void
add_line (GtkWidget *box, const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);
  gtk_widget_add_css_class (label, style);
  gtk_box_append (GTK_BOX (box), label);
}

static void
on_bind (G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
  int index = (int) gtk_list_item_get_position (item);
  const MwGenerator *generator = mw_registry_get (index);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  if (index == 0 || !g_str_equal (generator->family, mw_registry_get (index - 1)->family))
    add_line (box, _ (generator->family), "family");
  add_line (box, _ (generator->label), "body");
  add_line (box, _ (generator->blurb), "blurb");
  gtk_list_item_set_child (item, box);
}

/* A drop-down has no property for the height of its list, which would hide half the families. */
static void
lengthen_list (GtkDropDown *drop_down)
{
  enum { HEIGHT = 640 };
  GtkWidget *popover = gtk_widget_get_last_child (GTK_WIDGET (drop_down));
  GtkWidget *box = GTK_IS_POPOVER (popover) ? gtk_popover_get_child (GTK_POPOVER (popover)) : NULL;
  GtkWidget *list = box ? gtk_widget_get_last_child (box) : NULL;
  if (GTK_IS_SCROLLED_WINDOW (list))
    g_object_set (list, "max-content-height", HEIGHT, "overlay-scrolling", FALSE, NULL);
}

void
mw_generator_list_fill (GtkDropDown *drop_down)
{
  lengthen_list (drop_down);
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  for (int i = 0; mw_registry_get (i); i++)
    gtk_string_list_append (labels, _ (mw_registry_get (i)->label));
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_signal_connect (factory, "bind", G_CALLBACK (on_bind), NULL);
  gtk_drop_down_set_list_factory (drop_down, factory);
  gtk_drop_down_set_model (drop_down, G_LIST_MODEL (labels));
}
