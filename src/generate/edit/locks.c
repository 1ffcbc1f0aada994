/* Mending that keeps the locks of a quest, or of an imported map, where they were.
 *
 * Each open tile belongs to a zone of the map before the edits: the ground between its gates. New
 * ground takes the zone that it grows from, or lies nearest to. Pieces of one zone are joined to
 * each other, keeping clear of all other zones. Two zones that had a gate between them, and have it
 * no more, get a tunnel with such a gate in it. Then a key that was covered or shut away moves to
 * the nearest floor from which it serves, and so does a door that bars the way no more. A tunnel
 * that the user dug from one zone into another is theirs, and stays.
 */
#include "generate/edit/editing.h"

enum { WIDEST_DOOR = 3, MOST_DOOR_TRIALS = 60 };

typedef struct {
  MwEditing *editing;
  MwMap *map;
  MwZones old;
  int *zones;  /* a layer: as in `old`, for the ground as it is now; 0 for wall and gates */
  bool linked; /* the edits themselves lead from one zone into another */
} Mender;

static guint
needs_of (const MwMap *map, MwPos pos)
{
  return mw_tiles[map->tiles[pos]].needs;
}

static bool
is_ground (const MwMap *map, MwPos pos, G_GNUC_UNUSED const void *data)
{
  return mw_map_is_open (map, pos) && !needs_of (map, pos);
}

/* Room floor within a room, a door in its wall, and elsewhere corridor. */
static void
lift_gate (MwMap *map, MwPos pos)
{
  MwTile tile = MW_TILE_PATH;
  bool inside = mw_map_room_at (map, mw_map_x (map, pos), mw_map_y (map, pos)) >= 0;
  for (int way = 0; way < 4; way++)
    if (mw_tile_is_room (map->tiles[pos + map->step[way]]))
      tile = mw_map_is_level (map) ? MW_TILE_DOOR_CLOSED : MW_TILE_DOORWAY;
  map->tiles[pos] = inside ? MW_TILE_ROOM : tile;
}

/* A kept region may bring the gates of another seed along. */
void
mw_editing_lift_gates (const MwEditing *editing)
{
  MwMap *map = editing->map;
  for (MwPos pos = 0; editing->way != MW_MEND_PLAINLY && pos < map->size; pos++)
    if (map->tiles[pos] >= MW_TILE_GATE && needs_of (map, pos)
        && !(editing->marks[pos] & MW_EDITED_PLACED)
        && (mw_editing_lays_locks (editing) || map->tiles[pos] != editing->unedited->tiles[pos]))
      lift_gate (map, pos);
}

/* Zones */

static int
old_zone_near (const Mender *mender, MwPos pos)
{
  const MwMap *old = mender->old.map;
  return mender->old
    .of[mw_map_nearest (old, mw_map_x (old, pos), mw_map_y (old, pos), is_ground, NULL)];
}

/* Gives the ground without a zone that of the @count tiles in @queue, breadth first. */
static void
spread_zones (Mender *mender, MwPos *queue, int count)
{
  const MwMap *map = mender->map;
  for (int head = 0; head < count; head++)
    for (int way = 0; way < 4; way++) {
      MwPos next = queue[head] + map->step[way];
      if (!is_ground (map, next, NULL))
        continue;
      if (!mender->zones[next])
        mender->zones[queue[count++] = next] = mender->zones[queue[head]];
      mender->linked |= mender->zones[next] != mender->zones[queue[head]];
    }
}

static bool
find_zones (Mender *mender)
{
  const MwMap *map = mender->map;
  g_autofree MwPos *queue = mw_alloc_raw (map->size, sizeof *queue, mender->editing->build->error);
  if (!queue)
    return false;
  int count = 0;
  for (MwPos pos = 0; pos < map->size; pos++)
    if (is_ground (map, pos, NULL) && is_ground (mender->old.map, pos, NULL)
        && !(mender->editing->marks[pos] & MW_EDITED_COVERED))
      mender->zones[queue[count++] = pos] = mender->old.of[pos];
  spread_zones (mender, queue, count);
  for (MwPos pos = 0; pos < map->size; pos++)
    if (is_ground (map, pos, NULL) && !mender->zones[pos]) {
      mender->zones[queue[0] = pos] = old_zone_near (mender, pos);
      spread_zones (mender, queue, 1);
    }
  return true;
}

/* Joins the zone @near to itself, or with a @lock to the zone @far beyond it. The tunnels belong to
 * @near, and get a gate where they meet @far. */
static bool
join_zones (const Mender *mender, int near, int far, int lock)
{
  MwMap *map = mender->map;
  guint8 *marks = mender->editing->marks;
  int *zones = mender->zones;
  for (MwPos pos = 0; pos < map->size; pos++) {
    bool own = zones[pos] == near || zones[pos] == far
               || (near != far && map->tiles[pos] == mw_gate_tile (lock));
    marks[pos] &= ~MW_EDITED_BARRED;
    marks[pos] |= mw_map_is_open (map, pos) && !own ? MW_EDITED_BARRED : 0;
  }
  if (!mw_editing_join_unbarred (mender->editing))
    return false;
  for (MwPos pos = 0; pos < map->size; pos++) {
    if (zones[pos] || !is_ground (map, pos, NULL))
      continue;
    for (int way = 0; way < 4 && near != far; way++)
      if (zones[pos + map->step[way]] == far)
        map->tiles[pos] = mw_gate_tile (lock);
    zones[pos] = needs_of (map, pos) ? 0 : near;
  }
  return true;
}

/* Sets @sides to the zones that @lock parted before the edits, the one toward the start first. */
static bool
find_sides (Mender *mender, int lock, int sides[2])
{
  const MwMap *old = mender->old.map;
  MwPos gate = mw_locks_first_gate (old, lock);
  mw_zones_explore (&mender->old, 1u << lock);
  sides[0] = sides[1] = 0;
  for (int way = 0; way < 4 && gate != MW_NOWHERE; way++)
    if (is_ground (old, gate + old->step[way], NULL))
      sides[!mw_zones_reached (&mender->old, gate + old->step[way])] =
        mender->old.of[gate + old->step[way]];
  return sides[0] && sides[1];
}

static bool
join_all (Mender *mender)
{
  int sides[MW_LOCK_COUNT][2];
  guint parting = 0;
  for (int lock = 0; lock < MW_LOCK_COUNT; lock++)
    parting |= (guint) find_sides (mender, lock, sides[lock]) << lock;
  int first = mender->old.of[mender->old.map->start];
  bool joined = join_zones (mender, first, first, 0);
  for (int lock = 0; lock < MW_LOCK_COUNT && joined; lock++)
    joined = !(parting >> lock & 1) || join_zones (mender, sides[lock][1], sides[lock][1], 0);
  for (int lock = 0; lock < MW_LOCK_COUNT && joined; lock++)
    joined = !(parting >> lock & 1) || join_zones (mender, sides[lock][0], sides[lock][1], lock);
  for (MwPos pos = 0; pos < mender->map->size; pos++)
    mender->editing->marks[pos] &= ~MW_EDITED_BARRED;
  return joined && mw_editing_mend (mender->editing);
}

/* Stairs and keys */

typedef struct {
  const Mender *mender;
  const MwZones *explored; /* unless it is NULL, the place must have been reached in it */
  int zone;                /* unless it is 0, it must lie there */
  bool in_room;
} Wish;

static bool
is_free (const MwMap *map, MwPos pos)
{
  return is_ground (map, pos, NULL) && pos != map->start && pos != map->goal
         && !mw_map_thing_at (map, pos);
}

static bool
serves (const MwMap *map, MwPos pos, const void *data)
{
  const Wish *wish = data;
  return is_free (map, pos) && !mw_tile_is_door (map->tiles[pos])
         && (!wish->in_room || mw_tile_is_room (map->tiles[pos]))
         && (!wish->zone || wish->mender->zones[pos] == wish->zone)
         && (!wish->explored || mw_zones_reached (wish->explored, pos));
}

/* The nearest place to @was: in a room of its old zone, else in that zone, else anywhere. */
static MwPos
find_place (const Mender *mender, MwPos was, const MwZones *explored)
{
  const MwMap *map = mender->map;
  MwPos pos = MW_NOWHERE;
  for (int slack = 0; slack < 3 && pos == MW_NOWHERE; slack++) {
    Wish wish = { mender, explored, slack < 2 ? mender->old.of[was] : 0, slack < 1 };
    pos = mw_map_nearest (map, mw_map_x (map, was), mw_map_y (map, was), serves, &wish);
  }
  return pos;
}

/* Moves the thing at @from, if there is one, or else makes one of @kind, if that is not -1. */
static void
move_thing (MwMap *map, MwPos from, MwPos to, int kind)
{
  MwThing *thing = (MwThing *) mw_map_thing_at (map, from);
  if (thing)
    thing->pos = to;
  else if (kind >= 0)
    g_array_append_vals (map->things, &(MwThing){ to, kind, 0 }, 1);
  mw_map_sort_things (map);
}

/* An end that was covered has gone to the nearest floor, which may be that of another zone. */
static void
return_end (const Mender *mender, MwPos *end, MwPos was)
{
  MwPos pos = *end == was || mender->zones[*end] == mender->old.of[was]
                ? MW_NOWHERE
                : find_place (mender, was, NULL);
  if (pos != MW_NOWHERE) {
    move_thing (mender->map, *end, pos, -1);
    *end = pos;
  }
}

/* The first key that is missing is the one to move, since it may open the way to the others. */
static bool
return_keys (const Mender *mender)
{
  MwMap *map = mender->map;
  const MwBuild *build = mender->editing->build;
  g_auto (MwZones) zones = { 0 };
  mw_map_index_locks (map);
  if (!mw_zones_find (&zones, map, build->observer.cancellable, build->error))
    return false;
  for (int lock = 0; lock < MW_LOCK_COUNT; lock++) {
    MwPos was = mender->old.map->keys[lock];
    if (was == MW_NOWHERE || mw_zones_explore (&zones, 0) >> lock & 1
        || mender->editing->marks[map->keys[lock]] & MW_EDITED_PLACED)
      continue;
    MwPos pos = find_place (mender, was, &zones);
    if (pos != MW_NOWHERE)
      move_thing (map, map->keys[lock], pos, MW_THING_KEY + lock);
    mw_map_index_locks (map);
  }
  return true;
}

/* Doors */

/* How many tiles a door needs that begins at @pos, by a wall, and runs along @step to the next
 * wall; 0 if none can stand there. */
static int
door_width (const Mender *mender, MwPos pos, MwPos step)
{
  const MwMap *map = mender->map;
  MwPos across = step == 1 ? map->stride : 1;
  int width = 0;
  if (mw_map_is_open (map, pos - step))
    return 0;
  for (; mw_map_is_open (map, pos); pos += step)
    if (++width > WIDEST_DOOR || !is_free (map, pos) || mw_tile_is_room (map->tiles[pos])
        || mender->editing->marks[pos] & MW_EDITED_PLACED || !mw_map_is_open (map, pos - across)
        || !mw_map_is_open (map, pos + across))
      return 0;
  return width;
}

static bool
is_untried_door (const MwMap *map, MwPos pos, const void *data)
{
  const Mender *mender = data;
  return !(mender->editing->marks[pos] & MW_EDITED_BARRED)
         && (door_width (mender, pos, 1) || door_width (mender, pos, map->stride));
}

/* Tries a door of @lock at each place in turn, outward from where it was, until one is needed and
 * shuts no key away. */
static bool
return_door (const Mender *mender, int lock, MwLockSurvey *survey)
{
  MwMap *map = mender->map;
  const MwBuild *build = mender->editing->build;
  MwPos was = mw_locks_first_gate (mender->old.map, lock), tried[MOST_DOOR_TRIALS];
  bool surveyed = true;
  int count = 0;
  for (; count < MOST_DOOR_TRIALS && surveyed && survey->needless >> lock & 1; count++) {
    MwPos pos = tried[count] =
      mw_map_nearest (map, mw_map_x (map, was), mw_map_y (map, was), is_untried_door, mender);
    if (pos == MW_NOWHERE)
      break;
    mender->editing->marks[pos] |= MW_EDITED_BARRED;
    MwPos step = door_width (mender, pos, 1) ? 1 : map->stride;
    int width = door_width (mender, pos, step);
    guint8 under[WIDEST_DOOR];
    for (int i = 0; i < width; i++) {
      under[i] = map->tiles[pos + i * step];
      map->tiles[pos + i * step] = mw_gate_tile (lock);
    }
    MwLockSurvey trial;
    mw_map_index_locks (map);
    surveyed = mw_locks_survey (map, &trial, build->observer.cancellable, build->error);
    if (surveyed && trial.solvable && !trial.out_of_reach && !(trial.needless >> lock & 1))
      *survey = trial;
    else
      for (int i = 0; i < width; i++)
        map->tiles[pos + i * step] = under[i];
  }
  while (count-- > 0)
    mender->editing->marks[tried[count]] &= ~MW_EDITED_BARRED;
  mw_map_index_locks (map);
  return surveyed;
}

static bool
return_doors (const Mender *mender)
{
  MwMap *map = mender->map;
  const MwMap *old = mender->old.map;
  const MwBuild *build = mender->editing->build;
  MwLockSurvey survey;
  if (!mw_locks_survey (map, &survey, build->observer.cancellable, build->error))
    return false;
  guint movable = mender->linked ? 0 : old->locks; /* else only the doors that were covered */
  for (guint i = 0; i < old->gates->len; i++) {
    MwPos gate = g_array_index (old->gates, MwPos, i);
    movable |= map->tiles[gate] == old->tiles[gate] ? 0 : needs_of (old, gate);
  }
  for (int lock = 0; lock < MW_LOCK_COUNT; lock++)
    if (movable >> lock & 1 && mw_locks_first_gate (old, lock) != MW_NOWHERE
        && !return_door (mender, lock, &survey))
      return false;
  return true;
}

/* An imported map whose locks were not in order to begin with is left to plain mending. */
bool
mw_editing_mend_by_zones (MwEditing *editing)
{
  MwMap *map = editing->map;
  const MwMap *old = editing->unedited;
  GCancellable *cancellable = editing->build->observer.cancellable;
  GError **error = editing->build->error;
  MwLockSurvey before;
  if (!mw_locks_survey (old, &before, cancellable, error))
    return false;
  if (before.keyless | before.out_of_reach | before.needless)
    return mw_editing_mend (editing);
  g_autofree int *zones = mw_alloc (map->size, sizeof *zones, error);
  Mender mender = { editing, map, .zones = zones };
  bool mended =
    zones && mw_zones_find (&mender.old, old, cancellable, error) && find_zones (&mender);
  if (mended) {
    return_end (&mender, &map->start, old->start);
    return_end (&mender, &map->goal, old->goal);
  }
  mended = mended && join_all (&mender) && return_keys (&mender) && return_doors (&mender);
  mw_zones_clear (&mender.old);
  return mended;
}
