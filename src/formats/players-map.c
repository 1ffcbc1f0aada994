#include "formats/players-map.h"

/* The wall that it is set in, so that no difference of colour gives it away. */
static MwTile
disguise (const MwMap *map, MwPos door)
{
  MwTile wall = MW_TILE_WALL;
  for (int way = 0; way < 4; way++) {
    MwTile beside = map->tiles[door + map->step[way]];
    if (!mw_tile_is_open (beside) && beside < MW_TILE_MAGMA)
      wall = MAX (wall, beside);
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
    if (tile == MW_TILE_MAGMA_TREASURE || tile == MW_TILE_QUARTZ_TREASURE)
      tile -= MW_TILE_MAGMA_TREASURE - MW_TILE_MAGMA;
    copy->tiles[pos] = tile == MW_TILE_DOOR_SECRET ? disguise (map, pos) : tile;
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
