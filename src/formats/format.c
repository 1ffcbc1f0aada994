#include "formats/format.h"

#include "core/words.h"
#include "map/cells/tiles.h"

extern const MwFormat mw_png_format, mw_svg_format, mw_pdf_format, mw_ascii_format, mw_json_format,
  mw_bytes_format, mw_bits_format, mw_tmx_format, mw_tmj_format, mw_uvtt_format, mw_thin_format,
  mw_movingai_format, mw_markdown_format;

static const MwFormat *const formats[] = {
  &mw_png_format,      &mw_ascii_format, &mw_svg_format,  &mw_pdf_format,  &mw_thin_format,
  &mw_json_format,     &mw_tmx_format,   &mw_tmj_format,  &mw_uvtt_format, &mw_markdown_format,
  &mw_movingai_format, &mw_bytes_format, &mw_bits_format,
};

enum { FORMAT_COUNT = G_N_ELEMENTS (formats) };

const MwFormat *
mw_format_get (int index)
{
  return index < FORMAT_COUNT ? formats[index] : NULL;
}

const MwFormat *
mw_format_find (const char *name, GError **error)
{
  const char *names[FORMAT_COUNT + 1] = { NULL };
  for (int i = 0; i < FORMAT_COUNT; i++) {
    if (g_str_equal (formats[i]->name, name))
      return formats[i];
    names[i] = formats[i]->name;
  }
  mw_fail_unknown (error, _ ("format"), name, names);
  return NULL;
}

const char *
mw_format_extension (const MwFormat *format)
{
  return format->extensions[0] ? format->extensions[0] : format->media_type ? "txt" : format->name;
}

const MwFormat *
mw_format_for_path (const char *path, GError **error)
{
  g_autofree char *name = g_path_get_basename (path);
  const char *dot = strrchr (name, '.');
  g_autoptr (GString) known = g_string_new (NULL);
  for (int i = 0; i < FORMAT_COUNT; i++)
    for (const char *const *extension = formats[i]->extensions; *extension; extension++) {
      if (dot && g_ascii_strcasecmp (dot + 1, *extension) == 0)
        return formats[i];
      g_string_append_printf (known, "%s.%s", known->len ? ", " : "", *extension);
    }
  g_autofree char *shown = mw_excerpt (name);
  mw_fail (error, MW_ERROR_USAGE,
           _ ("The name “%s” does not say which format to write. End it in one of: %s."), shown,
           known->str);
  return NULL;
}

MwMap *
mw_format_adapt (const MwFormat *format, MwMap *map, const MwExport *export, GError **error)
{
  return format->of_tiles ? mw_map_as_tiles (map, export->cancellable, error) : mw_map_ref (map);
}

GBytes *
mw_format_to_bytes (const MwFormat *format, MwMap *map, const MwExport *export, GError **error)
{
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new (NULL, 0, g_try_realloc, g_free);
  g_autoptr (MwMap) adapted = mw_format_adapt (format, map, export, error);
  if (!adapted || !format->write (adapted, export, stream, error)
      || !g_output_stream_close (stream, NULL, error))
    return NULL;
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
}
