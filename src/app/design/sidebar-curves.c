#include "app/design/sidebar-private.h"
#include "tune/search/search.h"

static void
show_curves (void *data)
{
  MwSidebar *self = data;
  for (int i = 0; i < MW_MAX_PARAMS && self->rows[i]; i++) {
    MwScaledCurve curve;
    bool known = self->curves && mw_curves_get (self->curves, i, &curve);
    mw_param_row_show_curve (self->rows[i], self->curves != NULL, known ? &curve : NULL);
  }
  mw_sidebar_show_notice (self);
}

/* Those that can be seen and moved. */
static guint64
live_sliders (MwSidebar *self)
{
  guint64 sliders = 0;
  for (int i = 0; i < MW_MAX_PARAMS && self->rows[i]; i++) {
    const MwParam *param = mw_param_row_param (self->rows[i]);
    GtkWidget *row = GTK_WIDGET (self->rows[i]);
    if (param->kind == MW_PARAM_INT && gtk_widget_get_visible (row)
        && gtk_widget_get_sensitive (row)
        && (!param->folded || gtk_toggle_button_get_active (self->more)))
      sliders |= MW_PARAM_BIT (i);
  }
  return self->asleep || mw_document_design (self->document)->imported ? 0 : sliders;
}

void
mw_sidebar_update_curves (MwSidebar *self)
{
  int metric = mw_curve_button_metric (self->curve_button);
  if (metric == MW_NO_CURVES && !self->curves)
    return;
  if (metric == MW_NO_CURVES)
    g_clear_pointer (&self->curves, mw_curves_free);
  else if (!self->curves)
    self->curves = mw_curves_new (self->document, show_curves, self);
  if (self->curves)
    mw_curves_want (self->curves, metric, live_sliders (self), mw_sidebar_is_linked (self));
  show_curves (self);
}
