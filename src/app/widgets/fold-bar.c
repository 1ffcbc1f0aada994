#include "app/widgets/fold-bar.h"

struct _MwFoldBar {
  GtkWidget parent;
};

G_DEFINE_FINAL_TYPE (MwFoldBar, mw_fold_bar, GTK_TYPE_WIDGET)

static GtkRequisition
least_size (GtkWidget *child)
{
  GtkRequisition size;
  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &size.width, NULL, NULL, NULL);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, -1, &size.height, NULL, NULL, NULL);
  return size;
}

static void
mw_fold_bar_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                     int *natural, G_GNUC_UNUSED int *minimum_baseline,
                     G_GNUC_UNUSED int *natural_baseline)
{
  GtkRequisition first = least_size (gtk_widget_get_first_child (widget)),
                 second = least_size (gtk_widget_get_last_child (widget));
  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *natural = first.width + second.width;
    bool may_fold = for_size < 0 || for_size >= first.height + second.height;
    *minimum = may_fold ? MAX (first.width, second.width) : *natural;
  } else {
    bool folded = for_size >= 0 && for_size < first.width + second.width;
    *minimum = *natural = folded ? first.height + second.height : MAX (first.height, second.height);
  }
}

static GtkSizeRequestMode
mw_fold_bar_get_request_mode (G_GNUC_UNUSED GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
place (GtkWidget *child, int bar_width, GtkAllocation at)
{
  if (gtk_widget_get_direction (child) == GTK_TEXT_DIR_RTL)
    at.x = bar_width - at.x - at.width;
  gtk_widget_size_allocate (child, &at, -1);
}

static void
mw_fold_bar_size_allocate (GtkWidget *widget, int width, int height, G_GNUC_UNUSED int baseline)
{
  GtkWidget *first = gtk_widget_get_first_child (widget),
            *second = gtk_widget_get_last_child (widget);
  GtkRequisition least = least_size (first), end = least_size (second);
  int x = width - end.width;
  bool folded = x < least.width;
  place (first, width, (GtkAllocation){ 0, 0, folded ? width : x, folded ? least.height : height });
  if (folded && gtk_widget_compute_expand (second, GTK_ORIENTATION_HORIZONTAL))
    x = 0;
  place (second, width,
         (GtkAllocation){ x, folded ? least.height : 0, width - x, folded ? end.height : height });
}

static void
mw_fold_bar_dispose (GObject *object)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (object)));)
    gtk_widget_unparent (child);
  G_OBJECT_CLASS (mw_fold_bar_parent_class)->dispose (object);
}

static void
mw_fold_bar_class_init (MwFoldBarClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = mw_fold_bar_dispose;
  widget->measure = mw_fold_bar_measure;
  widget->get_request_mode = mw_fold_bar_get_request_mode;
  widget->size_allocate = mw_fold_bar_size_allocate;
}

static void
mw_fold_bar_init (G_GNUC_UNUSED MwFoldBar *self)
{
}
