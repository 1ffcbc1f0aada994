#include "formats/document/grid.h"

#include "formats/io/finish.h"
#include "formats/text/ascii/read.h"
#include "map/findings.h"

static MwPos
open_tile (const MwMap *map, MwJson x, MwJson y)
{
  int column, row;
  return mw_json_int (x, 0, map->width - 1, &column) && mw_json_int (y, 0, map->height - 1, &row)
             && mw_map_is_open (map, mw_map_pos (map, column, row))
           ? mw_map_pos (map, column, row)
           : MW_NOWHERE;
}

/* The open tile that an object or a pair of numbers names; or MW_NOWHERE. */
static MwPos
read_place (const MwMap *map, MwJson place, bool row_first)
{
  static const char *const names[] = { "x", "y", "col", "row" };
  MwJson members[G_N_ELEMENTS (names)], first = mw_json_first (place);
  mw_json_members (place, names, G_N_ELEMENTS (names), members);
  if (!first)
    return members[0] ? open_tile (map, members[0], members[1])
                      : open_tile (map, members[2], members[3]);
  return row_first ? open_tile (map, mw_json_next (first), first)
                   : open_tile (map, first, mw_json_next (first));
}

/* A pair is a row and a column, as the grid is indexed, unless only x and y give open tiles. */
static void
read_ends (MwMap *map, MwJson root)
{
  static const char *const names[] = { "start", "entrance", "goal", "end", "exit", "finish" };
  MwJson members[G_N_ELEMENTS (names)], start = NULL, goal = NULL;
  mw_json_members (root, names, G_N_ELEMENTS (names), members);
  for (size_t i = 0; i < G_N_ELEMENTS (names); i++)
    if (!mw_json_is_absent (members[i]) && (i < 2 ? map->start : map->goal) == MW_NOWHERE)
      *(i < 2 ? &start : &goal) = members[i];
  for (int row_first = 1; row_first >= 0; row_first--) {
    MwPos from = read_place (map, start, row_first), to = read_place (map, goal, row_first);
    if ((start && from == MW_NOWHERE) || (goal && to == MW_NOWHERE))
      continue;
    map->start = start ? from : map->start;
    map->goal = goal ? to : map->goal;
    if (row_first
        && (from != read_place (map, start, false) || to != read_place (map, goal, false)))
      mw_map_add_notice (map, _ ("The start and the goal were taken as [row, column]; to say "
                                 "otherwise, write them with “x” and “y”."));
    return;
  }
  mw_map_add_notice (map, _ ("The start and the goal that the file names are not both open tiles, "
                             "and were left out."));
}

MwMap *
mw_json_read_grid (GBytes *text, MwJson root, const MwImport *import, GError **error)
{
  MwList list;
  MwMap *map =
    mw_ascii_find_list (text, &list, error) ? mw_ascii_read_list (&list, import, error) : NULL;
  if (map)
    read_ends (map, root);
  return map;
}
