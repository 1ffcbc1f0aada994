#include "core/runs.h"

static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

char *
mw_runs_write (const guint8 *values, size_t count)
{
  GString *text = g_string_new (NULL);
  for (size_t first = 0, end = 0; first < count; first = end) {
    while (end < count && values[end] == values[first])
      end++;
    g_assert (values[first] < sizeof letters - 1);
    if (end - first > 1)
      g_string_append_printf (text, "%zu", end - first);
    g_string_append_c (text, letters[values[first]]);
  }
  return g_string_free (text, FALSE);
}

bool
mw_runs_read (const char *text, guint8 *values, size_t count)
{
  while (*text) {
    char *end = (char *) text;
    guint64 run = g_ascii_isdigit (*text) ? g_ascii_strtoull (text, &end, 10) : 1;
    if (run > count || !g_ascii_isalpha (*end))
      return false;
    memset (values, (int) (strchr (letters, *end) - letters), run);
    values += run;
    count -= run;
    text = end + 1;
  }
  return count == 0;
}
