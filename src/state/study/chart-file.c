#include "state/study/chart-file.h"

#include "formats/print/vector-file.h"
#include "views/chart/tally.h"

#include <cairo-svg.h>

enum { PNG_SCALE = 2 };

bool
mw_chart_format_for_path (const char *path, MwChartFormat *format, GError **error)
{
  static const char *const extensions[] = {
    [MW_CHART_PNG] = ".png", [MW_CHART_SVG] = ".svg", [MW_CHART_CSV] = ".csv"
  };
  const char *dot = strrchr (path, '.');
  for (size_t i = 0; dot && i < G_N_ELEMENTS (extensions); i++)
    if (g_ascii_strcasecmp (dot, extensions[i]) == 0) {
      *format = i;
      return true;
    }
  return mw_fail (error, MW_ERROR_USAGE, _ ("A chart’s file name must end in .png, .svg or .csv."));
}

/* For a whole metric, the least and the greatest value of the bin; for any other, its edges. */
static void
append_bin (GString *text, const MwBins *bins, int bin)
{
  double ends[] = { mw_bins_edge (bins, bin) + bins->grain / 2,
                    mw_bins_edge (bins, bin + 1) - bins->grain / 2 };
  for (int i = 0; i < 2; i++) {
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append_printf (text, "%s,", g_ascii_formatd (number, sizeof number, "%.10g", ends[i]));
  }
}

static GBytes *
to_csv (const MwChart *chart)
{
  MwTally tally;
  mw_tally_count (&tally, chart);
  bool dense = chart->kind == MW_CHART_DENSITY, pinned = chart->samples[MW_CHART_PINNED];
  GString *text = g_string_new (NULL);
  for (int axis = 0; axis <= dense; axis++) {
    const char *name = mw_metric_info (axis ? chart->y : chart->x)->name;
    g_string_append_printf (text, "%s_from,%s_to,", name, name);
  }
  g_string_append (text, pinned ? "maps,pinned_maps\n" : "maps\n");
  for (int x = 0; x < tally.x.count && tally.peak > 0; x++)
    for (int y = 0; y < tally.y.count; y++) {
      append_bin (text, &tally.x, x);
      if (dense)
        append_bin (text, &tally.y, y);
      g_string_append_printf (text, "%d", tally.counts[MW_CHART_MAIN][x][y]);
      if (pinned)
        g_string_append_printf (text, ",%d", tally.counts[MW_CHART_PINNED][x][y]);
      g_string_append_c (text, '\n');
    }
  return g_string_free_to_bytes (text);
}

static cairo_surface_t *
new_surface (MwChartFormat format, int width, int height, MwVectorFile *file)
{
  cairo_surface_t *surface;
  if (format == MW_CHART_PNG) {
    surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, PNG_SCALE * width, PNG_SCALE * height);
    cairo_surface_set_device_scale (surface, PNG_SCALE, PNG_SCALE);
  } else {
    surface = cairo_svg_surface_create_for_stream (mw_vector_file_write, file, width, height);
    cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  }
  return surface;
}

/* A file is seen on any screen, so its text has no coloured fringes. */
static void
smooth_text_in_grey (cairo_t *cr)
{
  cairo_font_options_t *options = cairo_font_options_create ();
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_set_font_options (cr, options);
  cairo_font_options_destroy (options);
}

GBytes *
mw_chart_to_bytes (const MwChart *chart, MwChartFormat format, int width, int height,
                   GError **error)
{
  if (format == MW_CHART_CSV)
    return to_csv (chart);
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
  MwVectorFile file = { .stream = stream };
  cairo_surface_t *surface = new_surface (format, width, height, &file);
  cairo_t *cr = cairo_create (surface);
  smooth_text_in_grey (cr);
  mw_colour_set_source (cr, chart->colours.ground, 1);
  cairo_paint (cr);
  mw_chart_draw (chart, cr, width, height);
  if (format == MW_CHART_PNG
      && cairo_surface_write_to_png_stream (surface, mw_vector_file_write, &file) && !file.error)
    mw_fail (&file.error, MW_ERROR_OUTPUT, _ ("A chart of %d × %d cannot be made into a picture."),
             width, height);
  cairo_surface_destroy (surface);
  if (!mw_vector_file_finish (&file, cr, error) || !g_output_stream_close (stream, NULL, error))
    return NULL;
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
}
