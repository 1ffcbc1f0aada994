#include "app/study/gallery.h"

#include "app/study/seed-grid.h"
#include "app/study/series-dialog.h"

struct _MwGallery {
  GtkBox parent;
  GtkWidget *sorting, *hardest, *export;
  GtkDropDown *metrics;
  GtkToggleButton *rising;
  GtkLabel *heading;
  MwSeedGrid *grid;

  MwStudy *study;
  bool by_fit;
};

G_DEFINE_FINAL_TYPE (MwGallery, mw_gallery, GTK_TYPE_BOX)

static bool
has_targets (MwGallery *self)
{
  return self->by_fit && mw_study_targets (self->study)->metrics;
}

static GArray *
order_rows (MwGallery *self, int *fitting)
{
  const MwSample *sample = mw_study_current (self->study)->sample;
  *fitting = 0;
  if (has_targets (self))
    return mw_sample_rank (sample, mw_study_targets (self->study), fitting);
  return mw_sample_sort (self->by_fit ? NULL : sample, mw_metric_choices_get (self->metrics),
                         !gtk_toggle_button_get_active (self->rising));
}

static void
show_study (MwGallery *self)
{
  mw_metric_choices_offer (self->metrics, mw_study_metrics (self->study));
  int fitting;
  GArray *rows = order_rows (self, &fitting);
  int count = (int) rows->len;
  guint metrics = self->by_fit ? mw_study_targets (self->study)->metrics
                               : MW_METRIC_BIT (mw_metric_choices_get (self->metrics));
  mw_seed_grid_show (self->grid, self->study, rows, metrics, fitting);

  g_autofree char *hardest = g_strdup_printf (_ ("_Hardest of %'d"), mw_study_size (self->study));
  gtk_button_set_label (GTK_BUTTON (self->hardest), hardest);
  g_autofree char *heading =
    fitting ? g_strdup_printf (ngettext ("%'d of %'d seeds fits", "%'d of %'d seeds fit", fitting),
                               fitting, count)
            : g_strdup (count ? _ ("No seed fits; the nearest first") : _ ("Seeds that fit"));
  gtk_label_set_text (self->heading, heading);
  mw_study_dim (self->study, self->heading);
  gtk_widget_set_sensitive (self->export, count > 0 && !mw_study_stale (self->study));
}

static void
on_order (MwGallery *self)
{
  if (!self->study)
    return;
  gtk_button_set_icon_name (GTK_BUTTON (self->rising), gtk_toggle_button_get_active (self->rising)
                                                         ? "view-sort-ascending-symbolic"
                                                         : "view-sort-descending-symbolic");
  show_study (self);
  mw_seed_grid_rewind (self->grid);
}

static void
on_hardest (MwGallery *self)
{
  mw_metric_choices_set (self->metrics, MW_METRIC_EFFORT);
  gtk_toggle_button_set_active (self->rising, FALSE);
  mw_seed_grid_rewind (self->grid);
  mw_study_open_hardest (self->study);
}

static char *
describe_order (MwGallery *self, int fitting)
{
  if (self->by_fit)
    return g_strdup (fitting ? _ ("Maps that meet every target, the best first. If the measured "
                                  "seeds hold too few, further ones are tried.")
                             : _ ("No measured map meets every target. These are the nearest."));
  return g_strdup_printf (gtk_toggle_button_get_active (self->rising)
                            ? _ ("The first maps of the gallery: %s, least first.")
                            : _ ("The first maps of the gallery: %s, greatest first."),
                          _ (mw_metric_info (mw_metric_choices_get (self->metrics))->label));
}

static void
on_export (MwGallery *self)
{
  int fitting;
  GArray *rows = order_rows (self, &fitting);
  g_autofree char *which = describe_order (self, fitting);
  if (rows->len)
    mw_series_dialog_show (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), self->study, rows,
                           fitting, which);
  else
    g_array_unref (rows);
}

static void
mw_gallery_class_init (MwGalleryClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  g_type_ensure (MW_TYPE_SEED_GRID);
  gtk_widget_class_set_template_from_resource (widget, MW_UI ("study/gallery"));
  gtk_widget_class_bind_template_child (widget, MwGallery, sorting);
  gtk_widget_class_bind_template_child (widget, MwGallery, hardest);
  gtk_widget_class_bind_template_child (widget, MwGallery, export);
  gtk_widget_class_bind_template_child (widget, MwGallery, metrics);
  gtk_widget_class_bind_template_child (widget, MwGallery, rising);
  gtk_widget_class_bind_template_child (widget, MwGallery, heading);
  gtk_widget_class_bind_template_child (widget, MwGallery, grid);
  gtk_widget_class_bind_template_callback (widget, on_order);
  gtk_widget_class_bind_template_callback (widget, on_hardest);
  gtk_widget_class_bind_template_callback (widget, on_export);
}

static void
mw_gallery_init (MwGallery *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mw_metric_choices_fill (self->metrics);
  mw_metric_choices_set (self->metrics, MW_METRIC_SOLUTION_LENGTH);
}

void
mw_gallery_set_study (MwGallery *self, MwStudy *study, bool by_fit)
{
  self->study = study;
  self->by_fit = by_fit;
  gtk_widget_set_visible (self->sorting, !by_fit);
  gtk_widget_set_visible (self->hardest, !by_fit);
  gtk_widget_set_visible (GTK_WIDGET (self->heading), by_fit);
  if (!by_fit) {
    /* Beside the other controls there is room for an icon alone. */
    gtk_button_set_icon_name (GTK_BUTTON (self->export), "document-save-symbolic");
    gtk_widget_set_tooltip_text (self->export, _ ("Export Maps"));
    mw_widget_name (self->export, _ ("Export Maps"));
  }
  mw_study_follow (study, self, G_CALLBACK (show_study));
}
