#include "formats/players-map.h"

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
mw_players_map (const MwMap *map, GError **error)
{
  MwMap *copy = mw_map_new (map->width, map->height, error);
  if (!copy)
    return NULL;
  for (MwPos pos = 0; pos < map->size; pos++) {
    MwTile tile = map->tiles[pos];
    copy->tiles[pos] = tile == MW_TILE_DOOR_SECRET ? disguise (map, pos) : outward_look (tile);
  }
  for (guint i = 0; i < map->things->len; i++)
    if (!mw_map_is_level (map) || !mw_things[g_array_index (map->things, MwThing, i).kind].hidden)
      g_array_append_val (copy->things, g_array_index (map->things, MwThing, i));
  g_array_append_vals (copy->rooms, map->rooms->data, map->rooms->len);
  copy->style = map->style;
  copy->shaped = map->shaped;
  copy->furnished = map->furnished;
  copy->start = map->start;
  copy->goal = copy->farthest = map->goal;
  /* The keys are out of sight, but the solution still fetches them. */
  copy->locks = map->locks;
  memcpy (copy->keys, map->keys, sizeof map->keys);
  g_array_append_vals (copy->gates, map->gates->data, map->gates->len);
  return copy;
}

/* A secret door beside the floor that @trail reaches, if that is all one room; or MW_NOWHERE. */
static MwPos
find_only_exit (const MwMap *map, const guint8 *trail)
{
  MwPos door = MW_NOWHERE;
  for (MwPos pos = 0; pos < map->size; pos++) {
    if (!mw_trail_reaches (trail, pos))
      continue;
    if (!mw_tile_is_room (map->tiles[pos]))
      return MW_NOWHERE;
    for (int way = 0; way < 4; way++)
      if (map->tiles[pos + map->step[way]] == MW_TILE_DOOR_SECRET)
        door = pos + map->step[way];
  }
  return door;
}

/* The first secret door on @path, or MW_NOWHERE. All of them are put into @shown, unless it is
 * NULL. */
static MwPos
find_secret_doors (const MwMap *map, const MwPath *path, MwMap *shown)
{
  MwPos first = MW_NOWHERE;
  for (int i = path->length; i >= 0; i--)
    if (map->tiles[path->tiles[i]] == MW_TILE_DOOR_SECRET) {
      first = path->tiles[i];
      if (shown)
        shown->tiles[first] = MW_TILE_DOOR_SECRET;
    }
  return first;
}

bool
mw_players_map_check_way (MwMap *shown, const MwMap *map, const MwExport *export, GError **error)
{
  bool solution = export->options[MW_OPTION_SOLUTION];
  if ((!solution && !export->warnings) || !mw_map_is_open (shown, map->start))
    return true;
  g_autofree guint8 *trail =
    mw_flood_trail (shown, map->start, MW_NOWHERE, NULL, export->cancellable, error);
  if (!trail)
    return false;
  if (mw_trail_reaches (trail, map->goal)) {
    MwPos door = find_only_exit (map, trail);
    if (door != MW_NOWHERE)
      mw_export_warn (export,
                      _ ("The players’ map shows no way out of the start’s room: the secret door "
                         "at column %d, row %d is drawn as wall."),
                      mw_map_x (map, door), mw_map_y (map, door));
    return true;
  }

  g_autofree MwPath *path = mw_path_find (map, map->start, map->goal, export->cancellable, error);
  if (!path)
    return false;
  MwPos door = find_secret_doors (map, path, solution ? shown : NULL);
  if (door != MW_NOWHERE)
    mw_export_warn (export,
                    solution ? _ ("Every way to the goal has a secret door, so the solution shows "
                                  "the players those on it. The first is at column %d, row %d.")
                             : _ ("The players’ map shows no way from the start to the goal: the "
                                  "secret door at column %d, row %d is drawn as wall."),
                    mw_map_x (map, door), mw_map_y (map, door));
  return true;
}
