/* SVG: one map with no margin, measured in pixels like the PNG or at a real size. */
#include "formats/print/svg-cutter.h"
#include "formats/print/svg-page.h"
#include "formats/print/svg-path.h"
#include "formats/print/vector-file.h"
#include "render/markers.h"
#include "render/vector.h"

#include <cairo-svg.h>

/* Cairo holds the whole drawing in memory, and few programs open a larger one. */
enum { LARGEST_SQUARE = 2049, LARGEST_INKED_SQUARE = 401 };

typedef struct {
  MwVectorFile file;
  int tags_to_skip;
} Writer;

/* Cairo has no call for a title or a description, so its opening tags give way to ours. */
static cairo_status_t
write_without_head (void *data, const unsigned char *bytes, unsigned length)
{
  Writer *writer = data;
  for (; writer->tags_to_skip && length; bytes++, length--)
    writer->tags_to_skip -= *bytes == '>';
  return mw_vector_file_write (&writer->file, bytes, length);
}

static bool
fits (MwMapSize size, const MwExport *export, GError **error)
{
  if (mw_export_is_cut (export))
    return mw_cutting_fits (size.width, size.height, size.cells, error);
  int side =
    export->options[MW_OPTION_WALLS] == MW_WALLS_INK ? LARGEST_INKED_SQUARE : LARGEST_SQUARE;
  return size.cells || size.width * size.height <= side * side
         || mw_fail (error, MW_ERROR_USAGE,
                     _ ("An SVG drawing with these walls holds at most as many tiles as %d × %d, "
                        "and this map has "
                        "%d × %d. Export a PNG picture, or make the map smaller."),
                     side, side, size.width, size.height);
}

static bool
holds_without_ink (const MwMap *map, GError **error)
{
  MwExport usual = mw_export_default ();
  return map->cells || fits ((MwMapSize){ map->width, map->height, 0 }, &usual, error);
}

static bool
write_svg (MwMap *map, const MwExport *export, GOutputStream *stream, GError **error)
{
  g_autoptr (MwScene) scene = mw_export_scene (map, export, error);
  if (!scene || !mw_export_progress (export, 1, 10, error))
    return false;
  if (mw_export_is_cut (export))
    return mw_svg_write_cutting (scene, export, stream, error);

  int scale = export->options[MW_OPTION_SCALE];
  double unit = map->cells ? 1 : scale;
  MwMeshArea all = { 0, 0, map->width * unit, map->height * unit };
  Writer writer = { { stream, export->cancellable, NULL }, 2 };
  if (!map->cells) {
    g_autoptr (GString) head = mw_svg_page_open (scene->map, export, all, 1);
    mw_vector_file_write (&writer.file, (const guint8 *) head->str, head->len);
  } else if (!mw_svg_write_cells (scene, export, stream, error)) {
    return false;
  }
  cairo_surface_t *surface =
    cairo_svg_surface_create_for_stream (write_without_head, &writer, all.right, all.bottom);
  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  cairo_t *cr = cairo_create (surface);
  cairo_surface_destroy (surface);
  cairo_scale (cr, unit, unit);
  if (!map->cells)
    mw_vector_draw (cr, scene, mw_vector_whole (map));
  mw_file_markers_draw (cr, scene, scale);
  mw_export_progress (export, 1, 2, &writer.file.error);
  return mw_vector_file_finish (&writer.file, cr, error);
}

const MwFormat mw_svg_format = {
  .name = "svg",
  .label = N_ ("SVG drawing"),
  .extensions = { "svg" },
  .options = MW_OPTION_BIT (MW_OPTION_SCALE) | MW_PICTURE_OPTIONS,
  .themed = true,
  .titled = true,
  .cuts = true,
  .media_type = "image/svg+xml",
  .write = write_svg,
  .holds = holds_without_ink,
  .fits = fits,
};
