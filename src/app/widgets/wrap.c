#include "app/widgets/wrap.h"

static GtkRequisition
size_of (GtkWidget *child)
{
  GtkRequisition size = { 0 };
  if (gtk_widget_should_layout (child))
    gtk_widget_get_preferred_size (child, NULL, &size);
  return size;
}

/* Returns the size that the lines take within @width, and if @placing puts the children there. */
static GtkRequisition
lay_out (GtkWidget *box, int width, bool placing)
{
  GtkRequisition all = { 0 };
  for (GtkWidget *child = gtk_widget_get_first_child (box), *end = child; child;) {
    GtkRequisition line = { 0 };
    for (; end && (!line.width || line.width + size_of (end).width <= width);
         end = gtk_widget_get_next_sibling (end))
      line = (GtkRequisition){ line.width + size_of (end).width,
                               MAX (line.height, size_of (end).height) };
    for (int x = width - line.width; child != end; child = gtk_widget_get_next_sibling (child)) {
      GtkAllocation at = { x, all.height, size_of (child).width, line.height };
      x += at.width;
      if (gtk_widget_get_direction (box) == GTK_TEXT_DIR_RTL)
        at.x = width - x;
      if (placing && gtk_widget_should_layout (child))
        gtk_widget_size_allocate (child, &at, -1);
    }
    all = (GtkRequisition){ MAX (all.width, line.width), all.height + line.height };
  }
  return all;
}

static GtkSizeRequestMode
get_request_mode (G_GNUC_UNUSED GtkWidget *box)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *box, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         G_GNUC_UNUSED int *minimum_baseline, G_GNUC_UNUSED int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = lay_out (box, 0, false).width;
    *natural = lay_out (box, G_MAXINT, false).width;
  } else {
    *minimum = *natural = lay_out (box, for_size < 0 ? G_MAXINT : for_size, false).height;
  }
}

static void
allocate (GtkWidget *box, int width, G_GNUC_UNUSED int height, G_GNUC_UNUSED int baseline)
{
  lay_out (box, width, true);
}

void
mw_box_wrap (GtkBox *box)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (box),
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
}
