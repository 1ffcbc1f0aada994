#include "formats/print/svg-cutter.h"

#include "formats/io/text-sink.h"
#include "formats/print/svg-page.h"
#include "formats/print/svg-path.h"

/* In millimetres. Laser drivers cut along a stroke only if it is this fine. */
static const double hairline = 0.025, thinnest_wall = 0.5;

static void
open_layer (GString *text, MwCutLayerKind kind, const MwCutLayer *layer, double finest)
{
  static const char *const names[MW_CUT_LAYERS][2] = { { "walls", N_ ("Walls") },
                                                       { "solution", N_ ("Solution") },
                                                       { "markers", N_ ("Markers") } };
  char width[G_ASCII_DTOSTR_BUF_SIZE], colour[sizeof "#rrggbb"];
  g_ascii_formatd (width, sizeof width, "%.4g", layer->width > 0 ? layer->width : finest);
  g_snprintf (colour, sizeof colour, "#%06x", layer->colour);
  mw_append_markup (text,
                    "\n<g xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\" id=\"%s\" "
                    "inkscape:groupmode=\"layer\" inkscape:label=\"%s\" fill=\"%s\" "
                    "fill-rule=\"evenodd\" stroke=\"%s\" stroke-width=\"%s\" "
                    "stroke-linecap=\"round\" stroke-linejoin=\"round\">\n",
                    names[kind][0], _ (names[kind][1]), layer->width > 0 ? "none" : colour, colour,
                    width);
}

/* Outlines are one path, since some of them are holes in others. */
static bool
write_paths (MwTextSink *sink, const MwCutLayer *layer, GError **error)
{
  bool closed = layer->width == 0;
  for (guint i = 0, count; i < layer->lines->len; i += count) {
    count = mw_cut_layer_run (layer, i);
    if (!closed || i == 0)
      g_string_append (sink->text, "<path d=\"");
    mw_svg_append_run (sink->text, &g_array_index (layer->lines, MwMeshSide, i), (int) count);
    if (closed)
      g_string_append_c (sink->text, 'z');
    if (!closed || i + count == layer->lines->len)
      g_string_append (sink->text, "\"/>\n");
    if (!mw_text_sink_step (sink, i, layer->lines->len, error))
      return false;
  }
  return true;
}

bool
mw_svg_write_cutting (const MwScene *scene, const MwExport *export, GOutputStream *stream,
                      GError **error)
{
  g_autoptr (MwCutting) cutting = mw_export_cutting (scene, export, error);
  if (!cutting)
    return false;
  MwMeshArea page = cutting->page;
  int scale = export->options[MW_OPTION_SCALE];
  double a_tile = export->real_width > 0 ? export->real_width / (page.right - page.left)
                                         : scale * 25.4 / 96; /* in millimetres */
  g_autoptr (GString) text = mw_svg_page_open (scene->map, export, page, scale);
  MwTextSink sink = { text, stream, export };
  for (int kind = 0; kind < MW_CUT_LAYERS; kind++) {
    const MwCutLayer *layer = &cutting->layers[kind];
    if (!layer->lines->len)
      continue;
    open_layer (text, kind, layer, hairline / a_tile);
    if (!write_paths (&sink, layer, error))
      return false;
    g_string_append (text, "</g>");
  }
  g_string_append (text, "\n</svg>\n");
  return mw_text_sink_drain (&sink, error);
}

MwCutting *
mw_export_cutting (const MwScene *scene, const MwExport *export, GError **error)
{
  bool outlines = export->options[MW_OPTION_WALLS] == MW_WALLS_OUTLINE;
  MwCutting *cutting = mw_cutting_new (scene, outlines, error);
  if (!cutting)
    return NULL;
  double wall =
    cutting->wall_width * export->real_width / (cutting->page.right - cutting->page.left);
  if (outlines && wall > 0 && wall < thinnest_wall)
    mw_export_warn (export, _ ("At this size the walls are only %.2f mm thick."), wall);
  if (mw_map_has_symbols (scene->map))
    mw_export_warn (export, _ ("Outlines and lines leave out doors, keys and other symbols."));
  return cutting;
}
