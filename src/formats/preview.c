#include "formats/preview.h"

#include "render/painter.h"

enum { MOST_LINES = 100, MOST_COLUMNS = 200, MOST_BYTES = 1 << 21, HEX_COLUMNS = 20 };

/* A map too large to show its detail whole is shown by its top left corner. */
static cairo_surface_t *
paint_scene (MwMap *map, const MwExport *export, int width, int height, GError **error)
{
  enum { LEAST_SCALE = 4 };
  g_autoptr (MwScene) scene = mw_export_scene (map, export, error);
  if (!scene)
    return NULL;
  int scale = MAX (MIN (width / map->width, height / map->height), LEAST_SCALE);
  MwView view = { .width = MIN (width, scale * map->width),
                  .height = MIN (height, scale * map->height),
                  .scale = scale };
  g_autoptr (MwPainter) painter = mw_painter_new ();
  cairo_surface_t *image =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, view.width, view.height);
  mw_painter_paint (painter, scene, &view, image);
  return image;
}

static char *
as_hexadecimal (const char *bytes, size_t count)
{
  GString *text = g_string_new (NULL);
  for (size_t i = 0; i < MIN (count, (size_t) MOST_LINES * HEX_COLUMNS); i++)
    g_string_append_printf (text, "%02x%c", (guchar) bytes[i], (i + 1) % HEX_COLUMNS ? ' ' : '\n');
  return g_string_free (text, FALSE);
}

static char *
first_lines (const char *bytes, size_t count)
{
  g_autoptr (GString) text = g_string_new (NULL);
  for (size_t i = 0, lines = 0, column = 0; i < count && lines < MOST_LINES; i++) {
    column = bytes[i] == '\n' ? 0 : column + 1;
    lines += column == 0;
    if (column <= MOST_COLUMNS)
      g_string_append_c (text, bytes[i]);
  }
  return g_utf8_make_valid (text->str, (gssize) text->len);
}

/* The writer is stopped by running out of room. */
static char *
write_beginning (const MwFormat *format, MwMap *map, const MwExport *export, GError **error)
{
  g_autofree char *bytes = g_malloc0 (MOST_BYTES);
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new (bytes, MOST_BYTES, NULL, NULL);
  g_autoptr (GError) failure = NULL;
  if (!format->write (map, export, stream, &failure)
      && !g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_NO_SPACE)) {
    g_propagate_error (error, g_steal_pointer (&failure));
    return NULL;
  }
  size_t count = g_memory_output_stream_get_data_size (G_MEMORY_OUTPUT_STREAM (stream));
  return (g_utf8_validate_len (bytes, MIN (count, 64), NULL) ? first_lines
                                                             : as_hexadecimal) (bytes, count);
}

bool
mw_preview_make (MwPreview *preview, const MwFormat *format, MwMap *map, const MwExport *export,
                 int width, int height, GError **error)
{
  *preview = (MwPreview){ 0 };
  if (format->preview || format->themed)
    preview->image =
      (format->preview ? format->preview : paint_scene) (map, export, width, height, error);
  else
    preview->text = write_beginning (format, map, export, error);
  return preview->image || preview->text;
}

void
mw_preview_clear (MwPreview *preview)
{
  g_clear_pointer (&preview->image, cairo_surface_destroy);
  g_clear_pointer (&preview->text, g_free);
}
