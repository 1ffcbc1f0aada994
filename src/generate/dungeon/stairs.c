/* The staircases, the start and the goal. */
#include "generate/dungeon/contents.h"
#include "map/flood.h"

enum { LEAST_DOWN = 3, MOST_EXTRA = 2, SPOT_TRIES = 100 };

static bool
is_spot (const MwDungeonDraft *draft, MwPos pos)
{
  return mw_tile_is_room (draft->map->tiles[pos])
         && !(draft->marks[pos] & (MW_MARK_TAKEN | MW_MARK_VAULT | MW_MARK_LOT));
}

MwPos
mw_draft_find_spot (MwDungeonDraft *draft)
{
  const MwMap *map = draft->map;
  for (int i = 0; i < SPOT_TRIES; i++) {
    int index = mw_random_below (&draft->random, (int) map->rooms->len);
    const MwRoom *room = &g_array_index (map->rooms, MwRoom, index);
    int x = room->x + mw_random_below (&draft->random, room->width);
    int y = room->y + mw_random_below (&draft->random, room->height);
    if (is_spot (draft, mw_map_pos (map, x, y)))
      return mw_map_pos (map, x, y);
  }
  /* The two smallest rooms have more spots than there are staircases and places. */
  for (MwPos pos = 0; pos < map->size; pos++)
    if (is_spot (draft, pos))
      return pos;
  return MW_NOWHERE;
}

void
mw_draft_place_random_stairs (MwDungeonDraft *draft, MwPos pos)
{
  bool up = mw_random_percent (&draft->random, 50);
  if (mw_draft_is_empty (draft, pos))
    mw_draft_put (draft, pos, up ? MW_THING_STAIRS_UP : MW_THING_STAIRS_DOWN, 0);
}

void
mw_draft_place_stairs (MwDungeonDraft *draft)
{
  draft->random = mw_build_random (draft->build, "stairs");
  for (int i = 0; i < LEAST_DOWN; i++)
    mw_draft_put (draft, mw_draft_find_spot (draft), MW_THING_STAIRS_DOWN, 0);
  mw_draft_put (draft, mw_draft_find_spot (draft), MW_THING_STAIRS_UP, 0);
  /* Then one more of each kind, one of either, or none. */
  int extra = mw_random_between (&draft->random, 0, MOST_EXTRA);
  if (extra == MOST_EXTRA) {
    mw_draft_put (draft, mw_draft_find_spot (draft), MW_THING_STAIRS_DOWN, 0);
    mw_draft_put (draft, mw_draft_find_spot (draft), MW_THING_STAIRS_UP, 0);
  } else if (extra > 0) {
    mw_draft_place_random_stairs (draft, mw_draft_find_spot (draft));
  }
}

void
mw_draft_place_start (MwDungeonDraft *draft)
{
  draft->random = mw_build_random (draft->build, "start");
  draft->map->start = mw_draft_find_spot (draft);
}

static int
steps_back (const MwMap *map, const guint8 *trail, MwPos pos)
{
  int steps = 0;
  while ((pos = mw_trail_back (map, trail, pos)) != MW_NOWHERE)
    steps++;
  return steps;
}

/* A trail from the start, for g_free(). The same flood finds the farthest tile. */
static guint8 *
flood_from_start (MwDungeonDraft *draft)
{
  MwMap *map = draft->map;
  MwReach reach;
  guint8 *trail = mw_flood_trail (map, map->start, MW_NOWHERE, &reach,
                                  draft->build->observer.cancellable, draft->build->error);
  if (trail) {
    map->farthest = reach.farthest;
    map->farthest_distance = reach.distance;
  }
  return trail;
}

/* The first in reading order on a tie. */
static MwPos
nearest_stairs_down (const MwMap *map, const guint8 *trail)
{
  MwPos nearest = MW_NOWHERE;
  int least = G_MAXINT;
  for (guint i = 0; i < map->things->len; i++) {
    const MwThing *stairs = &g_array_index (map->things, MwThing, i);
    if (stairs->kind != MW_THING_STAIRS_DOWN)
      continue;
    int steps = steps_back (map, trail, stairs->pos);
    if (steps < least || (steps == least && stairs->pos < nearest)) {
      least = steps;
      nearest = stairs->pos;
    }
  }
  return nearest;
}

static bool
aim_at_nearest_stairs (MwDungeonDraft *draft)
{
  g_autofree guint8 *trail = flood_from_start (draft);
  if (!trail)
    return false;
  mw_map_sort_things (draft->map);
  draft->map->goal = nearest_stairs_down (draft->map, trail);
  return true;
}

/* A goal that the user chose leaves the other staircases where they are. */
static bool
report_nearer_stairs (MwDungeonDraft *draft)
{
  MwMap *map = draft->map;
  g_autofree guint8 *trail = flood_from_start (draft);
  if (!trail)
    return false;
  MwPos stairs = nearest_stairs_down (map, trail);
  int to_stairs = steps_back (map, trail, stairs), to_goal = steps_back (map, trail, map->goal);
  if (to_stairs < to_goal && !mw_build_param (draft->build, "fair"))
    mw_map_add_notice (
      map,
      _ ("The stairs down at column %d, row %d are nearer to the start than the chosen goal: %d "
         "steps against %d."),
      mw_map_x (map, stairs), mw_map_y (map, stairs), to_stairs, to_goal);
  return true;
}

/* Runs once the passes have placed the start and perhaps a goal, and moves away any stairs that are
 * in their way. With no goal chosen, the nearest stairs down become the goal. A chosen goal that
 * has no stairs down gets the first of them moved on to it. */
bool
mw_draft_settle_stairs (MwDungeonDraft *draft)
{
  MwMap *map = draft->map;
  MwThing *stairs = &g_array_index (map->things, MwThing, 0), *moved = stairs;
  draft->marks[map->start] |= MW_MARK_TAKEN;
  draft->marks[map->goal] |= MW_MARK_TAKEN;
  for (guint i = 0; i < map->things->len; i++)
    if (stairs[i].pos == map->goal && stairs[i].kind == MW_THING_STAIRS_DOWN) {
      moved = &stairs[i];
    } else if (stairs[i].pos == map->start || stairs[i].pos == map->goal) {
      stairs[i].pos = mw_draft_find_spot (draft);
      draft->marks[stairs[i].pos] |= MW_MARK_TAKEN;
    }
  if (map->goal == MW_NOWHERE)
    return aim_at_nearest_stairs (draft);
  moved->pos = map->goal;
  return report_nearer_stairs (draft);
}
