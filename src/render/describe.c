#include "render/describe.h"

#include "core/words.h"
#include "map/monsters.h"
#include "map/place.h"
#include "render/symbol.h"

#include <math.h>

const char *
mw_tile_label (MwStyle style, MwTile tile)
{
  if (!mw_styles[style].has_geology && mw_tile_is_room (tile))
    return _ ("Room");
  if (!mw_styles[style].is_level && tile != MW_TILE_WALL_OUTER && tile != MW_TILE_OUTSIDE
      && !mw_tiles[tile].symbol)
    return mw_tile_is_open (tile) ? _ ("Path") : _ ("Wall");
  return _ (mw_tiles[tile].label);
}

char *
mw_describe_tile (const MwMap *map, MwPos pos)
{
  GString *text = g_string_new (NULL);
  int x, y;
  mw_place_locate (map, pos, &x, &y);
  if (pos == map->start || pos == map->goal || pos == map->farthest)
    g_string_append_printf (text, "%s · ",
                            mw_symbol_label (pos == map->start  ? MW_SYMBOL_START
                                             : pos == map->goal ? MW_SYMBOL_GOAL
                                                                : MW_SYMBOL_FARTHEST));
  const MwThing *thing = mw_map_has_blind_stairs (map, pos) ? NULL : mw_map_thing_at (map, pos);
  if (thing && thing->kind == MW_THING_MONSTER)
    g_string_append_printf (text, _ ("Sleeping %s · "),
                            _ (mw_monster_kind_of_letter (thing->letter)->name));
  else if (thing)
    g_string_append_printf (text, "%s · ", mw_symbol_label (mw_things[thing->kind].symbol));
  MwTile tile = mw_map_ground (map)[pos];
  g_string_append (text, map->cells ? _ ("Cell") : mw_tile_label (map->style, tile));
  int index = mw_tile_is_room (tile) ? mw_map_room_at (map, x, y) : -1;
  MwRoom room = index < 0 ? (MwRoom){ 0 } : g_array_index (map->rooms, MwRoom, index);
  if (index >= 0)
    g_string_append_printf (text, room.kind ? " %d (%s)" : " %d", index + 1,
                            room.kind && *room.kind ? _ (room.kind) : "");
  g_string_append_printf (text, _ (" · column %d, row %d"), x, y);
  if (room.name)
    g_string_append_printf (text, "\n%s", room.name);
  if (room.note) {
    g_autofree char *shown = mw_excerpt (room.note);
    g_string_append_printf (text, "\n%s", shown);
  }
  return g_string_free (text, FALSE);
}

const char *
mw_direction_label (MwDirection way)
{
  static const char *const names[4] = { N_ ("north"), N_ ("east"), N_ ("south"), N_ ("west") };
  return _ (names[way]);
}

const char *
mw_side_label (const MwMap *map, MwPos pos, int side)
{
  static const char *const between[4] = { N_ ("north-east"), N_ ("south-east"), N_ ("south-west"),
                                          N_ ("north-west") };
  int eighths = (int) lround (mw_place_bearing (map, pos, side) / G_PI_4) & 7;
  return eighths % 2 ? _ (between[eighths / 2]) : mw_direction_label (eighths / 2);
}

char *
mw_describe_ways (const MwMap *map, MwPos pos)
{
  g_autoptr (GString) ways = g_string_new (NULL);
  MW_EACH_SIDE (side, mw_place_open_sides (map, pos))
    g_string_append_printf (ways, "%s%s", ways->len ? ", " : "",
                            mw_side_label (map, pos, (int) side));
  int x, y;
  mw_place_locate (map, pos, &x, &y);
  return g_strdup_printf (_ ("Column %d, row %d. Open: %s."), x, y,
                          ways->len ? ways->str : _ ("no way"));
}
