#include "render/theme.h"

#include "core/data.h"
#include "core/words.h"

static const struct {
  const char *name, *label;
} inks[MW_INK_COUNT] = {
  { "wall", N_ ("Walls") },
  { "path", N_ ("Paths") },
  { "room", N_ ("Rooms") },
  { "start", N_ ("Start") },
  { "goal", N_ ("Goal") },
  { "player", N_ ("Your point") },
  { "solution", N_ ("Solution") },
  { "farthest", N_ ("Farthest tile") },
  { "dead-end", N_ ("Dead ends") },
  { "door", N_ ("Doors") },
  { "heat-near", N_ ("Heat map, near") },
  { "heat-middle", N_ ("Heat map, midway") },
  { "heat-far", N_ ("Heat map, far") },
};

const char *
mw_ink_label (MwInk ink)
{
  return _ (inks[ink].label);
}

GStrv
mw_theme_names (void)
{
  g_autoptr (GKeyFile) file = mw_data_key_file ("themes.ini");
  return g_key_file_get_groups (file, NULL);
}

char *
mw_theme_label (const char *name)
{
  g_autoptr (GKeyFile) file = mw_data_key_file ("themes.ini");
  g_autofree char *label = g_key_file_get_string (file, name, "Name", NULL);
  return g_strdup (_ (label));
}

static bool
parse_colour (const char *text, MwColour *colour, GError **error)
{
  guint64 value;
  if (text[0] != '#' || strlen (text) != 7
      || !g_ascii_string_to_unsigned (text + 1, 16, 0, 0xffffff, &value, NULL)) {
    g_autofree char *shown = mw_excerpt (text);
    return mw_fail (error, MW_ERROR_USAGE, _ ("A colour is written like #1c71d8, not “%s”."),
                    shown);
  }
  *colour = value;
  return true;
}

static bool
load_built_in (const char *name, MwTheme *theme, GError **error)
{
  g_autoptr (GKeyFile) file = mw_data_key_file ("themes.ini");
  if (!g_key_file_has_group (file, name)) {
    g_auto (GStrv) names = g_key_file_get_groups (file, NULL);
    return mw_fail_unknown (error, _ ("theme"), name, (const char *const *) names);
  }
  for (int ink = 0; ink < MW_INK_COUNT; ink++) {
    g_autofree char *text = g_key_file_get_string (file, name, inks[ink].name, error);
    if (!text || !parse_colour (text, &theme->inks[ink], error))
      return false;
  }
  return true;
}

static bool
parse_override (char *pair, MwTheme *theme, GError **error)
{
  char *value = pair + strcspn (pair, "=");
  if (*value)
    *value++ = '\0';
  const char *names[MW_INK_COUNT + 1] = { NULL };
  for (int ink = 0; ink < MW_INK_COUNT; ink++) {
    if (g_str_equal (pair, inks[ink].name))
      return parse_colour (value, &theme->inks[ink], error);
    names[ink] = inks[ink].name;
  }
  return mw_fail_unknown (error, _ ("colour name"), pair, names);
}

bool
mw_theme_parse (const char *text, MwTheme *theme, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", -1);
  MwTheme parsed;
  if (!load_built_in (parts[0] ? parts[0] : "", &parsed, error))
    return false;
  for (int i = 1; parts[i]; i++)
    if (!parse_override (parts[i], &parsed, error))
      return false;
  *theme = parsed;
  return true;
}

char *
mw_theme_to_string (const MwTheme *theme)
{
  GString *text = g_string_new ("default");
  for (int ink = 0; ink < MW_INK_COUNT; ink++)
    g_string_append_printf (text, ",%s=#%06x", inks[ink].name, theme->inks[ink]);
  return g_string_free (text, FALSE);
}

MwTheme
mw_theme_default (void)
{
  MwTheme theme = { 0 };
  load_built_in ("default", &theme, NULL);
  return theme;
}

MwColour
mw_colour_mix (MwColour from, MwColour to, int percent)
{
  MwColour mixed = 0;
  for (int shift = 0; shift < 24; shift += 8)
    mixed |= ((from >> shift & 0xff) * (100 - percent) + (to >> shift & 0xff) * percent + 50) / 100
             << shift;
  return mixed;
}

/* 0 to 255,000. */
static int
luma (MwColour colour)
{
  return (int) (299 * (colour >> 16 & 0xff) + 587 * (colour >> 8 & 0xff) + 114 * (colour & 0xff));
}

MwColour
mw_colour_against (MwColour ground)
{
  return luma (ground) > 140000 ? 0x000000 : 0xffffff;
}

MwColour
mw_theme_pen (const MwTheme *theme)
{
  enum { ENOUGH_CONTRAST = 150000 };
  MwColour wall = theme->inks[MW_INK_WALL], path = theme->inks[MW_INK_PATH];
  return ABS (luma (wall) - luma (path)) >= ENOUGH_CONTRAST ? wall : mw_colour_against (path);
}

void
mw_colour_set_source (cairo_t *cr, MwColour colour, double alpha)
{
  cairo_set_source_rgba (cr, (colour >> 16 & 0xff) / 255.0, (colour >> 8 & 0xff) / 255.0,
                         (colour & 0xff) / 255.0, alpha);
}
