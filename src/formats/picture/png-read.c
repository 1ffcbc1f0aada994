/* PNG, read row by row, so that the picture is never in memory at four bytes a pixel. */
#include "formats/picture/pixels.h"

#include <png.h>

typedef struct {
  GBytes *bytes;
  size_t offset, file_size;
  png_structp png;
  png_infop info;
  guint8 *row;     /* at four bytes a pixel */
  guint8 *indices; /* of a palette picture: two rows as they are stored */
  guint8 palette[256][4];
  MwPngHeader *header;     /* what is wanted: this, */
  const MwPixelSink *sink; /* or the pixels */
  GError **error;
} Reader;

bool
mw_is_png (GBytes *bytes)
{
  return g_bytes_get_size (bytes) >= 4 && !png_sig_cmp (g_bytes_get_data (bytes, NULL), 0, 4);
}

static void
fail (png_structp png, const char *message)
{
  Reader *reader = png_get_error_ptr (png);
  mw_fail (reader->error, MW_ERROR_INPUT, _ ("The PNG picture is damaged: %s."), message);
  png_longjmp (png, 1);
}

static void
ignore_warning (G_GNUC_UNUSED png_structp png, G_GNUC_UNUSED const char *message)
{
}

static void
read_bytes (png_structp png, png_bytep into, size_t count)
{
  Reader *reader = png_get_io_ptr (png);
  const guint8 *from = g_bytes_get_region (reader->bytes, 1, reader->offset, count);
  if (!from)
    png_error (png, _ ("it is cut short"));
  memcpy (into, from, count);
  reader->offset += count;
}

static int
read_orientation (const Reader *reader)
{
  enum { TAG = 274, LAST = 8 };
  png_uint_32 size = 0;
  png_bytep data = NULL;
  png_get_eXIf_1 (reader->png, reader->info, &size, &data);
  g_autoptr (GBytes) exif = g_bytes_new_static (data, size);
  guint32 orientation = mw_tiff_field (exif, TAG);
  return orientation <= LAST ? (int) orientation : 0;
}

static bool
describe (const Reader *reader, int width, int height)
{
  enum { FIRST_ON_ITS_SIDE = 5 };
  int orientation = read_orientation (reader);
  png_textp texts;
  int count = png_get_text (reader->png, reader->info, &texts, NULL);
  *reader->header = (MwPngHeader){
    .width = orientation >= FIRST_ON_ITS_SIDE ? height : width,
    .height = orientation >= FIRST_ON_ITS_SIDE ? width : height,
    .orientation = orientation,
    .interlaced = png_get_interlace_type (reader->png, reader->info) != PNG_INTERLACE_NONE,
  };
  for (int i = 0; i < count && !reader->header->recipe; i++)
    if (g_str_equal (texts[i].key, "Mazewright recipe")
        || g_str_equal (texts[i].key, "Mazewright document"))
      reader->header->recipe = g_strdup (texts[i].text);
  for (int i = 0; i < count; i++) {
    if (g_str_equal (texts[i].key, "Mazewright look") && !reader->header->look)
      reader->header->look = g_strdup (texts[i].text);
    reader->header->drawn |=
      g_str_equal (texts[i].key, "Mazewright walls") && g_str_equal (texts[i].text, "drawn");
    reader->header->inked |=
      g_str_equal (texts[i].key, "Mazewright walls") && g_str_equal (texts[i].text, "ink");
    reader->header->corrected |=
      g_str_equal (texts[i].key, "Mazewright map") && g_str_equal (texts[i].text, "corrected");
  }
  return true;
}

static void
prepare_palette (Reader *reader)
{
  png_colorp colours = NULL;
  png_bytep alphas = NULL;
  int count = 0, alpha_count = 0;
  png_get_PLTE (reader->png, reader->info, &colours, &count);
  png_get_tRNS (reader->png, reader->info, &alphas, &alpha_count, NULL);
  for (int i = 0; i < count; i++) {
    guint8 alpha = i < alpha_count ? alphas[i] : 0xff;
    memcpy (reader->palette[i],
            (guint8[]){ colours[i].red, colours[i].green, colours[i].blue, alpha }, 4);
  }
  png_set_check_for_invalid_index (reader->png, 0);
  reader->indices = g_malloc0_n (png_get_rowbytes (reader->png, reader->info), 2);
}

static void
prepare_colours (Reader *reader)
{
  png_set_expand (reader->png);
  png_set_strip_16 (reader->png);
  png_set_gray_to_rgb (reader->png);
  png_set_add_alpha (reader->png, 0xff, PNG_FILLER_AFTER);
}

/* Most rows of a map repeat the one above, and libpng would expand each of them again. */
static void
read_palette_row (Reader *reader, size_t width, int y)
{
  size_t size = png_get_rowbytes (reader->png, reader->info);
  guint8 *indices = reader->indices + y % 2 * size, *row = reader->row;
  png_read_row (reader->png, indices, NULL);
  if (!reader->sink->row || (y > 0 && memcmp (reader->indices, reader->indices + size, size) == 0))
    return;
  size_t depth = png_get_bit_depth (reader->png, reader->info);
  for (size_t x = 0, bit = 0; x < width; x++, bit += depth) {
    int index = indices[bit / 8] >> (8 - depth - bit % 8) & ((1 << depth) - 1);
    memcpy (row + 4 * x, reader->palette[index], 4);
  }
}

static bool
read_rows (Reader *reader, int width, int height)
{
  const MwPixelSink *sink = reader->sink;
  if (sink->begin && !sink->begin (sink->data, width, height, reader->error))
    return false;
  if (png_get_color_type (reader->png, reader->info) == PNG_COLOR_TYPE_PALETTE)
    prepare_palette (reader);
  else
    prepare_colours (reader);
  png_read_update_info (reader->png, reader->info);
  reader->row = mw_alloc (width, 4, reader->error);
  for (int y = 0; reader->row && y < height; y++) {
    if (reader->indices)
      read_palette_row (reader, width, y);
    else
      png_read_row (reader->png, reader->row, NULL);
    if (g_cancellable_set_error_if_cancelled (sink->cancellable, reader->error)
        || (sink->row && !sink->row (sink->data, y, reader->row, reader->error)))
      return false;
  }
  return reader->row != NULL;
}

static bool
read_picture (Reader *reader)
{
  enum { BEST_DEFLATE_RATIO = 1032, MOST_TEXTS = 64, LONGEST_TEXT = 1 << 20 };
  png_set_read_fn (reader->png, reader, read_bytes);
  png_set_user_limits (reader->png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  png_set_chunk_cache_max (reader->png, MOST_TEXTS);
  png_set_chunk_malloc_max (reader->png, MAX (LONGEST_TEXT, reader->file_size));
  png_read_info (reader->png, reader->info);
  int width = (int) png_get_image_width (reader->png, reader->info);
  int height = (int) png_get_image_height (reader->png, reader->info);
  if (png_get_rowbytes (reader->png, reader->info)
      > reader->file_size * BEST_DEFLATE_RATIO / height)
    return mw_picture_fail_short (width, height, reader->error);
  return reader->sink ? read_rows (reader, width, height) : describe (reader, width, height);
}

static bool
read_or_jump (Reader *reader)
{
  if (setjmp (png_jmpbuf (reader->png)))
    return false;
  return read_picture (reader);
}

static bool
run_reader (Reader *reader)
{
  reader->png = png_create_read_struct (PNG_LIBPNG_VER_STRING, reader, fail, ignore_warning);
  reader->info = png_create_info_struct (reader->png);
  bool read = reader->info ? read_or_jump (reader)
                           : mw_fail (reader->error, MW_ERROR_MEMORY,
                                      _ ("There is not enough memory for the picture."));
  png_destroy_read_struct (&reader->png, &reader->info, NULL);
  g_free (reader->row);
  g_free (reader->indices);
  return read;
}

/* The file's signature and the chunks that describe it, wherever they stand, and then an empty
 * chunk of pixels. libpng would reach a text after the pixels only by decoding them all. NULL if a
 * chunk reaches beyond the file, since libpng allocates the length that a text claims. */
static GBytes *
without_pixels (GBytes *bytes)
{
  enum { SIGNATURE = 8, LENGTH = 4, NAME = 4, CHECKSUM = 4 };
  static const char *const wanted[] = { "IHDR", "PLTE", "tEXt", "zTXt", "iTXt", "eXIf" };
  size_t size, at = SIGNATURE;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  if (size < SIGNATURE)
    return NULL;
  g_autoptr (GByteArray) kept = g_byte_array_append (g_byte_array_new (), data, SIGNATURE);
  while (at + LENGTH + NAME <= size && memcmp (data + at + LENGTH, "IEND", NAME) != 0) {
    size_t length = (size_t) png_get_uint_32 (data + at) + LENGTH + NAME + CHECKSUM;
    if (length > size - at)
      return NULL;
    for (size_t i = 0; i < G_N_ELEMENTS (wanted); i++)
      if (memcmp (data + at + LENGTH, wanted[i], NAME) == 0)
        g_byte_array_append (kept, data + at, length);
    at += length;
  }
  g_byte_array_append (kept, (const guint8 *) "\0\0\0\0IDAT", LENGTH + NAME);
  return g_byte_array_free_to_bytes (g_steal_pointer (&kept));
}

bool
mw_png_read_header (GBytes *bytes, MwPngHeader *header, GError **error)
{
  g_autoptr (GBytes) head = without_pixels (bytes);
  if (!head)
    return mw_fail (error, MW_ERROR_INPUT, _ ("The PNG picture is damaged: %s."),
                    _ ("it is cut short"));
  return run_reader (&(Reader){
    .bytes = head, .file_size = g_bytes_get_size (bytes), .header = header, .error = error });
}

bool
mw_png_decode (GBytes *bytes, const MwPixelSink *sink, GError **error)
{
  MwPngHeader header = { 0 };
  if (!mw_png_read_header (bytes, &header, error))
    return false;
  g_clear_pointer (&header.recipe, g_free);
  g_clear_pointer (&header.look, g_free);
  /* The top row of an interlaced or turned picture is not whole before the end of the file. */
  if (header.interlaced || header.orientation > 1)
    return mw_pixbuf_decode (bytes, &header, sink, error);
  return run_reader (&(Reader){
    .bytes = bytes, .file_size = g_bytes_get_size (bytes), .sink = sink, .error = error });
}
