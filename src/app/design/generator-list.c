#include "app/design/generator-list.h"

#include "app/widgets/thumbnails.h"
#include "app/widgets/widgets.h"
#include "generate/registry.h"

enum { PICTURE_WIDTH = 62, PICTURE_HEIGHT = 42, SHARPNESS = 2 };

typedef struct {
  GtkListItem *item;
  GtkLabel *family, *name, *blurb;
  GtkWidget *picture, *mark;
} Row;

typedef struct {
  MwDocument *document;
  MwThumbnails *thumbnails;
  GPtrArray *designs; /* by place in the list */
  GPtrArray *rows;    /* Row: those that are bound */
} List;

const MwGenerator *
mw_generator_list_get (int index)
{
  return mw_registry_get (index == 0 ? 1 : index == 1 ? 0 : index);
}

static void
show_rows (GtkWidget *drop_down)
{
  List *list = g_object_get_data (G_OBJECT (drop_down), "mw-list");
  for (guint i = 0; i < list->rows->len; i++) {
    Row *row = list->rows->pdata[i];
    guint index = gtk_list_item_get_position (row->item);
    gtk_widget_set_opacity (row->mark,
                            index == gtk_drop_down_get_selected (GTK_DROP_DOWN (drop_down)));
    if (index < list->designs->len)
      gtk_picture_set_paintable (
        GTK_PICTURE (row->picture),
        GDK_PAINTABLE (mw_thumbnails_get (list->thumbnails, list->designs->pdata[index])));
  }
}

static GtkLabel *
add_label (GtkWidget *box, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL);
  gtk_widget_add_css_class (label, style);
  gtk_box_append (GTK_BOX (box), label);
  return GTK_LABEL (label);
}

/* A row's widgets are made once: GTK 4.8 warns if the one under the pointer is replaced. */
static void
on_setup (G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0),
            *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                   GTK_ALIGN_CENTER, "hexpand", TRUE, NULL);
  /* An overlay is not measured, so the picture cannot ask for its full number of pixels. */
  GtkWidget *frame = g_object_new (GTK_TYPE_OVERLAY, "width-request", PICTURE_WIDTH,
                                   "height-request", PICTURE_HEIGHT, NULL);
  Row *row = g_new (Row, 1);
  row->item = item;
  row->family = add_label (box, "family");
  row->name = add_label (words, "body");
  row->blurb = add_label (words, "blurb");
  row->picture =
    g_object_new (GTK_TYPE_PICTURE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  row->mark = g_object_new (GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic", "margin-end", 14,
                            "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_overlay_add_overlay (GTK_OVERLAY (frame), row->picture);
  gtk_box_append (GTK_BOX (line), frame);
  gtk_box_append (GTK_BOX (line), words);
  gtk_box_append (GTK_BOX (line), row->mark);
  gtk_box_append (GTK_BOX (box), line);
  gtk_list_item_set_child (item, box);
  g_object_set_data_full (G_OBJECT (item), "mw-row", row, g_free);
}

static void
on_bind (GtkWidget *drop_down, GtkListItem *item)
{
  List *list = g_object_get_data (G_OBJECT (drop_down), "mw-list");
  Row *row = g_object_get_data (G_OBJECT (item), "mw-row");
  int index = (int) gtk_list_item_get_position (item);
  const MwGenerator *generator = mw_generator_list_get (index);
  bool heads =
    index == 0 || !g_str_equal (generator->family, mw_generator_list_get (index - 1)->family);
  mw_label_show (row->family, heads ? _ (generator->family) : NULL);
  mw_label_show (row->name, _ (generator->label));
  mw_label_show (row->blurb, _ (generator->blurb));
  g_ptr_array_add (list->rows, row);
}

static void
on_unbind (GtkWidget *drop_down, GtkListItem *item)
{
  List *list = g_object_get_data (G_OBJECT (drop_down), "mw-list");
  g_ptr_array_remove (list->rows, g_object_get_data (G_OBJECT (item), "mw-row"));
}

/* A maze small enough for its passages to show. Caves and dungeons need their usual room. */
static MwDesign *
new_sample (const MwGenerator *generator)
{
  MwRecipe recipe = mw_recipe_default (generator, 1);
  if (mw_generator_find_param (generator, "rings") >= 0) {
    recipe.values[0] = 3;
  } else if (!generator->cave && !mw_styles[generator->style].is_level) {
    recipe.values[0] = generator->tiling ? 7 : PICTURE_WIDTH / 2;
    recipe.values[1] = generator->tiling ? 5 : PICTURE_HEIGHT / 2;
  }
  return mw_design_new (&recipe);
}

/* The pictures are made when the list first opens, so that they cost the start nothing. */
static void
on_open (GtkWidget *drop_down)
{
  List *list = g_object_get_data (G_OBJECT (drop_down), "mw-list");
  if (!list->thumbnails)
    list->thumbnails = mw_thumbnails_new (PICTURE_WIDTH * SHARPNESS, PICTURE_HEIGHT * SHARPNESS,
                                          show_rows, drop_down);
  for (int i = (int) list->designs->len; mw_generator_list_get (i); i++)
    g_ptr_array_add (list->designs, new_sample (mw_generator_list_get (i)));
  MwLook plain = { .theme = mw_document_look (list->document)->theme,
                   .thickness = MW_USUAL_THICKNESS };
  mw_thumbnails_want (list->thumbnails, list->designs, &plain);
  show_rows (drop_down);
}

static void
free_list (void *data)
{
  List *list = data;
  g_clear_pointer (&list->thumbnails, mw_thumbnails_free);
  g_ptr_array_unref (list->designs);
  g_ptr_array_unref (list->rows);
  g_free (list);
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
mw_generator_list_fill (GtkDropDown *drop_down, MwDocument *document)
{
  List *list = g_new (List, 1);
  *list = (List){ document, NULL, g_ptr_array_new_with_free_func ((GDestroyNotify) mw_design_unref),
                  g_ptr_array_new () };
  g_object_set_data_full (G_OBJECT (drop_down), "mw-list", list, free_list);
  g_signal_connect_swapped (gtk_widget_get_last_child (GTK_WIDGET (drop_down)), "map",
                            G_CALLBACK (on_open), drop_down);
  lengthen_list (drop_down);
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  for (int i = 0; mw_generator_list_get (i); i++)
    gtk_string_list_append (labels, _ (mw_generator_list_get (i)->label));
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_signal_connect (factory, "setup", G_CALLBACK (on_setup), NULL);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (on_bind), drop_down);
  g_signal_connect_swapped (factory, "unbind", G_CALLBACK (on_unbind), drop_down);
  gtk_drop_down_set_list_factory (drop_down, factory);
  gtk_drop_down_set_model (drop_down, G_LIST_MODEL (labels));
}
