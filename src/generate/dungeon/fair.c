/* Mends a finished dungeon so that it can be played as a level. No wall moves, and what needs no
 * mending stays as it was. */
#include "generate/dungeon/contents.h"
#include "map/flood.h"

enum { SAFE_MARGIN = 2 }; /* the first room's walls, and the tile outside each entrance */

static const MwParam params[] = {
  MW_SWITCH ("fair", N_ ("Fair"), N_ ("Rooms"), false,
             N_ ("A safe first room, one way down in the farthest room, no secret door on the way "
                 "there, and rooms numbered as they are reached"),
             .added = true),
  { 0 },
};

static bool
is_near (const MwMap *map, const MwRoom *room, MwPos pos)
{
  int x = mw_map_x (map, pos) - room->x, y = mw_map_y (map, pos) - room->y;
  return x >= -SAFE_MARGIN && y >= -SAFE_MARGIN && x < room->width + SAFE_MARGIN
         && y < room->height + SAFE_MARGIN;
}

/* The free floor nearest to the middle of the last room, outside any vault in it. */
static MwPos
find_exit (const MwDungeonDraft *draft)
{
  const MwMap *map = draft->map;
  const MwRoom *room = &g_array_index (map->rooms, MwRoom, map->rooms->len - 1);
  MwPos best = MW_NOWHERE;
  int least = G_MAXINT;
  for (int y = 0; y < room->height; y++)
    for (int x = 0; x < room->width; x++) {
      MwPos pos = mw_map_pos (map, room->x + x, room->y + y);
      int cost = ABS (x - room->width / 2) + ABS (y - room->height / 2);
      cost += draft->marks[pos] & (MW_MARK_VAULT | MW_MARK_LOT) ? room->width + room->height : 0;
      if (mw_tile_is_room (map->tiles[pos]) && cost < least) {
        least = cost;
        best = pos;
      }
    }
  return best;
}

static void
clear_things (MwMap *map)
{
  const MwRoom *first = &g_array_index (map->rooms, MwRoom, 0);
  guint kept = 0;
  for (guint i = 0; i < map->things->len; i++) {
    MwThing thing = g_array_index (map->things, MwThing, i);
    bool harmful = thing.kind == MW_THING_MONSTER || thing.kind == MW_THING_TRAP;
    if (thing.kind != MW_THING_STAIRS_DOWN && thing.pos != map->goal
        && !(harmful && is_near (map, first, thing.pos)))
      g_array_index (map->things, MwThing, kept++) = thing;
  }
  g_array_set_size (map->things, kept);
}

/* If every way to the goal has a secret door, those on the shortest become plain doors. */
static bool
reveal_way (MwBuild *build)
{
  const MwMap *map = build->map;
  GCancellable *cancellable = build->observer.cancellable;
  g_autoptr (MwMap) seen = mw_map_copy (map, build->error);
  if (!seen)
    return false;
  for (MwPos pos = 0; pos < map->size; pos++)
    seen->tiles[pos] = map->tiles[pos] == MW_TILE_DOOR_SECRET ? MW_TILE_WALL : map->tiles[pos];
  int distance;
  if (!mw_flood_distance (seen, map->start, map->goal, &distance, cancellable, build->error))
    return false;
  if (distance >= 0)
    return true;
  g_autofree guint8 *trail =
    mw_flood_trail (map, map->start, map->goal, NULL, cancellable, build->error);
  for (MwPos pos = map->goal; trail && pos != MW_NOWHERE; pos = mw_trail_back (map, trail, pos))
    if (map->tiles[pos] == MW_TILE_DOOR_SECRET)
      mw_build_set (build, pos, MW_TILE_DOOR_CLOSED);
  return trail != NULL;
}

static bool
make_fair (MwBuild *build)
{
  MwMap *map = build->map;
  if (!mw_build_param (build, "fair"))
    return true;
  if (!mw_build_number_rooms (build, NULL))
    return false;
  if (mw_build_param (build, "goal-x") < 0 && mw_build_param (build, "goal-y") < 0)
    map->goal = find_exit (build->shared);
  clear_things (map);
  mw_draft_put (build->shared, map->goal, MW_THING_STAIRS_DOWN, 0);
  return reveal_way (build);
}

const MwPass mw_fair_pass = { params, make_fair, NULL };
