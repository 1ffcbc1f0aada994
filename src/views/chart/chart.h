/* Charts of samples, on a cairo_t at any size: a histogram of one metric, a density plot of two,
 * and the small curve on a slider. Lengths are in pixels. A sample may still be filling.
 */
#pragma once

#include "render/theme.h"
#include "tune/curve.h"
#include "tune/sample.h"

typedef struct {
  MwColour ground; /* not painted by mw_chart_draw(), but what the chart is expected to lie on */
  MwColour text;   /* also the axes and the mark of the current map */
  MwColour series[2];
  MwColour target;
} MwChartColours;

/* Colours that suit libadwaita's. The caller may change any. */
MwChartColours mw_chart_colours (bool dark);

typedef enum { MW_CHART_HISTOGRAM, MW_CHART_DENSITY } MwChartKind;
enum { MW_CHART_MAIN, MW_CHART_PINNED, MW_CHART_SERIES };

/* A plain value that borrows what it points to. Every pointer may be NULL. */
typedef struct {
  MwChartKind kind;
  MwMetric x, y; /* a histogram has no use for y */
  const MwSample *samples[MW_CHART_SERIES];
  const char *names[MW_CHART_SERIES]; /* in the legend, instead of "Current" and "Pinned" */
  const MwMetrics *current;           /* the map to mark */
  const MwTargets *targets;           /* shaded, as far as they count as met */
  MwChartColours colours;
  const char *font; /* a family; Sans if NULL */
  double text_size; /* 12 if 0 */
} MwChart;

/* From 240 × 160 up there is room for everything. Smaller, it drops the legend and the titles. */
void mw_chart_draw (const MwChart *chart, cairo_t *cr, double width, double height);

typedef struct {
  int series, row;        /* the map: see mw_sample_design() and mw_sample_metrics() */
  int count;              /* how many maps of that series share its bar or cell */
  cairo_rectangle_t area; /* that column or cell, for a highlight */
} MwChartHit;

/* The map nearest to a point, among those of the column or cell there; false if it has none. The
 * main sample goes before the pinned one, except above its own bar. */
bool mw_chart_hit (const MwChart *chart, double width, double height, double x, double y,
                   MwChartHit *hit);

/* For a keyboard: moves the point (@x, @y) to the next column or cell that has maps, @across to the
 * right or @up, each 1, 0 or -1. With both 0 it goes to the fullest. */
void mw_chart_step (const MwChart *chart, double width, double height, int across, int up,
                    double *x, double *y);

/* A histogram the size of a word: its bars and the current map, with no axes. */
void mw_chart_draw_sketch (const MwChart *chart, cairo_t *cr, double width, double height);

/* A slider's curve. Its first point is at x = 0, and its last at @width. @low and @high are the
 * means at the bottom and the top: see mw_curve_extend(). A dot marks the slider's @value. */
void mw_chart_draw_curve (const MwCurve *curve, double low, double high, int value, MwColour colour,
                          cairo_t *cr, double width, double height);
