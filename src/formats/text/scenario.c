/* A row is bucket, map, width, height, start x and y, goal x and y, and length. A map's name may
 * hold spaces, so the numbers are counted from the end. */
#include "formats/text/scenario.h"

#include "core/encoding.h"
#include "core/words.h"

#include <math.h>

enum { WIDTH, HEIGHT, FROM_X, FROM_Y, TO_X, TO_Y, NUMBERS, FIELDS = NUMBERS + 3 };

/* Commas part the fields only where nothing else does, since a length may have a decimal comma. */
static GStrv
split_fields (const char *line)
{
  const char *separators = strchr (line, '\t') ? "\t\"" : strchr (line, ';') ? ";\"" : " \"";
  for (;; separators = " ,\"") {
    GStrv fields = g_strsplit_set (line, separators, -1);
    int count = 0;
    bool stray_comma = false;
    for (int i = 0; fields[i]; i++) {
      char *field = g_strstrip (g_steal_pointer (&fields[i]));
      stray_comma |= g_str_has_suffix (field, ",");
      if (*field)
        fields[count++] = field;
      else
        g_free (field);
    }
    if ((count >= FIELDS && !stray_comma) || strchr (separators, ','))
      return fields;
    g_strfreev (fields);
  }
}

static bool
find_tile (const MwMap *map, int x, int y, MwPos *pos, GError **error)
{
  if (!mw_map_contains (map, x, y))
    return mw_fail (error, MW_ERROR_INPUT,
                    _ ("The point %d,%d is off the map, which ends at %d,%d."), x, y,
                    map->width - 1, map->height - 1);
  *pos = mw_map_pos (map, x, y);
  return mw_map_is_open (map, *pos)
         || mw_fail (error, MW_ERROR_INPUT, _ ("The point %d,%d is in a wall."), x, y);
}

static bool
read_trip (char **fields, const MwMap *map, MwTrip *trip, GError **error)
{
  int count = (int) g_strv_length (fields), numbers[NUMBERS];
  if (count < FIELDS)
    return mw_fail (error, MW_ERROR_INPUT,
                    _ ("A row needs %d values, not %d: bucket, map, width, height, start x and y, "
                       "goal x and y, and length."),
                    FIELDS, count);
  for (int i = 0; i < NUMBERS; i++) {
    const char *field = fields[count - 1 - NUMBERS + i];
    char *end;
    double number = g_ascii_strtod (field, &end);
    if (*end || number != floor (number) || fabs (number) > G_MAXINT) {
      g_autofree char *shown = mw_excerpt (field);
      return mw_fail (error, MW_ERROR_INPUT, _ ("“%s” is not a whole number of tiles."), shown);
    }
    numbers[i] = (int) number;
  }
  if (numbers[WIDTH] != map->width || numbers[HEIGHT] != map->height)
    return mw_fail (error, MW_ERROR_INPUT,
                    _ ("The scenario is for a map of %d by %d tiles, but this one is %d by %d."),
                    numbers[WIDTH], numbers[HEIGHT], map->width, map->height);
  return find_tile (map, numbers[FROM_X], numbers[FROM_Y], &trip->from, error)
         && find_tile (map, numbers[TO_X], numbers[TO_Y], &trip->to, error);
}

static bool
check_version (const char *text, GError **error)
{
  g_autofree char *shown = mw_excerpt (text);
  return g_ascii_strtod (text + strcspn (text, "0123456789"), NULL) == 1
         || mw_fail (error, MW_ERROR_INPUT, _ ("Only “version 1” can be read, not “%s”."), shown);
}

static bool
read_line (char *text, int number, const MwMap *map, GArray *trips, GError **error)
{
  const char *word = text + strspn (text, " \t,;\"");
  if (*word == '#' || !strpbrk (word, "0123456789")) /* a comment, a heading or nothing */
    return true;
  if (g_ascii_strncasecmp (word, "version", strlen ("version")) == 0)
    return check_version (word, error);
  g_auto (GStrv) fields = split_fields (text);
  MwTrip trip = { .line = number };
  if (!read_trip (fields, map, &trip, error))
    return false;
  g_array_append_val (trips, trip);
  return true;
}

GArray *
mw_scenario_read (GBytes *bytes, const MwMap *map, GError **error)
{
  enum { LONGEST_LINE = 4096 };
  g_autoptr (GBytes) decoded = mw_encoding_decode (bytes, error);
  if (!decoded)
    return NULL;
  size_t size;
  const char *text = g_bytes_get_data (decoded, &size);
  g_autoptr (GArray) trips = g_array_new (FALSE, FALSE, sizeof (MwTrip));
  int number = 1;
  for (size_t at = 0, end; at < size; at = end + 1, number++) {
    for (end = at; end < size && text[end] != '\n' && text[end] != '\r';)
      end++;
    g_autofree char *line = end - at <= LONGEST_LINE ? g_strndup (text + at, end - at) : NULL;
    if (line ? !read_line (line, number, map, trips, error)
             : !mw_fail (error, MW_ERROR_INPUT, _ ("It is too long to be a scenario’s row."))) {
      g_prefix_error (error, _ ("Line %d: "), number);
      return NULL;
    }
    end += end + 1 < size && text[end] == '\r' && text[end + 1] == '\n';
  }
  if (trips->len > 0)
    return g_steal_pointer (&trips);
  mw_fail (error, MW_ERROR_INPUT, _ ("The scenario has no rows."));
  return NULL;
}
