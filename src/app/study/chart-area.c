#include "app/study/chart-area.h"

struct _MwChartArea {
  GtkDrawingArea parent;
  MwStudy *study;
  MwChartKind kind;
  MwMetric metrics[2];
  bool pointing;
  double x,
    y; /* in the chart's units: the pointer or the keyboard's cursor, whichever moved last */
};

G_DEFINE_FINAL_TYPE (MwChartArea, mw_chart_area, GTK_TYPE_DRAWING_AREA)

MwChart
mw_chart_area_chart (MwChartArea *self)
{
  MwChart chart = mw_study_chart (self->study);
  const PangoFontDescription *font =
    pango_context_get_font_description (gtk_widget_get_pango_context (GTK_WIDGET (self)));
  chart.kind = self->kind;
  chart.x = self->metrics[0];
  chart.y = self->metrics[1];
  chart.font = pango_font_description_get_family (font);
  return chart;
}

/* How much larger than usual the desktop wants its text. The whole chart grows with it. */
static double
text_scale (MwChartArea *self)
{
  int dpi;
  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-xft-dpi", &dpi, NULL);
  return MAX (1, dpi / (96.0 * PANGO_SCALE));
}

static double
chart_width (MwChartArea *self)
{
  return gtk_widget_get_width (GTK_WIDGET (self)) / text_scale (self);
}

static double
chart_height (MwChartArea *self)
{
  return gtk_widget_get_height (GTK_WIDGET (self)) / text_scale (self);
}

bool
mw_chart_area_pointed (MwChartArea *self, MwChartHit *hit)
{
  MwChart chart = mw_chart_area_chart (self);
  return self->pointing && !mw_study_stale (self->study)
         && mw_chart_hit (&chart, chart_width (self), chart_height (self), self->x, self->y, hit);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, G_GNUC_UNUSED void *data)
{
  MwChartArea *self = MW_CHART_AREA (area);
  MwChart chart = mw_chart_area_chart (self);
  MwChartHit hit;
  double scale = text_scale (self);
  cairo_scale (cr, scale, scale);
  mw_chart_draw (&chart, cr, width / scale, height / scale);
  if (!mw_chart_area_pointed (self, &hit))
    return;
  cairo_rectangle (cr, hit.area.x + 0.5, hit.area.y + 0.5, hit.area.width - 1, hit.area.height - 1);
  mw_colour_set_source (cr, chart.colours.text, 0.12);
  cairo_fill_preserve (cr);
  mw_colour_set_source (cr, chart.colours.text, 0.7);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static void
point (MwChartArea *self, bool pointing)
{
  MwChartHit hit;
  self->pointing = pointing;
  gtk_widget_set_cursor_from_name (
    GTK_WIDGET (self), pointing && mw_chart_area_pointed (self, &hit) ? "pointer" : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit_by_name (self, "pointed");
}

static void
open_pointed (MwChartArea *self)
{
  MwChartHit hit;
  if (mw_chart_area_pointed (self, &hit))
    mw_study_open (self->study, mw_study_chart (self->study).samples[hit.series], hit.row);
}

static void
on_motion (MwChartArea *self, double x, double y)
{
  self->x = x / text_scale (self);
  self->y = y / text_scale (self);
  point (self, true);
}

static void
on_leave (MwChartArea *self)
{
  if (self->pointing && gtk_widget_get_mapped (GTK_WIDGET (self)))
    point (self, false);
}

static void
on_click (MwChartArea *self, G_GNUC_UNUSED int presses, double x, double y)
{
  on_motion (self, x, y);
  open_pointed (self);
}

static gboolean
on_key (MwChartArea *self, guint keyval)
{
  int across = (keyval == GDK_KEY_Right || keyval == GDK_KEY_KP_Right)
               - (keyval == GDK_KEY_Left || keyval == GDK_KEY_KP_Left);
  int up = (keyval == GDK_KEY_Up || keyval == GDK_KEY_KP_Up)
           - (keyval == GDK_KEY_Down || keyval == GDK_KEY_KP_Down);
  if (mw_key_opens (keyval))
    open_pointed (self);
  if (!across && !up)
    return mw_key_opens (keyval);
  MwChart chart = mw_chart_area_chart (self);
  MwChartHit hit;
  bool placed = mw_chart_area_pointed (self, &hit);
  mw_chart_step (&chart, chart_width (self), chart_height (self), placed * across, placed * up,
                 &self->x, &self->y);
  point (self, true);
  return GDK_EVENT_STOP;
}

static void
mw_chart_area_class_init (MwChartAreaClass *class)
{
  mw_class_add_signal (class, "pointed");
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "chart-area");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
mw_chart_area_init (MwChartArea *self)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  mw_widget_take_input (self,
                        &(MwPointerHandlers){ G_CALLBACK (on_key), G_CALLBACK (on_click),
                                              G_CALLBACK (on_motion), G_CALLBACK (on_leave) });
  mw_widget_follow_style (self);
}

void
mw_chart_area_show (MwChartArea *self, MwStudy *study, MwChartKind kind, MwMetric x, MwMetric y)
{
  self->study = study;
  self->kind = kind;
  self->metrics[0] = x;
  self->metrics[1] = y;
  mw_study_dim (study, self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
