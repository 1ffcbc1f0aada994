#include "formats/picture-damage.h"

/* Skips the segments before the pixels, since a thumbnail among them has an end of its own. */
static bool
jpeg_has_end (GBytes *bytes)
{
  enum { MARKER = 0xff, SCAN = 0xda, END = 0xd9 };
  size_t size, at = 2;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  while (at + 4 <= size && data[at] == MARKER && data[at + 1] != SCAN)
    at += data[at + 1] == MARKER ? 1 : 2 + data[at + 2] * 256 + data[at + 3];
  while (at + 2 <= size && (data[at] != MARKER || data[at + 1] != END))
    at++;
  return at + 2 <= size;
}

/* Four bytes, the least first; 0 beyond the end. */
static guint32
number_at (GBytes *bytes, size_t offset)
{
  guint32 number = 0;
  const void *place = g_bytes_get_region (bytes, 1, offset, sizeof number);
  if (place)
    memcpy (&number, place, sizeof number);
  return GUINT32_FROM_LE (number);
}

/* The BMP loader allocates for whatever is claimed to lie before the pixels. */
static bool
bmp_reaches_pixels (GBytes *bytes)
{
  enum { PIXELS_AT = 10, HEADER_SIZE = 14, COLOUR_COUNT = 46, OLD_HEADER = 12 };
  size_t size = g_bytes_get_size (bytes);
  return number_at (bytes, PIXELS_AT) <= size
         && (number_at (bytes, HEADER_SIZE) == OLD_HEADER
             || number_at (bytes, COLOUR_COUNT) <= size);
}

static size_t
gif_palette_size (guint8 flags)
{
  return flags & 0x80 ? 6 << (flags & 7) : 0;
}

/* The GIF loader reports only the size of the whole, and believes that of each frame. */
static bool
gif_frames_fit (GBytes *bytes)
{
  enum { SIZE_AT = 6, FLAGS_AT = 10, HEADER = 13 };
  enum { FRAME_SIZE_AT = 5, FRAME_FLAGS_AT = 9, FRAME_HEADER = 11 };
  size_t size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  if (size < HEADER)
    return false;
  guint32 whole = number_at (bytes, SIZE_AT);
  size_t at = HEADER + gif_palette_size (data[FLAGS_AT]);
  while (at + FRAME_HEADER <= size && data[at] != ';') {
    if (data[at] == ',') {
      guint32 frame = number_at (bytes, at + FRAME_SIZE_AT);
      guint32 width = frame & 0xffff, height = frame >> 16;
      if (width == 0 || height == 0 || width > (whole & 0xffff) || height > whole >> 16)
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

bool
mw_picture_is_damaged (GBytes *bytes, const char *type)
{
  return (g_str_equal (type, "jpeg") && !jpeg_has_end (bytes))
         || (g_str_equal (type, "bmp") && !bmp_reaches_pixels (bytes))
         || (g_str_equal (type, "gif") && !gif_frames_fit (bytes));
}
