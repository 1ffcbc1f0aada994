#include "formats/players-map.h"

/* What shows of a tile, secret doors aside: no treasure in a vein, no lock on a door. */
static MwTile
outward_look (MwTile tile)
{
  if (tile == MW_TILE_MAGMA_TREASURE || tile == MW_TILE_QUARTZ_TREASURE)
    return tile - (MW_TILE_MAGMA_TREASURE - MW_TILE_MAGMA);
  return tile == MW_TILE_DOOR_LOCKED || tile == MW_TILE_DOOR_JAMMED ? MW_TILE_DOOR_CLOSED : tile;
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
    if (g_array_index (map->things, MwThing, i).kind <= MW_THING_STAIRS_DOWN)
      g_array_append_val (copy->things, g_array_index (map->things, MwThing, i));
  g_array_append_vals (copy->rooms, map->rooms->data, map->rooms->len);
  copy->style = map->style;
  copy->start = map->start;
  copy->goal = copy->farthest = map->goal;
  return copy;
}
