#include "core/encoding.h"

GBytes *
mw_encoding_decode (GBytes *bytes, GError **error)
{
  size_t size;
  const char *data = g_bytes_get_data (bytes, &size);
  if (size > 0 && !g_utf8_validate_len (data, size, NULL)) {
    mw_fail (error, MW_ERROR_INPUT,
             _ ("The file is not UTF-8 text. If it is text, save it again with the encoding set to "
                "UTF-8."));
    return NULL;
  }
  size_t mark = size >= 3 && memcmp (data, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
  return g_bytes_new_from_bytes (bytes, mark, size - mark);
}
