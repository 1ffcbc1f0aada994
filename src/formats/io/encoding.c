#include "formats/io/encoding.h"

#include "core/memory.h"

enum { BLOCK_SIZE = 4096, DOS_FULL_BLOCK = 0xdb, DOS_END_OF_FILE = 0x1a };

bool
mw_encoding_is_ascii (const guint8 *data, size_t size)
{
  guint8 bits = 0;
  for (size_t i = 0; i < size; i++)
    bits |= data[i];
  return bits < 0x80;
}

/* Whether there is a control character or, with @high_bit, any byte beyond ASCII. The inner loop
 * has no exit, so that it vectorises. */
static bool
has_unusual (const guint8 *data, size_t size, guint8 high_bit)
{
  guint8 found = 0;
  for (size_t at = 0; at < size && !found; at += BLOCK_SIZE)
    for (size_t i = at, end = MIN (at + BLOCK_SIZE, size); i < end; i++)
      found |= ((data[i] < ' ') & ((guint8) (data[i] - '\t') > '\r' - '\t')) | (data[i] & high_bit);
  return found;
}

/* UTF-16 or UTF-32, by the byte-order mark or by where the first characters have their zeros. */
static const char *
wide_encoding (const guint8 *data, size_t size)
{
  if (size < 4)
    return NULL;
  if (!data[0] && !data[1])
    return data[3] ? "UTF-32BE" : NULL;
  if (!data[2] && !data[3])
    return "UTF-32LE";
  if ((data[0] == 0xff && data[1] == 0xfe) || (!data[1] && !data[3]))
    return "UTF-16LE";
  if ((data[0] == 0xfe && data[1] == 0xff) || (!data[0] && !data[2]))
    return "UTF-16BE";
  return NULL;
}

static GBytes *
fail_binary (GError **error)
{
  mw_fail (error, MW_ERROR_INPUT,
           _ ("The file holds binary data that is neither a known kind of picture nor text."));
  return NULL;
}

/* Into memory of our own, because g_convert() aborts when there is too little. */
static GBytes *
convert (const guint8 *data, size_t size, const char *encoding, GError **error)
{
  size_t capacity = 3 * size, room = capacity;
  g_autofree char *text = mw_alloc_raw (capacity, 1, error);
  if (!text)
    return NULL;
  char *from = (char *) data, *to = text;
  GIConv converter = g_iconv_open ("UTF-8", encoding);
  if (converter == (GIConv) -1) {
    mw_fail (error, MW_ERROR_INPUT, _ ("This system cannot read %s text. Save it as UTF-8."),
             encoding);
    return NULL;
  }
  g_iconv (converter, &from, &size, &to, &room);
  g_iconv_close (converter);
  if (size > 0 && size < 4) {
    mw_fail (error, MW_ERROR_INPUT, _ ("The text is cut short in the middle of a character."));
    return NULL;
  }
  return size > 0 ? fail_binary (error)
                  : g_bytes_new_take (g_steal_pointer (&text), capacity - room);
}

/* Text that is not UTF-8 is taken as DOS's if it has that code page's full block, and else as
 * Windows's. */
static GBytes *
to_utf8 (GBytes *bytes, GError **error)
{
  size_t size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  const char *encoding = wide_encoding (data, size);
  if (encoding)
    return convert (data, size, encoding, error);
  if (g_utf8_validate_len ((const char *) data, size, NULL))
    return g_bytes_ref (bytes);
  if (has_unusual (data, size - 1, 0))
    return fail_binary (error);
  const char *end;
  g_utf8_validate_len ((const char *) data, size, &end);
  if (end + 3 > (const char *) data + size && !mw_encoding_is_ascii (data, end - (char *) data)) {
    mw_fail (error, MW_ERROR_INPUT, _ ("The text is cut short in the middle of a character."));
    return NULL;
  }
  return convert (data, size, memchr (data, DOS_FULL_BLOCK, size) ? "CP437" : "CP1252", error);
}

GBytes *
mw_encoding_decode (GBytes *bytes, GError **error)
{
  if (!has_unusual (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), 0x80))
    return g_bytes_ref (bytes);
  g_autoptr (GBytes) text = to_utf8 (bytes, error);
  if (!text)
    return NULL;
  size_t size, first = 0;
  const guint8 *data = g_bytes_get_data (text, &size);
  while (size - first >= 3 && memcmp (data + first, "\xef\xbb\xbf", 3) == 0)
    first += 3;
  if (size > first && data[size - 1] == DOS_END_OF_FILE)
    size--;
  if (has_unusual (data, size, 0))
    return fail_binary (error);
  return g_bytes_new_from_bytes (text, first, size - first);
}
