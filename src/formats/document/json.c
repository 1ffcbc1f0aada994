#include "formats/document/json.h"

#include "core/encoding.h"

enum { SIGNATURE_WITHIN = 256 };

/* An object with a name in it, which a program's array of rows, also in braces, is not; or our
 * signature after something stray, so that the message points at that. */
static bool
recognises_json (GBytes *text)
{
  size_t size, at = 0;
  const char *data = g_bytes_get_data (text, &size);
  if (g_strstr_len (data, MIN (size, SIGNATURE_WITHIN), "\"mazewright\""))
    return true;
  char tokens[2] = { 0 };
  for (int count = 0; count < 2 && at < size; at++)
    if (!g_ascii_isspace (data[at]))
      tokens[count++] = data[at];
  return tokens[0] == '{' && (tokens[1] == '"' || tokens[1] == '}' || !tokens[1]);
}

bool
mw_json_is_ours (MwJson format)
{
  char name[sizeof "mazewright"];
  return mw_json_string (format, name, sizeof name) >= 0
         && g_ascii_strcasecmp (name, "mazewright") == 0;
}

bool
mw_json_is_document (GBytes *bytes)
{
  g_autoptr (GBytes) text = mw_encoding_decode (bytes, NULL);
  MwJson format = NULL;
  if (text)
    mw_json_members (mw_json_check (text, NULL), (const char *[]){ "format" }, 1, &format);
  return mw_json_is_ours (format);
}

const MwFormat mw_json_format = {
  .name = "json",
  .label = N_ ("Mazewright document"),
  .extensions = { "maze", "json" },
  .options = MW_LOOK_OPTIONS,
  .media_type = "text/plain",
  .write = mw_json_write,
  .reads_text = true,
  .recognises = recognises_json,
  .read = mw_json_read,
};
