#include "formats/engine/tsx.h"

#include "core/encoding.h"
#include "formats/engine/tiled.h"
#include "formats/io/text-sink.h"

static void
append_tile (GString *text, int id, MwTile kind, int scale)
{
  mw_append_markup (text,
                    "  <tile id=\"%d\" type=\"%s\"><properties><property name=\"walkable\""
                    " type=\"bool\" value=\"%s\"/></properties>",
                    id, mw_tiles[kind].name, mw_tile_is_open (kind) ? "true" : "false");
  if (!mw_tile_is_open (kind))
    mw_append_markup (text,
                      "\n   <objectgroup draworder=\"index\"><object id=\"1\" x=\"0\" y=\"0\""
                      " width=\"%d\" height=\"%d\"><properties><property name=\"physics_layer\""
                      " type=\"int\" value=\"0\"/></properties></object></objectgroup>",
                      scale, scale);
  g_string_append (text, "</tile>\n");
}

/* Tiled lists a tile's neighbours clockwise from the north. It has no place in a set for the wall
 * that stands alone, which is the first. */
static void
append_wang_set (GString *text)
{
  g_string_append (text, "  <wangsets>\n   <wangset name=\"Walls\" type=\"mixed\" tile=\"-1\">\n"
                         "    <wangcolor name=\"Wall\" color=\"#ff0000\" tile=\"-1\""
                         " probability=\"1\"/>\n");
  for (int shape = 1; shape < MW_TILESET_WALL_SHAPES; shape++) {
    guint walls = mw_tileset_wall_shape (shape);
    g_string_append_printf (text, "    <wangtile tileid=\"%d\" wangid=\"",
                            MW_TILESET_WALLS + shape);
    for (int way = 0; way < 4; way++)
      g_string_append_printf (text, "%s%u,%u", way ? "," : "", walls >> way & 1,
                              walls >> (4 + way) & 1);
    g_string_append (text, "\"/>\n");
  }
  g_string_append (text, "   </wangset>\n  </wangsets>\n");
}

void
mw_tsx_append (GString *text, const char *picture, int scale, bool shared)
{
  int rows = mw_tileset_rows (shared);
  mw_append_markup (text,
                    " name=\"mazewright\" tilewidth=\"%d\" tileheight=\"%d\" tilecount=\"%d\""
                    " columns=\"%d\">\n  <image width=\"%d\" height=\"%d\" source=\"%s\"/>\n",
                    scale, scale, MW_TILESET_COLUMNS * rows, MW_TILESET_COLUMNS,
                    MW_TILESET_COLUMNS * scale, rows * scale, picture);
  for (int tile = 0; tile < MW_TILESET_KINDS; tile++)
    append_tile (text, tile, tile, scale);
  for (int shape = 0; shared && shape < MW_TILESET_WALL_SHAPES; shape++)
    append_tile (text, MW_TILESET_WALLS + shape, MW_TILE_WALL, scale);
  if (shared)
    append_wang_set (text);
  g_string_append (text, " </tileset>\n");
}

static bool
write_tsx (G_GNUC_UNUSED MwMap *map, const MwExport *export, GOutputStream *stream, GError **error)
{
  g_autofree char *picture = mw_tiled_refer (export->companion_path, export->companion_path, error);
  if (!picture)
    return false;
  g_autoptr (GString) text =
    g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<tileset version=\"1.8\"");
  mw_tsx_append (text, picture, export->options[MW_OPTION_SCALE], true);
  return mw_text_sink_drain (&(MwTextSink){ text, stream, export }, error);
}

typedef struct {
  gint64 width, height, count;
} Sizes;

static void
on_element (GMarkupParseContext *context, const char *element, const char **names,
            const char **values, void *data, G_GNUC_UNUSED GError **error)
{
  Sizes *sizes = data;
  if (g_markup_parse_context_get_element_stack (context)->next || !g_str_equal (element, "tileset"))
    return;
  for (int i = 0; names[i]; i++) {
    gint64 *size = g_str_equal (names[i], "tilewidth")    ? &sizes->width
                   : g_str_equal (names[i], "tileheight") ? &sizes->height
                   : g_str_equal (names[i], "tilecount")  ? &sizes->count
                                                          : NULL;
    if (size)
      g_ascii_string_to_signed (values[i], 10, 1, G_MAXINT, size, NULL);
  }
}

static bool
read_scale (const MwExport *export, int *scale, GError **error)
{
  g_autoptr (GFile) path = g_file_new_for_path (export->tileset);
  g_autoptr (GBytes) file = g_file_load_bytes (path, export->cancellable, NULL, error);
  if (!file)
    return false;
  g_autoptr (GBytes) text = mw_encoding_decode (file, NULL);
  Sizes sizes = { 0 };
  static const GMarkupParser parser = { .start_element = on_element };
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, &sizes, NULL);
  bool whole = text && g_bytes_get_size (text)
               && g_markup_parse_context_parse (context, g_bytes_get_data (text, NULL),
                                                (gssize) g_bytes_get_size (text), NULL)
               && g_markup_parse_context_end_parse (context, NULL);
  int needed = MW_TILESET_WALLS + MW_TILESET_WALL_SHAPES,
      most = mw_option_param (MW_OPTION_SCALE)->max;
  g_autofree char *name = g_filename_display_basename (export->tileset);
  if (!whole || !sizes.width)
    return mw_fail (error, MW_ERROR_INPUT,
                    _ ("“%s” is not a Tiled tileset. Give another name to have one written."),
                    name);
  if (sizes.width != sizes.height || sizes.width > most || sizes.count < needed)
    return mw_fail (error, MW_ERROR_INPUT,
                    _ ("The tileset “%s” needs at least %d square tiles of at most %d pixels. Give "
                       "another name to have one written, and paint over that."),
                    name, needed, most);
  *scale = (int) sizes.width;
  return true;
}

bool
mw_tsx_provide (MwMap *map, const MwExport *export, int *scale, GError **error)
{
  static const MwFormat format = {
    .write = write_tsx,
    .companion = { MW_TILED_COMPANION, mw_tileset_write, mw_tileset_check, false },
  };
  if (!g_str_has_suffix (export->tileset, ".tsx"))
    return mw_fail (error, MW_ERROR_USAGE, _ ("The name of a tileset must end in .tsx."));
  if (!g_file_test (export->tileset, G_FILE_TEST_EXISTS)
      && !mw_format_save (&format, map, export, export->tileset, error))
    return false;
  if (!g_file_test (export->tileset, G_FILE_TEST_IS_REGULAR))
    return mw_fail (error, MW_ERROR_USAGE, _ ("A tileset must be an ordinary file."));
  return read_scale (export, scale, error);
}
