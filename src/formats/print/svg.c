/* SVG: one map with no margin, measured in pixels like the PNG. */
#include "formats/print/svg-path.h"
#include "formats/print/vector-file.h"
#include "render/markers.h"
#include "render/vector.h"

#include <cairo-svg.h>

/* Cairo holds the whole drawing in memory, and few programs open a larger one. */
enum { LARGEST_SQUARE = 2049, LARGEST_INKED_SQUARE = 401 };

typedef struct {
  MwVectorFile file;
  int tags_to_pass;
  const char *head;
} Writer;

/* Cairo has no call for a title or a description, so they go in after its opening tags. */
static cairo_status_t
write_with_head (void *data, const unsigned char *bytes, unsigned length)
{
  Writer *writer = data;
  for (unsigned i = 0; writer->tags_to_pass && i < length; i++)
    if (bytes[i] == '>' && --writer->tags_to_pass == 0) {
      mw_vector_file_write (&writer->file, bytes, i + 1);
      mw_vector_file_write (&writer->file, (const guint8 *) writer->head, strlen (writer->head));
      return mw_vector_file_write (&writer->file, bytes + i + 1, length - i - 1);
    }
  return mw_vector_file_write (&writer->file, bytes, length);
}

static char *
element (const char *name, const char *text)
{
  return text ? g_markup_printf_escaped ("\n<%s>%s</%s>", name, text, name) : g_strdup ("");
}

static bool
check_size (const MwMap *map, int side, GError **error)
{
  return map->cells || map->width * map->height <= side * side
         || mw_fail (error, MW_ERROR_USAGE,
                     _ ("An SVG drawing with these walls holds at most as many tiles as %d × %d, "
                        "and this map has "
                        "%d × %d. Export a PNG picture, or make the map smaller."),
                     side, side, map->width, map->height);
}

static bool
holds_without_ink (const MwMap *map, GError **error)
{
  return check_size (map, LARGEST_SQUARE, error);
}

static bool
write_svg (MwMap *map, const MwExport *export, GOutputStream *stream, GError **error)
{
  bool inked = export->options[MW_OPTION_WALLS] == MW_WALLS_INK;
  if (!check_size (map, inked ? LARGEST_INKED_SQUARE : LARGEST_SQUARE, error))
    return false;
  g_autoptr (MwScene) scene = mw_export_scene (map, export, error);
  if (!scene || !mw_export_progress (export, 1, 10, error))
    return false;
  g_autofree char *text = mw_plain_line (export->title), *title = element ("title", text);
  g_autofree char *recipe = element ("desc", scene->map->recipe);
  g_autofree char *head = g_strconcat (title, recipe, NULL);
  if (map->cells)
    return mw_svg_write_cells (scene, export, head, stream, error);
  Writer writer = { { stream, export->cancellable, NULL }, 2, head };

  double scale = export->options[MW_OPTION_SCALE];
  cairo_surface_t *surface = cairo_svg_surface_create_for_stream (
    write_with_head, &writer, map->width * scale, map->height * scale);
  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  cairo_t *cr = cairo_create (surface);
  cairo_surface_destroy (surface);
  cairo_scale (cr, scale, scale);
  mw_vector_draw (cr, scene, mw_vector_whole (map));
  mw_markers_draw_frames (cr, scene, (int) scale);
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
  .media_type = "image/svg+xml",
  .write = write_svg,
  .holds = holds_without_ink,
};
