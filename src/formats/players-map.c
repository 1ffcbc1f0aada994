#include "formats/players-map.h"

#include "map/around.h"
#include "map/flood.h"
#include "measure/path.h"

/* What shows of a tile, secret doors aside: no treasure in a vein, no lock on a door. */
static MwTile
outward_look (MwTile tile)
{
  return mw_tiles[tile].looks_as ? mw_tiles[tile].looks_as : tile;
}

/* The first tile from @pos in the direction @way that is not a secret door. */
static MwTile
jamb (const MwMap *map, MwPos pos, int way)
{
  while (map->tiles[pos] == MW_TILE_DOOR_SECRET)
    pos += map->step[way];
  return outward_look (map->tiles[pos]);
}

/* The wall that it is set in, so that no difference of colour gives it away. Between two kinds it
 * takes the plainer, since a room's wall or a vein that bulged would be noticed. */
static MwTile
disguise (const MwMap *map, MwPos door)
{
  MwTile wall = MW_TILE_WALL;
  for (int way = 0; way < 2; way++) {
    MwTile one = jamb (map, door, way), other = jamb (map, door, way + 2);
    if (!mw_tile_is_open (one) && !mw_tile_is_open (other))
      wall = MAX (wall, MIN (one, other));
  }
  return wall;
}

MwMap *
mw_map_disguise (const MwMap *map, GError **error)
{
  MwMap *copy = mw_map_copy (map, error);
  if (!copy || map->cells)
    return copy;
  for (MwPos pos = 0; pos < map->size; pos++) {
    MwTile tile = map->tiles[pos];
    copy->tiles[pos] = tile == MW_TILE_DOOR_SECRET ? disguise (map, pos) : outward_look (tile);
  }
  /* The copy keeps its index of locks, so the solution still fetches the keys. */
  g_array_set_size (copy->things, 0);
  for (guint i = 0; i < map->things->len; i++)
    if (!mw_map_is_level (map) || !mw_things[g_array_index (map->things, MwThing, i).kind].hidden)
      g_array_append_val (copy->things, g_array_index (map->things, MwThing, i));
  copy->farthest = map->start;
  return copy;
}

/* If the goal cannot be reached on @shown, warns of the first secret door on the way to it. For a
 * solution, puts all of those back. */
static bool
check_way (MwMap *shown, const MwMap *map, const MwExport *export, GError **error)
{
  bool solution = export->options[MW_OPTION_SOLUTION];
  int length = -1;
  if (mw_map_is_open (shown, map->goal)
      && !mw_path_length (shown, map->start, map->goal, &length, export->cancellable, error))
    return false;
  if (length >= 0)
    return true;
  g_autofree MwPath *path = mw_path_find (map, map->start, map->goal, export->cancellable, error);
  if (!path)
    return false;
  MwPos door = MW_NOWHERE;
  for (int i = path->length; i >= 0; i--)
    if (map->tiles[path->tiles[i]] == MW_TILE_DOOR_SECRET) {
      door = path->tiles[i];
      if (solution)
        shown->tiles[door] = MW_TILE_DOOR_SECRET;
    }
  if (door != MW_NOWHERE)
    mw_export_warn (export,
                    solution ? _ ("Every way to the goal has a secret door, so the solution shows "
                                  "the players those on it. The first is at column %d, row %d.")
                             : _ ("The players’ map shows no way from the start to the goal: it "
                                  "ends before the secret door at column %d, row %d."),
                    mw_map_x (map, door), mw_map_y (map, door));
  return true;
}

/* Whether @pos is corridor or door with nothing on it that the players may see. */
static bool
is_bare (const MwMap *map, MwPos pos)
{
  return mw_map_is_open (map, pos) && !mw_tile_is_room (map->tiles[pos]) && pos != map->start
         && pos != map->goal && !mw_map_thing_at (map, pos);
}

/* The end of a corridor is a row of bare tiles from wall to wall, with only wall behind it. What is
 * open ahead of it must be in one piece, so that filling the row cuts nothing off. Returns the
 * width of the row that begins at @first and runs @across, if it is such an end; else 0. */
static int
measure_end (const MwMap *map, MwPos first, MwPos across, MwPos ahead)
{
  enum { WIDEST_CORRIDOR = 3 };
  int width = 0, pieces = 0;
  for (MwPos pos = first; mw_map_is_open (map, pos); pos += across, width++) {
    if (width == WIDEST_CORRIDOR || !is_bare (map, pos) || mw_map_is_open (map, pos - ahead))
      return 0;
    pieces +=
      mw_map_is_open (map, pos + ahead) && !(width && mw_map_is_open (map, pos + ahead - across));
  }
  return pieces <= 1 ? width : 0;
}

static void
push_neighbours (GArray *stack, const MwMap *map, MwPos pos)
{
  for (int way = 0; way < 4; way++)
    g_array_append_vals (stack, &(MwPos){ pos + map->step[way] }, 1);
}

/* Fills each corridor that ended at a secret door, row by row, back to its room or junction. */
static void
fill_stubs (MwMap *shown, const MwMap *map)
{
  g_autoptr (GArray) stack = g_array_new (FALSE, FALSE, sizeof (MwPos));
  for (MwPos pos = 0; pos < map->size; pos++)
    if (map->tiles[pos] == MW_TILE_DOOR_SECRET)
      push_neighbours (stack, map, pos);
  while (stack->len) {
    MwPos pos = g_array_index (stack, MwPos, stack->len - 1);
    g_array_set_size (stack, stack->len - 1);
    for (int way = 0; way < 4 && is_bare (shown, pos); way++) {
      MwPos across = map->step[(way + 1) % 4], first = pos;
      while (mw_map_is_open (shown, first - across))
        first -= across;
      for (int i = measure_end (shown, first, across, map->step[way]); i-- > 0;) {
        shown->tiles[first + i * across] = MW_TILE_WALL;
        push_neighbours (stack, map, first + i * across);
      }
    }
  }
}

/* The walls of a hidden room, or the gap that a hidden tunnel leaves in a vein, would give it away.
 * So a wall is a room's if it touches one that is shown, and all other rock is plain. */
static void
smooth_rock (MwMap *shown)
{
  for (int y = 1; y < shown->height - 1; y++)
    for (MwPos pos = mw_map_pos (shown, 1, y), end = pos + shown->width - 2; pos < end; pos++) {
      if (!mw_tile_is_wall (shown->tiles[pos]))
        continue;
      shown->tiles[pos] = MW_TILE_WALL;
      for (int k = 0; k < 8; k++)
        if (mw_tile_is_room (shown->tiles[pos + mw_around_y[k] * shown->stride + mw_around_x[k]]))
          shown->tiles[pos] = MW_TILE_WALL_OUTER;
    }
}

static MwPos
if_open (const MwMap *map, MwPos pos)
{
  return mw_map_is_open (map, pos) ? pos : MW_NOWHERE;
}

/* Forgets the goal, the things and the locks whose tiles have become rock. */
static void
forget_buried (MwMap *shown)
{
  shown->goal = if_open (shown, shown->goal);
  for (guint i = shown->things->len; i-- > 0;)
    if (!mw_map_is_open (shown, g_array_index (shown->things, MwThing, i).pos))
      g_array_remove_index (shown->things, i);
  for (guint i = shown->gates->len; i-- > 0;)
    if (!mw_map_is_open (shown, g_array_index (shown->gates, MwPos, i)))
      g_array_remove_index (shown->gates, i);
  for (int lock = 0; lock < MW_LOCK_COUNT; lock++)
    shown->keys[lock] = if_open (shown, shown->keys[lock]);
}

MwMap *
mw_players_map (const MwMap *map, const MwExport *export, GError **error)
{
  g_autoptr (MwMap) shown = mw_map_disguise (map, error);
  if (!shown || !mw_map_has_secret_doors (map))
    return g_steal_pointer (&shown);
  if (!mw_map_is_open (shown, map->start))
    shown->tiles[map->start] = MW_TILE_PATH;
  if (!check_way (shown, map, export, error))
    return NULL;
  g_autofree guint8 *trail =
    mw_flood_trail (shown, map->start, MW_NOWHERE, NULL, export->cancellable, error);
  if (!trail)
    return NULL;
  for (MwPos pos = 0; pos < map->size; pos++)
    if (mw_map_is_open (shown, pos) && !mw_trail_reaches (trail, pos))
      shown->tiles[pos] = MW_TILE_WALL;
  fill_stubs (shown, map);
  smooth_rock (shown);
  forget_buried (shown);
  return g_steal_pointer (&shown);
}
