#include "generate/audit.h"

#include "generate/edit/cells.h"
#include "generate/passes/visit.h"
#include "map/flood.h"
#include "map/place.h"

#include <math.h>

enum { MOST_PLACES = 100 }; /* that one finding marks */

/* Adds a notice about @pos, or one more place if @count are marked already. The sentence has two
 * numbers for the column and the row. */
static void
mark (MwMap *map, int count, MwPos pos, const char *sentence)
{
  int x, y;
  mw_place_locate (map, pos, &x, &y);
  if (count == 0)
    mw_map_add_finding (map, MW_FINDING_NOTICE, pos, sentence, x, y);
  else if (count < MOST_PLACES)
    mw_map_add_finding_place (map, pos);
}

/* The way and the locks */

static void
report_no_way (MwMap *map)
{
  mw_map_add_finding (
    map, MW_FINDING_BROKEN, map->goal, "%s",
    _ ("There is no path from the start to the goal. Dig one, or move the goal."));
}

static bool
check_locks (MwMap *map, MwLockSurvey *survey, GCancellable *cancellable, GError **error)
{
  if (map->locks && !mw_locks_survey (map, survey, cancellable, error))
    return false;
  /* A door without a key may be why other keys are out of reach, so those doors are told first. */
  for (int n = 0; n < 2 * MW_LOCK_COUNT; n++) {
    int lock = n % MW_LOCK_COUNT;
    if ((survey->keyless >> lock & 1) != (n < MW_LOCK_COUNT))
      continue;
    const char *key = _ (mw_locks[lock].key_phrase);
    MwPos gate = mw_locks_first_gate (map, lock), pos = map->keys[lock];
    if (survey->keyless >> lock & 1)
      mw_map_add_finding (map, MW_FINDING_BROKEN, gate,
                          _ ("The door at %d,%d needs %s, which is not on the map. Place the key."),
                          mw_map_x (map, gate), mw_map_y (map, gate), key);
    else if (survey->out_of_reach >> lock & 1)
      mw_map_add_finding (
        map, MW_FINDING_BROKEN, pos,
        _ ("At %d,%d %s is out of reach. Dig a way to it, or place it elsewhere."),
        mw_map_x (map, pos), mw_map_y (map, pos), key);
    else if (survey->needless >> lock & 1 && gate == MW_NOWHERE)
      mw_map_add_finding (map, MW_FINDING_NOTICE, pos,
                          _ ("At %d,%d %s is not needed, since it has no door. Place one."),
                          mw_map_x (map, pos), mw_map_y (map, pos), key);
    else if (survey->needless >> lock & 1)
      mw_map_add_finding (map, MW_FINDING_NOTICE, gate,
                          _ ("The goal can be reached without %s, so its door at %d,%d is not "
                             "needed. Block the way round it."),
                          key, mw_map_x (map, gate), mw_map_y (map, gate));
  }
  return true;
}

bool
mw_audit (MwMap *map, GCancellable *cancellable, GError **error)
{
  int distance;
  if (!mw_flood_distance (map, map->start, map->goal, &distance, cancellable, error))
    return false;
  if (distance < 0)
    report_no_way (map);
  return check_locks (map, &(MwLockSurvey){ 0 }, cancellable, error);
}

/* Clears the region of @first in the layer @unreached. */
static void
strike_out (const MwMap *map, guint8 *unreached, MwPos *queue, MwPos first)
{
  queue[0] = first;
  unreached[first] = false;
  for (int head = 0, tail = 1; head < tail; head++) {
    MwPos exits[MW_MOST_SIDES];
    for (int i = 0, count = mw_place_exits (map, queue[head], exits); i < count; i++)
      if (unreached[exits[i]]) {
        queue[tail++] = exits[i];
        unreached[exits[i]] = false;
      }
  }
}

/* Mending has found the farthest tile already if the map is in one piece. */
static bool
check_reach (MwEditing *editing)
{
  MwBuild *build = editing->build;
  MwMap *map = editing->map;
  if (map->farthest != MW_NOWHERE)
    return true;
  MwReach reach;
  g_autofree guint8 *trail =
    mw_flood_trail (map, map->start, MW_NOWHERE, &reach, build->observer.cancellable, build->error);
  g_autofree MwPos *queue = trail ? mw_alloc_raw (map->size, sizeof *queue, build->error) : NULL;
  if (!queue)
    return false;
  map->farthest = reach.farthest;
  map->farthest_distance = reach.distance;
  const guint8 *tiles = mw_map_ground (map);
  for (MwPos pos = 0, size = map->size; pos < size; pos++)
    trail[pos] = tiles[pos] & !mw_trail_reaches (trail, pos);

  if ((editing->walled_in = trail[map->goal])) {
    report_no_way (map);
    strike_out (map, trail, queue, map->goal);
  }
  const guint8 *at = trail;
  for (int count = 0; editing->connected && count < MOST_PLACES
                      && (at = memchr (at, true, trail + map->size - at));
       count++) {
    mark (map, count, (MwPos) (at - trail),
          _ ("The edits cut off the floor at %d,%d from the start. Dig a way to it."));
    strike_out (map, trail, queue, (MwPos) (at - trail));
  }
  return true;
}

/* Loops */

/* Among tiles a loop runs round an island of wall: one that touches the outer wall not even at a
 * corner. In reading order, the tile above the first tile of an island lies on its loop. */
static MwPos
find_island (const MwMap *map, MwSets sets)
{
  for (MwPos pos = 1; pos < map->size; pos++)
    for (int n = 0; n < 4 && !mw_map_is_open (map, pos); n++) {
      MwPos before = MAX (n == 3 ? pos - 1 : pos - map->stride + n - 1, 0);
      if (!mw_map_is_open (map, before))
        mw_sets_join (sets, pos, before);
    }
  for (MwPos pos = 0; pos < map->size; pos++)
    if (!mw_map_is_open (map, pos) && mw_sets_find (sets, pos) != mw_sets_find (sets, 0))
      return pos - map->stride;
  return MW_NOWHERE;
}

/* Among cells it has a passage between two that are joined already. */
static MwPos
find_spare_passage (const MwMap *map, MwSets sets)
{
  for (MwPos cell = 1; cell < map->size; cell++) {
    MwPos exits[MW_MOST_SIDES];
    for (int i = 0, count = mw_place_exits (map, cell, exits); i < count; i++)
      if (exits[i] < cell && !mw_sets_join (sets, cell, exits[i]))
        return cell;
  }
  return MW_NOWHERE;
}

static bool
check_loops (const MwEditing *editing)
{
  MwMap *map = editing->map;
  g_auto (MwSets) sets = { 0 };
  if (!editing->may_loop)
    return true;
  if (!mw_sets_init (&sets, map->size, editing->build->error))
    return false;
  MwPos pos = (map->cells ? find_spare_passage : find_island) (map, sets);
  if (pos != MW_NOWHERE)
    mark (
      map, 0, pos,
      _ ("The edits make a loop at %d,%d on which no wall may close. Block it, or erase an edit "
         "there."));
  return true;
}

/* The route */

typedef struct {
  guint32 *out, *back; /* distances from the start and from the goal, plus one */
} Ways;

static bool
is_on_the_way (const MwMap *map, MwPos pos, const void *data)
{
  const Ways *ways = data;
  return ways->out[pos] && ways->out[pos] + ways->back[pos] == ways->out[map->goal] + 1;
}

static bool
is_entered (const MwMap *map, const MwRoom *room, const Ways *ways)
{
  for (int i = 0; i < room->width * room->height; i++)
    if (is_on_the_way (map, mw_map_pos (map, room->x + i % room->width, room->y + i / room->width),
                       ways))
      return true;
  return false;
}

/* The solution must enter the room that @point lies in, or else come within a cell and a half. */
static bool
is_passed (const MwMap *map, const MwEdit *point, const Ways *ways)
{
  int index = mw_map_room_at (map, point->x, point->y);
  if (index >= 0 && mw_tile_is_room (mw_map_row (map, point->y)[point->x]))
    return is_entered (map, &g_array_index (map->rooms, MwRoom, index), ways);
  MwMapPoint near =
    mw_place_centre (map, mw_map_nearest (map, point->x, point->y, is_on_the_way, ways));
  return hypot (near.x - 0.5 - point->x, near.y - 0.5 - point->y) <= 1.5 * mw_map_pitch (map);
}

bool
mw_audit_route (MwEditing *editing)
{
  MwBuild *build = editing->build;
  MwMap *map = editing->map;
  guint points = editing->tours ? 0 : editing->route->len;
  guint rooms = mw_recipe_visits_rooms (build->recipe) ? map->rooms->len : 0;
  if (!(points + rooms) || editing->walled_in)
    return true;
  g_autofree guint32 *out =
    mw_flood_depths (map, map->start, build->observer.cancellable, build->error);
  g_autofree guint32 *back =
    out ? mw_flood_depths (map, map->goal, build->observer.cancellable, build->error) : NULL;
  for (guint i = 0, missed = 0; back && i < points && missed < MOST_PLACES; i++) {
    const MwEdit *point = &g_array_index (editing->route, MwEdit, i);
    if (!is_passed (map, point, &(Ways){ out, back }))
      mark (map, (int) missed++, mw_place_at (map, point->x + 0.5, point->y + 0.5),
            _ ("The solution does not pass the route’s point at %d,%d, since a room or another "
               "edit is in the way. Move the point, or erase the edit."));
  }
  for (guint i = 0; back && i < rooms; i++) {
    const MwRoom *room = &g_array_index (map->rooms, MwRoom, i);
    if (!is_entered (map, room, &(Ways){ out, back }))
      mark (map, editing->missed_rooms++,
            mw_map_pos (map, room->x + room->width / 2, room->y + room->height / 2),
            points ? _ ("The solution misses the room at %d,%d. Draw the route through it.")
                   : _ ("The solution finds no way through the room at %d,%d. Ask for fewer rooms, "
                        "or enlarge the maze."));
  }
  return back != NULL;
}

/* What was asked for */

static bool
has_effect (const MwMap *map, const MwEdit *edit)
{
  if (edit->kind == MW_EDIT_VIA)
    return mw_edit_may_change (map, edit->x, edit->y);
  bool paints = edit->kind == MW_EDIT_DIG || edit->kind == MW_EDIT_BLOCK;
  if (map->cells)
    return !paints || mw_cell_edit_visit (map, edit, NULL, NULL) > 0;
  if (edit->kind == MW_EDIT_ROOM || edit->kind == MW_EDIT_PLACE)
    return mw_edit_fits (edit, map, NULL);
  if (!paints && edit->kind != MW_EDIT_KEEP)
    return true; /* notes.c tells of names and notes */
  for (int y = edit->y; y < MIN (edit->y + edit->height, map->height); y++)
    for (int x = edit->x; x < MIN (edit->x + edit->width, map->width); x++)
      if (mw_edit_may_change (map, x, y))
        return true;
  return false;
}

static void
check_edits_inside (const MwEditing *editing)
{
  MwMap *map = editing->map;
  const GArray *edits = editing->build->design->edits;
  for (guint i = 0, outside = 0; i < edits->len && outside < MOST_PLACES; i++) {
    const MwEdit *edit = &g_array_index (edits, MwEdit, i);
    if (has_effect (editing->unedited, edit))
      continue;
    MwPos pos = mw_place_at (map, edit->x + 0.5, edit->y + 0.5);
    if (outside++)
      mw_map_add_finding_place (map, pos);
    else
      mw_map_add_finding (map, MW_FINDING_NOTICE, pos,
                          _ ("The edit at %d,%d is not within the outer wall, so it does nothing. "
                             "Enlarge the map or its shape, or erase the edit."),
                          edit->x, edit->y);
  }
}

/* What the generator itself could not place, it has told of. */
static void
check_counts (const MwEditing *editing)
{
  MwMap *map = editing->map;
  const MwMap *unedited = editing->unedited;
  const MwRecipe *recipe = mw_map_recipe (unedited);
  int rooms = recipe ? mw_recipe_get_or (recipe, "rooms", 0) : 0;
  if ((int) map->rooms->len < MIN (rooms, (int) unedited->rooms->len))
    mw_map_add_notice (map, _ ("The edits leave %d of %d rooms. Add a room, or erase an edit."),
                       (int) map->rooms->len, rooms);
  guint lost = mw_editing_lays_locks (editing) ? 0 : unedited->locks & ~map->locks;
  if (lost)
    mw_map_add_finding (map, MW_FINDING_NOTICE, unedited->keys[mw_first_lock (lost)],
                        _ ("The edits cover %s and its door. Place them again."),
                        _ (mw_locks[mw_first_lock (lost)].key_phrase));
}

/* A picture is spoilt if a hundredth of the solution that drew it is lost, or as much is added. */
static bool
check_picture (const MwEditing *editing)
{
  MwMap *map = editing->map;
  const MwMap *maps[] = { editing->unedited, map };
  if (!maps[0]->hides_picture || mw_map_broken (map))
    return true;
  MwBuild *build = editing->build;
  g_autofree guint8 *drawn = mw_alloc (map->size, 1, build->error);
  gint64 lengths[2] = { 0 }, shared = 0;
  for (int i = 0; i < 2; i++) {
    g_autofree guint8 *trail = drawn ? mw_flood_trail (maps[i], maps[i]->start, maps[i]->goal, NULL,
                                                       build->observer.cancellable, build->error)
                                     : NULL;
    if (!trail)
      return false;
    for (MwPos pos = maps[i]->goal; pos; pos = mw_trail_back (maps[i], trail, pos), lengths[i]++)
      shared += drawn[pos]++;
  }
  if (100 * (MAX (lengths[0], lengths[1]) - shared) > lengths[0])
    mw_map_add_notice (map, _ ("The edits change the solution, which spoils the hidden picture. "
                               "Erase those that lie on it."));
  return true;
}

/* The stairs that lead to @floor have moved. They still line up if its own have moved with them. */
static bool
check_stairs (const MwEditing *editing, int floor, MwPos stairs)
{
  const MwDesign *design = editing->build->design;
  bool down = floor > mw_design_floor (design);
  if (floor < 1 || floor > mw_design_floors (design)
      || stairs == (down ? editing->unedited->goal : editing->unedited->start))
    return true;
  g_autoptr (MwMap) other = NULL;
  if (mw_design_edits_on (design, floor)) {
    g_autoptr (MwDesign) there = mw_design_with_floor (design, floor);
    g_autoptr (MwDesign) bare = mw_design_new (&there->recipe); /* or it would ask about this one */
    g_autoptr (MwDesign) alone = mw_design_with_edits (bare, there->edits);
    MwObserver observer = { .cancellable = editing->build->observer.cancellable };
    other = mw_design_make (alone, &observer, NULL);
  }
  if (!other || stairs != (down ? other->start : other->goal))
    mark (editing->map, 0, stairs,
          down
            ? _ ("An edit has moved the stairs to %d,%d, off those of the floor below. Erase it.")
            : _ ("An edit has moved the stairs to %d,%d, off those of the floor above. Erase it."));
  return mw_build_progress (editing->build, 0, 1);
}

bool
mw_audit_edits (MwEditing *editing)
{
  MwBuild *build = editing->build;
  MwMap *map = editing->map;
  int floor = mw_design_floor (build->design);
  if (!check_reach (editing)
      || !check_locks (map, &editing->locks, build->observer.cancellable, build->error)
      || !check_loops (editing) || !mw_audit_route (editing) || !check_picture (editing))
    return false;
  check_edits_inside (editing);
  check_counts (editing);
  return check_stairs (editing, floor - 1, map->start)
         && check_stairs (editing, floor + 1, map->goal);
}
