/* mazewright-cli solve: the fewest steps between two tiles. */
#include "cli/command.h"
#include "cli/print.h"
#include "cli/source.h"
#include "core/flood.h"
#include "core/words.h"

/* Reads the X,Y given to @flag. Without @text, @pos stays as it is. */
static bool
parse_place (const MwMap *map, const char *flag, const char *text, MwPos *pos, GError **error)
{
  if (!text)
    return true;
  g_auto (GStrv) parts = g_strsplit (text, ",", 3);
  if (g_strv_length (parts) != 2) {
    g_autofree char *shown = mw_excerpt (text);
    return mw_fail (error, MW_ERROR_USAGE,
                    _ ("%s takes a column and a row, such as 3,5, not “%s”."), flag, shown);
  }
  int x, y;
  if (!mw_parse_int ("X", g_strstrip (parts[0]), 0, map->width - 1, &x, error)
      || !mw_parse_int ("Y", g_strstrip (parts[1]), 0, map->height - 1, &y, error)) {
    g_prefix_error (error, "%s: ", flag);
    return false;
  }
  *pos = mw_map_pos (map, x, y);
  return mw_map_is_open (map, *pos)
         || mw_fail (error, MW_ERROR_INPUT,
                     _ ("%s: the tile at %d,%d is wall. Choose an open one."), flag, x, y);
}

static bool
print_length (const MwMap *map, MwPos from, MwPos to, bool json, GError **error)
{
  int from_x = mw_map_x (map, from), from_y = mw_map_y (map, from);
  int to_x = mw_map_x (map, to), to_y = mw_map_y (map, to);
  MwReach reach = { .distance = map->farthest_distance };
  if (from != map->start || to != map->farthest) {
    g_autofree guint8 *trail = mw_flood_trail (map, from, to, &reach, NULL, error);
    if (!trail)
      return false;
    if (!mw_trail_reaches (trail, to))
      return mw_fail (error, MW_ERROR_INPUT, _ ("There is no path from %d,%d to %d,%d."), from_x,
                      from_y, to_x, to_y);
  }
  g_autofree char *text =
    g_strdup_printf (json ? "{\"length\": %d, \"start\": [%d, %d], \"goal\": [%d, %d]}\n"
                          : g_dngettext (GETTEXT_PACKAGE, "%d step from %d,%d to %d,%d\n",
                                         "%d steps from %d,%d to %d,%d\n", reach.distance),
                     reach.distance, from_x, from_y, to_x, to_y);
  return mw_print (text, error);
}

static bool
run (MwArguments *arguments, GError **error)
{
  MwSource source;
  bool json = mw_arguments_take_json (arguments);
  const char *from_text = mw_arguments_take (arguments, "from");
  const char *to_text = mw_arguments_take (arguments, "to");
  if (!mw_source_take (&source, arguments, error) || !mw_arguments_finish (arguments, error))
    return false;
  g_autoptr (MwMap) map = mw_source_load (&source, error);
  if (!map)
    return false;
  MwPos from = map->start, to = map->goal;
  return parse_place (map, "--from", from_text, &from, error)
         && parse_place (map, "--to", to_text, &to, error)
         && print_length (map, from, to, json, error);
}

static bool
help (const MwArguments *arguments, GString *text, GError **error)
{
  mw_append_heading (text, _ ("Options"));
  mw_append_entry (text, "--from X,Y",
                   _ ("Begin here instead of at the start. 0,0 is the top left"));
  mw_append_entry (text, "--to X,Y", _ ("End here instead of at the goal"));
  mw_append_entry (text, "--json", _ ("Print the length and both ends as JSON"));
  return mw_source_help (arguments, text, error);
}

const MwCommand mw_solve_command = {
  .name = "solve",
  .synopsis = "RECIPE [OPTION]...",
  .summary = N_ ("Count the steps of the shortest path"),
  .help = help,
  .run = run,
};
