#include "app/design/generator-list.h"

#include "app/widgets/widgets.h"
#include "generate/registry.h"

/* A row's widgets are made once: GTK 4.8 warns if the one under the pointer is replaced. */
static void
on_setup (G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
  static const char *const styles[] = { "family", "body", "blurb" };
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  for (size_t i = 0; i < G_N_ELEMENTS (styles); i++) {
    GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL);
    gtk_widget_add_css_class (label, styles[i]);
    gtk_box_append (GTK_BOX (box), label);
  }
  gtk_list_item_set_child (item, box);
}

static void
on_bind (G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
  int index = (int) gtk_list_item_get_position (item);
  const MwGenerator *generator = mw_registry_get (index);
  bool heads = index == 0 || !g_str_equal (generator->family, mw_registry_get (index - 1)->family);
  const char *lines[] = { heads ? _ (generator->family) : NULL, _ (generator->label),
                          _ (generator->blurb) };
  GtkWidget *label = gtk_widget_get_first_child (gtk_list_item_get_child (item));
  for (size_t i = 0; i < G_N_ELEMENTS (lines); i++, label = gtk_widget_get_next_sibling (label))
    mw_label_show (GTK_LABEL (label), lines[i]);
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
  g_signal_connect (factory, "setup", G_CALLBACK (on_setup), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (on_bind), NULL);
  gtk_drop_down_set_list_factory (drop_down, factory);
  gtk_drop_down_set_model (drop_down, G_LIST_MODEL (labels));
}
