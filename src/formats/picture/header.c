#include "formats/picture/header.h"

/* A number of @length bytes; 0 beyond the end. */
static guint32
number_at (GBytes *bytes, size_t offset, int length, bool big_endian)
{
  const guint8 *place = g_bytes_get_region (bytes, 1, offset, length);
  guint32 number = 0;
  for (int i = 0; place && i < length; i++)
    number = number << 8 | place[big_endian ? i : length - 1 - i];
  return number;
}

static guint32
little (GBytes *bytes, size_t offset, int length)
{
  return number_at (bytes, offset, length, false);
}

/* Walks the segments before the pixels, since a thumbnail among them has a size and an end of its
 * own. The loader takes a file with no end for a whole one. */
static bool
jpeg_size (GBytes *bytes, MwPictureSize *claim)
{
  enum { MARKER = 0xff, SCAN = 0xda, END = 0xd9, FIRST_RESTART = 0xd0 };
  enum { FIRST_FRAME = 0xc0, LAST_FRAME = 0xcf, HUFFMAN = 0xc4, ARITHMETIC = 0xcc };
  size_t size, at = 2;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  while (at + 4 <= size && (data[at] != MARKER || data[at + 1] != SCAN)) {
    int kind = data[at + 1];
    if (data[at] != MARKER || kind == MARKER || kind < FIRST_FRAME
        || (kind >= FIRST_RESTART && kind <= END)) {
      at++; /* a stray byte, or a marker with no segment */
      continue;
    }
    if (kind <= LAST_FRAME && kind != HUFFMAN && kind != ARITHMETIC && !claim->width)
      *claim =
        (MwPictureSize){ number_at (bytes, at + 7, 2, true), number_at (bytes, at + 5, 2, true) };
    at += 2 + number_at (bytes, at + 2, 2, true);
  }
  while (at + 2 <= size && (data[at] != MARKER || data[at + 1] != END))
    at++;
  return at + 2 <= size;
}

/* The BMP loader also allocates for whatever is claimed to lie before the pixels. */
static bool
bmp_size (GBytes *bytes, MwPictureSize *claim)
{
  enum { PIXELS_AT = 10, HEADER_SIZE = 14, SIZE_AT = 18, COLOUR_COUNT = 46, OLD_HEADER = 12 };
  size_t size = g_bytes_get_size (bytes);
  bool old = little (bytes, HEADER_SIZE, 4) == OLD_HEADER;
  int length = old ? 2 : 4;
  claim->width = little (bytes, SIZE_AT, length);
  claim->height = llabs ((gint32) little (bytes, SIZE_AT + length, length)); /* < 0 is top down */
  return little (bytes, PIXELS_AT, 4) <= size && (old || little (bytes, COLOUR_COUNT, 4) <= size);
}

static size_t
gif_palette_size (guint8 flags)
{
  return flags & 0x80 ? 6 << (flags & 7) : 0;
}

/* The GIF loader reports only the size of the whole, and believes that of each frame. */
static bool
gif_size (GBytes *bytes, MwPictureSize *whole)
{
  enum { SIZE_AT = 6, FLAGS_AT = 10, HEADER = 13 };
  enum { FRAME_SIZE_AT = 5, FRAME_FLAGS_AT = 9, FRAME_HEADER = 11 };
  size_t size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  if (size < HEADER)
    return false;
  *whole = (MwPictureSize){ little (bytes, SIZE_AT, 2), little (bytes, SIZE_AT + 2, 2) };
  size_t at = HEADER + gif_palette_size (data[FLAGS_AT]);
  while (at + FRAME_HEADER <= size && data[at] != ';') {
    if (data[at] == ',') {
      guint32 width = little (bytes, at + FRAME_SIZE_AT, 2);
      guint32 height = little (bytes, at + FRAME_SIZE_AT + 2, 2);
      if (width == 0 || height == 0 || width > whole->width || height > whole->height)
        return false;
      at += FRAME_HEADER + gif_palette_size (data[at + FRAME_FLAGS_AT]);
    } else if (data[at] == '!') {
      at += 2;
    } else {
      at++; /* the loader passes over stray bytes */
      continue;
    }
    while (at < size && data[at] > 0)
      at += 1 + data[at];
    at++;
  }
  return true;
}

guint32
mw_tiff_field (GBytes *bytes, int tag)
{
  enum { DIRECTORY_AT = 4, ENTRY = 12, TYPE_AT = 2, VALUE_AT = 8, SHORT = 3, LONG = 4 };
  bool big = little (bytes, 0, 1) == 'M';
  size_t directory = number_at (bytes, DIRECTORY_AT, 4, big);
  for (size_t i = 0, count = number_at (bytes, directory, 2, big); i < count; i++) {
    size_t at = directory + 2 + i * ENTRY;
    guint32 type = number_at (bytes, at + TYPE_AT, 2, big);
    if (number_at (bytes, at, 2, big) == (guint32) tag)
      return type == SHORT || type == LONG
               ? number_at (bytes, at + VALUE_AT, type == SHORT ? 2 : 4, big)
               : 0;
  }
  return 0;
}

static bool
tiff_size (GBytes *bytes, MwPictureSize *claim)
{
  enum { WIDTH = 256, HEIGHT = 257 };
  *claim = (MwPictureSize){ mw_tiff_field (bytes, WIDTH), mw_tiff_field (bytes, HEIGHT) };
  return true;
}

/* The first chunk is "VP8X" (extended), "VP8L" (lossless) or "VP8 " (lossy). */
static bool
webp_size (GBytes *bytes, MwPictureSize *claim)
{
  enum { KIND_AT = 15, EXTENDED_AT = 24, LOSSLESS_AT = 21, LOSSY_AT = 26, BITS = 14 };
  guint32 kind = little (bytes, KIND_AT, 1), mask = (1 << BITS) - 1;
  guint32 both = little (bytes, kind == 'L' ? LOSSLESS_AT : LOSSY_AT, 4);
  if (kind == 'X')
    *claim =
      (MwPictureSize){ little (bytes, EXTENDED_AT, 3) + 1, little (bytes, EXTENDED_AT + 3, 3) + 1 };
  else if (kind == 'L')
    *claim = (MwPictureSize){ (both & mask) + 1, (both >> BITS & mask) + 1 };
  else
    *claim = (MwPictureSize){ both & mask, both >> 16 & mask };
  return true;
}

/* The next number of a PNM header, after any white space and comments; or 0. */
static gint64
pnm_number (GBytes *bytes, size_t *at)
{
  size_t size;
  const char *data = g_bytes_get_data (bytes, &size);
  for (bool comment = false;
       *at < size && (comment || data[*at] == '#' || g_ascii_isspace (data[*at])); ++*at)
    comment = data[*at] == '#' || (comment && data[*at] != '\n');
  gint64 number = 0;
  for (; *at < size && g_ascii_isdigit (data[*at]); ++*at)
    number = MIN (10 * number + data[*at] - '0', G_MAXINT);
  return number;
}

static bool
pnm_size (GBytes *bytes, MwPictureSize *claim)
{
  size_t at = 2;
  claim->width = pnm_number (bytes, &at);
  claim->height = pnm_number (bytes, &at);
  return true;
}

typedef struct {
  const char *type;
  const char *signature; /* ? stands for any byte, # for 1 to 6, and _ for white space */
  size_t length;
  bool (*read_size) (GBytes *bytes, MwPictureSize *claim);
} FileKind;

static bool
matches (char wanted, char found)
{
  return wanted == '#'   ? found >= '1' && found <= '6'
         : wanted == '_' ? g_ascii_isspace (found)
                         : wanted == '?' || wanted == found;
}

static const FileKind *
kind_of (GBytes *bytes)
{
  static const FileKind kinds[] = {
    { "jpeg", "\xff\xd8\xff", 3, jpeg_size },
    { "gif", "GIF8?a", 6, gif_size },
    { "bmp", "BM?????????????\0\0\0", 18, bmp_size },
    { "tiff", "II*\0", 4, tiff_size },
    { "tiff", "MM\0*", 4, tiff_size },
    { "webp", "RIFF????WEBP", 12, webp_size },
    { "pnm", "P#_", 3, pnm_size },
  };
  size_t size;
  const char *data = g_bytes_get_data (bytes, &size);
  for (const FileKind *kind = kinds; kind < kinds + G_N_ELEMENTS (kinds); kind++) {
    size_t same = 0;
    while (same < MIN (size, kind->length) && matches (kind->signature[same], data[same]))
      same++;
    if (same == kind->length)
      return kind;
  }
  return NULL;
}

const char *
mw_pixbuf_type (GBytes *bytes)
{
  const FileKind *kind = kind_of (bytes);
  return kind ? kind->type : NULL;
}

bool
mw_pixbuf_claimed_size (GBytes *bytes, MwPictureSize *size)
{
  *size = (MwPictureSize){ 0 };
  const FileKind *kind = kind_of (bytes);
  return kind && kind->read_size (bytes, size) && size->width > 0 && size->height > 0
         && MAX (size->width, size->height) <= G_MAXINT;
}

size_t
mw_pixbuf_spare_byte (GBytes *bytes)
{
  enum { CR_LF = '\r' | '\n' << 8 };
  if (g_strcmp0 (mw_pixbuf_type (bytes), "pnm") != 0 || little (bytes, 2, 2) != CR_LF)
    return 0;
  size_t at = 2;
  guint32 kind = little (bytes, 1, 1);
  for (int numbers = kind == '1' || kind == '4' ? 2 : 3; numbers > 0; numbers--)
    pnm_number (bytes, &at);
  return little (bytes, at, 2) == CR_LF ? at : 0;
}
