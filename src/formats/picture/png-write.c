/* PNG, written row by row, so that memory does not grow with its height. A tile map has a palette,
 * and a cell maze, with its smooth edges, true colour. */
#include "formats/document/json.h"
#include "formats/look.h"
#include "formats/picture/picture.h"
#include "formats/picture/png-palette.h"
#include "generate/design.h"
#include "render/cells/paint.h"
#include "render/painter.h"

#include <png.h>
#include <zlib.h>

typedef struct {
  const MwScene *scene;
  const MwPngPalette *palette; /* NULL for a cell maze */
  const MwExport *export;
  GOutputStream *stream;
  GError **error;
  png_structp png;
  png_infop info;
  size_t width; /* in pixels */
  int height;
  MwPainter *painter; /* for straight tiles in true colour */
  int depth;
  MwStamp *stamps;        /* of the current row of tiles */
  char *design;           /* as text, or the document of an imported map; or NULL */
  const guint8 **shapes;  /* the indices of its shaped stamps, */
  int *shaped;            /* and their columns */
  guint8 *indices;        /* a row of pixels, one byte each */
  guint8 *marked;         /* the same under the markers */
  guint8 *packed;         /* the same at the picture's depth */
  cairo_surface_t *piece; /* of a cell maze: a part of `band`, as it is painted */
  guint8 *band;           /* some rows of its pixels, four bytes each */
} Writer;

static void
write_bytes (png_structp png, png_bytep bytes, size_t count)
{
  Writer *writer = png_get_io_ptr (png);
  if (!g_output_stream_write_all (writer->stream, bytes, count, NULL, writer->export->cancellable,
                                  writer->error))
    png_longjmp (png, 1);
}

static void
flush_nothing (G_GNUC_UNUSED png_structp png)
{
}

static void
fail (png_structp png, const char *message)
{
  Writer *writer = png_get_error_ptr (png);
  mw_fail (writer->error, MW_ERROR_OUTPUT, _ ("The picture could not be made: %s."), message);
  png_longjmp (png, 1);
}

static void
add_text (const Writer *writer, char *key, char *text)
{
  int kind = g_str_is_ascii (text) ? PNG_TEXT_COMPRESSION_NONE : PNG_ITXT_COMPRESSION_NONE;
  png_text chunk = { .compression = kind, .key = key, .text = text };
  png_set_text (writer->png, writer->info, &chunk, 1);
}

static void
write_header (Writer *writer)
{
  const MwPngPalette *palette = writer->palette;
  const MwMap *map = writer->scene->map;
  png_color colours[G_N_ELEMENTS (palette->colours)];
  for (int i = 0; palette && i < palette->count; i++)
    colours[i] =
      (png_color){ palette->colours[i] >> 16, palette->colours[i] >> 8, palette->colours[i] };

  png_set_write_fn (writer->png, writer, write_bytes, flush_nothing);
  png_set_user_limits (writer->png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  png_set_IHDR (writer->png, writer->info, writer->width, writer->height, writer->depth,
                palette ? PNG_COLOR_TYPE_PALETTE : PNG_COLOR_TYPE_RGB_ALPHA, PNG_INTERLACE_NONE,
                PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  if (palette)
    png_set_PLTE (writer->png, writer->info, colours, palette->count);
  if (palette && palette->has_clear)
    png_set_tRNS (writer->png, writer->info, (png_byte[]){ 0 }, 1, NULL);
  if (writer->design)
    add_text (writer, map->recipe ? "Mazewright recipe" : "Mazewright document", writer->design);
  if (writer->design && map->corrected)
    add_text (writer, "Mazewright map", "corrected");
  if (writer->design && (palette ? writer->scene->look.show & MW_SHOW_INKED : !map->cells))
    add_text (writer, "Mazewright walls", palette ? "ink" : "drawn");
  MwLook kept = mw_export_kept_look (writer->export);
  if (writer->design
      || (!mw_look_equal (&kept, &MW_PLAIN_LOOK)
          && writer->export->options[MW_OPTION_AUDIENCE] == MW_AUDIENCE_MASTER)) {
    char *look = mw_look_to_string (&kept);
    add_text (writer, "Mazewright look", look);
    g_free (look);
  }
  /* Under the Up filter a repeated row is all zeros, which run-length coding makes short at once.
   * Hatching repeats along a row instead. */
  bool inked = writer->scene->look.show & MW_SHOW_INKED;
  png_set_filter (writer->png, 0, inked ? PNG_FILTER_NONE : PNG_FILTER_UP);
  png_set_compression_strategy (writer->png, inked ? Z_DEFAULT_STRATEGY : Z_RLE);
  png_set_compression_buffer_size (writer->png, 1 << 16);
  png_set_check_for_invalid_index (writer->png, 0);
  png_write_info (writer->png, writer->info);
}

/* With a constant @depth the inner loop unrolls and the outer one vectorises. */
static inline void
pack_at (const guint8 *restrict indices, size_t bytes, guint8 *restrict packed, int depth)
{
  for (size_t i = 0; i < bytes; i++) {
    guint8 byte = 0;
    for (int k = 0; k < 8 / depth; k++)
      byte |= indices[i * (8 / depth) + k] << (8 - depth * (k + 1));
    packed[i] = byte;
  }
}

static void
pack (Writer *writer, const guint8 *indices)
{
  size_t bytes = (writer->width * writer->depth + 7) / 8;
  if (writer->depth == 1)
    pack_at (indices, bytes, writer->packed, 1);
  else if (writer->depth == 2)
    pack_at (indices, bytes, writer->packed, 2);
  else if (writer->depth == 4)
    pack_at (indices, bytes, writer->packed, 4);
  else
    memcpy (writer->packed, indices, bytes);
}

/* Draws row @y of @marker, and lays it on `marked`. The middles of tiles keep their colours. */
static void
add_marker (Writer *writer, const MwFileMarker *marker, int y, double reach)
{
  const MwPngPalette *palette = writer->palette;
  int scale = palette->scale, left = (int) MAX ((marker->at.x - reach) * scale, 0);
  int count = (int) MIN ((marker->at.x + reach) * scale + 1, (double) writer->width) - left;
  cairo_surface_t *strip = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, count, 1);
  cairo_t *cr = cairo_create (strip);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_translate (cr, -left, -y);
  cairo_scale (cr, scale, scale);
  mw_file_marker_draw (cr, palette->scene, marker);
  cairo_destroy (cr);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (strip);
  for (int x = left; pixels && x < left + count; x++) {
    guint32 pixel = pixels[x - left];
    guint8 *index = &writer->marked[x];
    bool middle = abs (2 * (x % scale) + 1 - scale) < 2 && abs (2 * (y % scale) + 1 - scale) < 2;
    if (pixel >> 24 == 0xff)
      *index = mw_png_palette_nearest (palette, pixel);
    else if (pixel && !middle && (!palette->ruled || (x + 1) % scale < 2 || (y + 1) % scale < 2))
      *index = palette->tinted[marker - palette->markers][*index];
  }
  cairo_surface_destroy (strip);
}

/* The current row of pixels, which is row @y of the picture, with any marker that crosses it. */
static const guint8 *
add_markers (Writer *writer, int y)
{
  const guint8 *indices = writer->indices;
  for (size_t i = 0; i < G_N_ELEMENTS (writer->palette->markers); i++) {
    const MwFileMarker *marker = &writer->palette->markers[i];
    double reach = MAX (marker->tint / 2, 1);
    if (!marker->symbol || ABS ((y + 0.5) / writer->palette->scale - marker->at.y) > reach)
      continue;
    if (indices != writer->marked)
      indices = memcpy (writer->marked, indices, writer->width);
    add_marker (writer, marker, y, reach);
  }
  return indices;
}

static void
write_tile_row (Writer *writer, int y)
{
  const MwPngPalette *palette = writer->palette;
  const MwMap *map = palette->scene->map;
  size_t scale = palette->scale;
  int shaped = 0;
  mw_stamps_read (palette->scene, mw_map_pos (map, 0, y), map->width, writer->stamps);
  for (int x = 0; x < map->width; x++) {
    /* Eight pixels at a time; what spills over is covered by the next tile, or is the row's slack.
     */
    guint64 eight =
      palette->of_shade[writer->stamps[x].shade] * G_GUINT64_CONSTANT (0x0101010101010101);
    for (size_t k = 0; k < scale; k += 8)
      memcpy (writer->indices + x * scale + k, &eight, 8);
    if (mw_stamp_is_shaped (writer->stamps[x])) {
      writer->shapes[shaped] = g_hash_table_lookup (palette->shapes, &writer->stamps[x].key);
      writer->shaped[shaped++] = x;
    }
  }
  bool stale = true;
  for (size_t row = 0; row < scale; row++) {
    for (int i = 0; i < shaped; i++)
      memcpy (writer->indices + writer->shaped[i] * scale, writer->shapes[i] + row * scale, scale);
    const guint8 *indices = add_markers (writer, (int) (y * scale + row));
    if (stale || shaped || indices == writer->marked)
      pack (writer, indices);
    stale = indices == writer->marked;
    png_write_row (writer->png, writer->packed);
  }
}

static bool
write_rows (Writer *writer)
{
  int height = writer->palette->scene->map->height;
  write_header (writer);
  for (int y = 0; y < height; y++) {
    if (!mw_export_progress (writer->export, y, height, writer->error))
      return false;
    write_tile_row (writer, y);
  }
  png_write_end (writer->png, NULL);
  return true;
}

/* Cairo's colours are multiplied by their alpha, and PNG's are not. */
static void
copy_pixels (const guint32 *pixels, int count, guint8 *bytes)
{
  for (int x = 0; x < count; x++, bytes += 4) {
    guint32 pixel = pixels[x], alpha = bytes[3] = pixel >> 24;
    for (int channel = 0; channel < 3; channel++) {
      guint32 value = pixel >> (16 - 8 * channel) & 0xff;
      bytes[channel] = alpha == 0 || alpha == 0xff ? value : MIN (value * 0xff / alpha, 0xff);
    }
  }
}

/* A band is painted in pieces, because cairo's images are narrower than a PNG may be. */
static bool
write_cell_rows (Writer *writer)
{
  int scale = writer->export->options[MW_OPTION_SCALE], width = (int) writer->width;
  int height = writer->height;
  MwMeshArea margins = writer->scene->drawing.margins;
  int columns = cairo_image_surface_get_width (writer->piece),
      rows = cairo_image_surface_get_height (writer->piece);
  write_header (writer);
  for (int top = 0; top < height; top += rows) {
    if (!mw_export_progress (writer->export, top, height, writer->error))
      return false;
    for (int left = 0; left < width; left += columns) {
      MwView view = { columns, rows, scale, .x = (int) margins.left * scale - left,
                      .y = (int) margins.top * scale - top };
      MwCellPicture picture = { writer->scene, &view, writer->piece,
                                .clip = { 0, 0, columns, rows } };
      if (writer->scene->drawing.tiled)
        mw_painter_paint (writer->painter, writer->scene, &view, writer->piece);
      else
        mw_cells_paint_finely (&picture);
      cairo_t *cr = cairo_create (writer->piece);
      cairo_translate (cr, view.x, view.y);
      cairo_scale (cr, scale, scale);
      mw_file_markers_draw (cr, writer->scene, scale);
      mw_file_pictures_draw (cr, writer->scene);
      cairo_destroy (cr);
      for (int y = 0; y < rows; y++)
        copy_pixels (mw_cell_picture_row (&picture, y), MIN (columns, width - left),
                     writer->band + 4 * (y * writer->width + left));
    }
    for (int y = 0; y < MIN (rows, height - top); y++)
      png_write_row (writer->png, writer->band + 4 * writer->width * y);
  }
  png_write_end (writer->png, NULL);
  return true;
}

static bool
write_picture (Writer *writer)
{
  writer->png = png_create_write_struct (PNG_LIBPNG_VER_STRING, writer, fail, NULL);
  writer->info = png_create_info_struct (writer->png);
  if (!writer->info)
    return mw_fail (writer->error, MW_ERROR_MEMORY,
                    _ ("There is not enough memory to write the picture."));
  if (setjmp (png_jmpbuf (writer->png)))
    return false;
  return writer->palette ? write_rows (writer) : write_cell_rows (writer);
}

static bool
write_true_colour (const MwScene *scene, const MwExport *export, char *design,
                   GOutputStream *stream, GError **error)
{
  enum { PIECE_WIDTH = 2048, MOST_ROWS = 128, BAND_PIXELS = 1 << 22 };
  int scale = export->options[MW_OPTION_SCALE];
  MwMeshArea sheet = mw_drawing_sheet (&scene->drawing, scene->map);
  size_t width = (size_t) (sheet.right - sheet.left) * scale;
  int rows = CLAMP (BAND_PIXELS / width, 1, MOST_ROWS);
  g_autofree guint8 *band = mw_alloc_raw (width * rows, 4, error);
  if (!band)
    return false;
  g_autoptr (MwPainter) painter = mw_painter_new ();
  Writer writer = {
    .scene = scene,
    .export = export,
    .stream = stream,
    .error = error,
    .width = width,
    .height = (int) (sheet.bottom - sheet.top) * scale,
    .painter = painter,
    .depth = 8,
    .design = design,
    .piece = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, MIN (width, PIECE_WIDTH), rows),
    .band = band,
  };
  bool written = write_picture (&writer);
  png_destroy_write_struct (&writer.png, &writer.info);
  cairo_surface_destroy (writer.piece);
  return written;
}

/* Sets @text to what brings @map back whole, if its pixels would not. The players get nothing. */
static bool
describe (MwMap *map, const MwExport *export, char **text, GError **error)
{
  enum { MOST_TILES = 1 << 22 }; /* since a document is far larger than its picture */
  const int *on = export->options;
  bool drawn = on[MW_OPTION_ROUNDING] || on[MW_OPTION_WOBBLE] || on[MW_OPTION_START_PICTURE]
               || on[MW_OPTION_GOAL_PICTURE];
  *text = mw_map_design_text (map);
  if (map->recipe || on[MW_OPTION_AUDIENCE] != MW_AUDIENCE_MASTER
      || !(drawn || map->design || map->shaped || map->rooms->len || mw_map_has_symbols (map)))
    return true;
  if (map->width * map->height > MOST_TILES) {
    mw_export_warn (export, _ ("A picture of so large an imported map will open with its walls "
                               "alone. A document (.maze) keeps everything."));
    return true;
  }
  MwExport plain = mw_export_default ();
  g_autoptr (GBytes) bytes = mw_format_to_bytes (&mw_json_format, map, &plain, error);
  if (bytes)
    *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  return bytes != NULL;
}

static bool
write_png (MwMap *map, const MwExport *export, GOutputStream *stream, GError **error)
{
  enum { SLACK = 8 };
  int scale = export->options[MW_OPTION_SCALE];
  g_autoptr (MwScene) scene = mw_export_scene (map, export, error);
  g_autofree char *design = NULL;
  if (!scene || !describe (scene->map, export, &design, error))
    return false;
  if (!scene->drawing.tiled || scene->pictures[0].emblem || scene->pictures[1].emblem)
    return write_true_colour (scene, export, design, stream, error);
  g_auto (MwPngPalette) palette = { 0 };
  if (!mw_png_palette_init (&palette, scene, scale, export->cancellable, error))
    return false;

  size_t width = (size_t) map->width * scale;
  g_autofree guint8 *rows = mw_alloc (width + SLACK, 3, error);
  if (!rows)
    return false;
  g_autofree MwStamp *stamps = g_new (MwStamp, map->width);
  g_autofree const guint8 **shapes = g_new (const guint8 *, map->width);
  g_autofree int *shaped = g_new (int, map->width);
  Writer writer = {
    .scene = scene,
    .palette = &palette,
    .export = export,
    .stream = stream,
    .error = error,
    .width = width,
    .height = map->height * scale,
    .depth = mw_png_palette_depth (&palette),
    .stamps = stamps,
    .shapes = shapes,
    .shaped = shaped,
    .design = design,
    .indices = rows,
    .marked = rows + width + SLACK,
    .packed = rows + 2 * (width + SLACK),
  };
  bool written = write_picture (&writer);
  png_destroy_write_struct (&writer.png, &writer.info);
  return written;
}

const MwFormat mw_png_format = {
  .name = "png",
  .label = N_ ("PNG picture"),
  .extensions = { "png" },
  .options = MW_OPTION_BIT (MW_OPTION_SCALE) | MW_PICTURE_OPTIONS,
  .themed = true,
  .media_type = "image/png",
  .write = write_png,
  .recognises = mw_picture_recognises,
  .read = mw_picture_read,
};
