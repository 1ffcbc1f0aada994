#include "app/widgets/curve-strip.h"

#include "app/widgets/widgets.h"
#include "state/study/words.h"

#include <math.h>

enum { HEIGHT = 16, KNOB_INSET = 2 }; /* the knob's middle stops so far short of the track's end */

struct _MwCurveStrip {
  GtkWidget parent;
  GtkLabel *range;
  GtkRange *slider; /* of the same row */
  MwScaledCurve scaled;
};

G_DEFINE_FINAL_TYPE (MwCurveStrip, mw_curve_strip, GTK_TYPE_WIDGET)

static void
draw_curve (MwCurveStrip *self, GtkSnapshot *snapshot)
{
  const MwCurve *curve = &self->scaled.curve;
  GdkRectangle track;
  graphene_point_t corner;
  gtk_range_get_range_rect (self->slider, &track);
  if (curve->count < 2
      || !gtk_widget_compute_point (GTK_WIDGET (self->slider), GTK_WIDGET (self),
                                    &GRAPHENE_POINT_INIT (track.x, track.y), &corner))
    return;
  cairo_t *cr =
    gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (corner.x, 0, track.width, corner.y));
  bool mirrored = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
  cairo_translate (cr, corner.x + (float) (mirrored ? track.width - KNOB_INSET : KNOB_INSET), 0);
  cairo_scale (cr, mirrored ? -1 : 1, 1);
  /* A typed value may have taken the slider beyond either end of the curve. */
  GtkAdjustment *range = gtk_range_get_adjustment (self->slider);
  double start = gtk_adjustment_get_lower (range);
  double step = (track.width - 2 * KNOB_INSET) / (gtk_adjustment_get_upper (range) - start);
  cairo_translate (cr, (curve->values[0] - start) * step, 0);
  mw_chart_draw_curve (curve, self->scaled.low, self->scaled.high,
                       (int) gtk_range_get_value (self->slider), mw_chart_colours_now ().series[0],
                       cr, (curve->values[curve->count - 1] - curve->values[0]) * step,
                       corner.y - 1);
  cairo_destroy (cr);
}

static void
mw_curve_strip_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  draw_curve (MW_CURVE_STRIP (widget), snapshot);
  GTK_WIDGET_CLASS (mw_curve_strip_parent_class)->snapshot (widget, snapshot);
}

static void
mw_curve_strip_dispose (GObject *object)
{
  MwCurveStrip *self = MW_CURVE_STRIP (object);
  if (self->range)
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->range)));
  G_OBJECT_CLASS (mw_curve_strip_parent_class)->dispose (object);
}

static void
mw_curve_strip_class_init (MwCurveStripClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = mw_curve_strip_dispose;
  widget->snapshot = mw_curve_strip_snapshot;
  gtk_widget_class_set_css_name (widget, "curve-strip");
  gtk_widget_class_set_layout_manager_type (widget, GTK_TYPE_BIN_LAYOUT);
}

static void
mw_curve_strip_init (MwCurveStrip *self)
{
  self->range = g_object_new (GTK_TYPE_LABEL, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END,
                              "height-request", HEIGHT, NULL);
  gtk_widget_set_parent (GTK_WIDGET (self->range), GTK_WIDGET (self));
  mw_widget_follow_style (self);
}

MwCurveStrip *
mw_curve_strip_new (GtkRange *slider)
{
  MwCurveStrip *self = g_object_new (MW_TYPE_CURVE_STRIP, NULL);
  self->slider = slider;
  g_signal_connect_object (slider, "value-changed", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  return self;
}

static char *
describe_range (const MwCurve *curve)
{
  double low = INFINITY, high = -INFINITY;
  mw_curve_extend (curve, &low, &high);
  if (low > high)
    return g_strdup ("");
  g_autofree char *least = mw_words_number (high >= 10 ? round (low) : low);
  g_autofree char *most = mw_words_number (high >= 10 ? round (high) : high);
  return g_str_equal (least, most) ? g_strdup (least) : g_strdup_printf ("%s–%s", least, most);
}

static bool
looks_the_same (const MwScaledCurve *a, const MwScaledCurve *b)
{
  size_t count = a->curve.count;
  return a->curve.count == b->curve.count && a->low == b->low && a->high == b->high
         && memcmp (a->curve.values, b->curve.values, count * sizeof (int)) == 0
         && memcmp (a->curve.means, b->curve.means, count * sizeof (double)) == 0;
}

void
mw_curve_strip_show (MwCurveStrip *self, const MwScaledCurve *scaled)
{
  static const MwScaledCurve blank;
  scaled = scaled ? scaled : &blank;
  gtk_widget_set_opacity (GTK_WIDGET (self), scaled->stale ? 0.35 : 1);
  if (looks_the_same (scaled, &self->scaled))
    return;
  self->scaled = *scaled;
  g_autofree char *range = describe_range (&scaled->curve);
  gtk_label_set_text (self->range, range);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
