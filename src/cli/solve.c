/* mazewright-cli solve: the fewest steps between two tiles, or those of one solver's way. */
#include "cli/command.h"
#include "cli/input.h"
#include "cli/print.h"
#include "core/words.h"
#include "formats/text/scenario.h"
#include "map/cells/tiles.h"
#include "map/place.h"
#include "measure/diagonal.h"
#include "measure/errand.h"
#include "measure/solver.h"

#define DIAGONAL_FORMAT "%.8f" /* as scenario files have it */

static const MwParam diagonal_param =
  MW_SWITCH ("diagonal", NULL, NULL, false,
             N_ ("Allow diagonal steps, which count 1.414 and may not cut a corner"));

enum { NO_METHOD = -1 };
static const char *const methods[MW_SOLVER_COUNT + 1] = { "bfs", "dfs", "astar", "wall", "fill" };
static const MwParam method_param =
  MW_CHOICE ("method", NULL, NULL, methods, 0,
             N_ ("Count the way that this solver finds, and the places that it visits"));

/* Reads the X,Y given to @flag, which names a tile of @tiles. Without @text, @pos stays as it is.
 */
static bool
parse_place (const MwMap *map, const MwMap *tiles, const char *flag, const char *text, MwPos *pos,
             GError **error)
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
  *pos = mw_place_of_tile (map, tiles, x, y);
  return *pos != MW_NOWHERE
         || mw_fail (error, MW_ERROR_INPUT,
                     _ ("%s: the tile at %d,%d is wall. Choose an open one."), flag, x, y);
}

typedef struct {
  int from_x, from_y, to_x, to_y;
} Ends;

static bool
locate (const MwMap *map, MwPos from, MwPos to, Ends *ends, GError **error)
{
  /* Columns and rows are those of the map as text. */
  g_autoptr (MwMap) tiles = mw_map_flatten (map, NULL, error);
  if (!tiles)
    return false;
  MwPos first = mw_tile_of_place (map, tiles, from), last = mw_tile_of_place (map, tiles, to);
  *ends = (Ends){ mw_map_x (tiles, first), mw_map_y (tiles, first), mw_map_x (tiles, last),
                  mw_map_y (tiles, last) };
  return true;
}

static bool
fail_no_path (const MwMap *map, MwPos from, MwPos to, GError **error)
{
  int lock;
  Ends ends;
  if (!locate (map, from, to, &ends, error)
      || !mw_path_missing_key (map, from, to, &lock, NULL, error))
    return false;
  if (lock >= 0)
    return mw_fail (error, MW_ERROR_INPUT,
                    _ ("The way from %d,%d to %d,%d needs %s, which is out of reach."), ends.from_x,
                    ends.from_y, ends.to_x, ends.to_y, _ (mw_locks[lock].key_phrase));
  return mw_fail (error, MW_ERROR_INPUT, _ ("There is no path from %d,%d to %d,%d."), ends.from_x,
                  ends.from_y, ends.to_x, ends.to_y);
}

static bool
measure_straight (const MwMap *map, MwPos from, MwPos to, double *length, GError **error)
{
  int distance;
  if (!mw_path_length (map, from, to, &distance, NULL, error))
    return false;
  *length = distance;
  return distance >= 0 || fail_no_path (map, from, to, error);
}

static bool
measure_diagonal (const MwMap *map, MwDiagonal *search, MwPos from, MwPos to, double *length,
                  GError **error)
{
  return search && mw_diagonal_length (search, from, to, length, NULL, error)
         && (*length >= 0 || fail_no_path (map, from, to, error));
}

static bool
measure_with_keys (const MwMap *map, MwPos from, MwPos to, bool diagonal, double *length,
                   GError **error)
{
  MwErrand errand;
  if (!mw_errand_plan (map, from, to, 0, diagonal, &errand, NULL, error))
    return false;
  *length = errand.length;
  return *length >= 0 || fail_no_path (map, from, to, error);
}

static bool
measure_by_method (const MwMap *map, MwSolving *solving, double *length, GError **error)
{
  g_autofree MwPath *way = mw_solve (map, solving, NULL, error);
  if (!way)
    return false;
  *length = way->length;
  /* Only where there is a way is the method to blame. */
  return way->length >= 0
         || (measure_straight (map, solving->from, solving->to, length, error)
             && mw_fail (error, MW_ERROR_INPUT, "%s", mw_solver_full_circle ()));
}

static bool
print_length (const MwMap *map, MwPos from, MwPos to, int method, bool diagonal, bool json,
              GError **error)
{
  double length = 0;
  MwSolving solving = { .solver = method, .from = from, .to = to };
  Ends ends;
  if (!locate (map, from, to, &ends, error))
    return false;
  g_autoptr (MwDiagonal) search = diagonal && !map->locks ? mw_diagonal_new (map, error) : NULL;
  if (method != NO_METHOD ? !measure_by_method (map, &solving, &length, error)
      : map->locks        ? !measure_with_keys (map, from, to, diagonal, &length, error)
      : diagonal          ? !measure_diagonal (map, search, from, to, &length, error)
                          : !measure_straight (map, from, to, &length, error))
    return false;
  char number[G_ASCII_DTOSTR_BUF_SIZE];
  g_ascii_formatd (number, sizeof number, diagonal ? DIAGONAL_FORMAT : "%.0f", length);
  g_autoptr (GString) text = g_string_new (NULL);
  g_string_printf (text,
                   json
                     ? "{\"length\": %s, \"start\": [%d, %d], \"goal\": [%d, %d]"
                     : g_dngettext (GETTEXT_PACKAGE, "%s step from %d,%d to %d,%d",
                                    "%s steps from %d,%d to %d,%d", diagonal ? 2 : (gulong) length),
                   number, ends.from_x, ends.from_y, ends.to_x, ends.to_y);
  if (method != NO_METHOD)
    g_string_append_printf (text, json ? ", \"visited\": %d" : _ (", %d visited"), solving.visited);
  g_string_append (text, json ? "}\n" : "\n");
  return mw_print (text->str, error);
}

/* Into @text, so that a failure prints no list that could be taken for a whole one. */
static bool
solve_scenario (const MwMap *map, const char *path, GString *text, GError **error)
{
  g_autoptr (GBytes) bytes = mw_load_file_bytes (path, NULL, error);
  g_autoptr (GArray) trips = bytes ? mw_scenario_read (bytes, map, error) : NULL;
  g_autoptr (MwDiagonal) search = trips ? mw_diagonal_new (map, error) : NULL;
  if (!search)
    return false;
  for (guint i = 0; i < trips->len; i++) {
    const MwTrip *trip = &g_array_index (trips, MwTrip, i);
    double length;
    if (!measure_diagonal (map, search, trip->from, trip->to, &length, error)) {
      g_prefix_error (error, _ ("Line %d: "), trip->line);
      return false;
    }
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append_printf (text, "%s\n",
                            g_ascii_formatd (number, sizeof number, DIAGONAL_FORMAT, length));
  }
  return true;
}

static bool
print_scenario (const MwMap *map, const char *path, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  if (solve_scenario (map, path, text, error))
    return mw_print (text->str, error);
  mw_load_name_error (path, error);
  return false;
}

/* A --method that is left names no solver. It is a grid's, if the map asks for one, or else wrong.
 */
static bool
take_map (MwMapArgument *input, MwArguments *arguments, GError **error)
{
  int unused;
  if (mw_input_take (input, arguments, error))
    return g_strv_contains ((const char *const *) arguments->known->pdata, "--method")
           || mw_arguments_take_param (arguments, &method_param, &unused, error);
  if (mw_arguments_has (arguments, "method") && strstr ((*error)->message, "method"))
    g_prefix_error (error, _ ("The solvers are %s. As a setting of the map: "),
                    "bfs, dfs, astar, wall, fill");
  return false;
}

static bool
run (MwArguments *arguments, GError **error)
{
  g_auto (MwMapArgument) input = { 0 };
  int diagonal = false, method = mw_arguments_claim (arguments, "method", methods);
  bool json = mw_arguments_take_json (arguments);
  const char *from_text = mw_arguments_take (arguments, "from");
  const char *to_text = mw_arguments_take (arguments, "to");
  const char *scenario = mw_arguments_take (arguments, "scen");
  if (!mw_arguments_take_param (arguments, &diagonal_param, &diagonal, error)
      || !take_map (&input, arguments, error) || !mw_arguments_finish (arguments, error))
    return false;
  if (method != NO_METHOD && (scenario || diagonal))
    return mw_fail (error, MW_ERROR_USAGE,
                    _ ("The solvers of --method take no diagonal steps. Leave out %s."),
                    scenario ? "--scen" : "--diagonal");
  if (scenario && (from_text || to_text || json))
    return mw_fail (error, MW_ERROR_USAGE,
                    _ ("--scen has its own points and prints one length a line. Leave out %s."),
                    json        ? "--json"
                    : from_text ? "--from"
                                : "--to");
  if (g_strcmp0 (scenario, "-") == 0 && g_strcmp0 (input.path, "-") == 0)
    return mw_fail (error, MW_ERROR_USAGE,
                    _ ("The map and the scenario cannot both come from standard input."));
  input.import.skip_farthest = true;
  g_autoptr (MwMap) map = mw_input_load (&input, error);
  if (!map)
    return false;
  if (map->cells && (scenario || diagonal))
    return mw_fail (error, MW_ERROR_USAGE,
                    _ ("%s is for maps of square tiles. Convert this maze to text first."),
                    scenario ? "--scen" : "--diagonal");
  if (scenario)
    return print_scenario (map, scenario, error);
  MwPos from = map->start, to = map->goal;
  if (!from_text && !to_text)
    return print_length (map, from, to, method, diagonal, json, error);
  /* Columns and rows are those of the map as text. */
  g_autoptr (MwMap) tiles = mw_map_flatten (map, NULL, error);
  return tiles && parse_place (map, tiles, "--from", from_text, &from, error)
         && parse_place (map, tiles, "--to", to_text, &to, error)
         && print_length (map, from, to, method, diagonal, json, error);
}

static bool
help (const MwArguments *arguments, GString *text, GError **error)
{
  mw_append_heading (text, _ ("Options"));
  mw_append_entry (text, "--from X,Y",
                   _ ("Begin here instead of at the start. 0,0 is the top left"));
  mw_append_entry (text, "--to X,Y", _ ("End here instead of at the goal"));
  mw_append_entry (text, "--method bfs|dfs|astar|wall|fill", _ (method_param.help));
  mw_append_entry (text, "--diagonal", _ (diagonal_param.help));
  mw_append_entry (text, "--scen FILE",
                   _ ("Print the length of each row of a Moving AI scenario, with diagonal steps"));
  mw_append_entry (text, "--json", _ ("Print the length and both ends as JSON"));
  return mw_input_help (arguments, text, error);
}

const MwSubcommand mw_solve_command = {
  .name = "solve",
  .synopsis = "MAP [OPTION]...",
  .summary = N_ ("Count the steps of the shortest path"),
  .help = help,
  .run = run,
};
