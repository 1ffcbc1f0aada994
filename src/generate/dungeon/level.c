#include "generate/dungeon/level.h"

static void
free_level (void *data)
{
  MwLevel *level = data;
  g_array_unref (level->centres);
  g_array_unref (level->wishes);
  g_array_unref (level->queue);
  g_array_unref (level->junctions);
  g_free (level->marks);
  g_free (level);
}

static void
draw_border (MwBuild *build)
{
  const MwMap *map = build->map;
  for (int y = 0; y < map->height; y++) {
    int stride = y == 0 || y == map->height - 1 ? 1 : map->width - 1;
    for (int x = 0; x < map->width; x += stride)
      mw_build_set (build, mw_map_pos (map, x, y), MW_TILE_WALL_PERMANENT);
  }
}

MwLevel *
mw_level_new (MwBuild *build)
{
  guint8 *marks = mw_alloc (build->map->size, 1, build->error);
  if (!marks)
    return NULL;
  MwLevel *level = g_new (MwLevel, 1);
  *level = (MwLevel){
    .build = build,
    .map = build->map,
    .marks = marks,
    .random = mw_build_random (build, "level"),
    .doors = mw_build_random (build, "doors"),
    .lots = mw_build_random (build, "lots"),
    .turn = mw_build_param (build, "turn"),
    .wander = mw_build_param (build, "wander"),
    .early_stop = mw_build_param (build, "early-stop"),
    .room_doors = mw_build_param (build, "room-doors"),
    .junction_doors = mw_build_param (build, "junction-doors"),
    .secret_doors = mw_build_param (build, "secret-doors"),
    .depth = mw_build_param (build, "depth"),
    .centres = g_array_new (false, false, sizeof (MwPos)),
    .wishes = g_array_new (false, false, sizeof (MwWish)),
    .queue = g_array_new (false, false, sizeof (MwPos)),
    .junctions = g_array_new (false, false, sizeof (MwPos)),
  };
  build->shared = level;
  build->free_shared = free_level;
  draw_border (build);
  return level;
}

int
mw_level_distance (const MwLevel *level, MwPos from, MwPos to)
{
  MwPoint a = mw_level_point (level, from), b = mw_level_point (level, to);
  return ABS (a.x - b.x) + ABS (a.y - b.y);
}

MwPos
mw_level_near (MwLevel *level, MwPos pos, int columns, int rows)
{
  int x = mw_map_x (level->map, pos) + mw_random_between (&level->random, -columns, columns);
  int y = mw_map_y (level->map, pos) + mw_random_between (&level->random, -rows, rows);
  return mw_level_within_border (level, x, y) ? mw_map_pos (level->map, x, y) : MW_NOWHERE;
}

void
mw_level_place_floor (MwLevel *level, MwRoom area, bool lit)
{
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++) {
      MwPos pos = mw_map_pos (level->map, x, y);
      mw_build_set (level->build, pos, lit ? MW_TILE_ROOM_LIT : MW_TILE_ROOM);
      level->marks[pos] |= MW_MARK_ROOM;
    }
}

void
mw_level_place_room (MwLevel *level, MwRoom area, bool lit)
{
  mw_level_place_floor (level, area, lit);
  for (int y = area.y - 1; y <= area.y + area.height; y++)
    for (int x = area.x - 1; x <= area.x + area.width; x++) {
      MwPos pos = mw_map_pos (level->map, x, y);
      if (level->map->tiles[pos] == MW_TILE_WALL) {
        mw_build_set (level->build, pos, MW_TILE_WALL_OUTER);
        level->marks[pos] |= MW_MARK_ROOM;
      }
    }
}

bool
mw_level_is_floor (const MwLevel *level, int x, int y)
{
  if (!mw_map_contains (level->map, x, y))
    return false;
  MwTile tile = mw_map_row (level->map, y)[x];
  return tile == MW_TILE_PATH || mw_tile_is_room (tile);
}

void
mw_level_make_floor (MwLevel *level, int x, int y)
{
  if (!mw_map_contains (level->map, x, y))
    return;
  MwPos pos = mw_map_pos (level->map, x, y);
  if (level->map->tiles[pos] == MW_TILE_WALL && !(level->marks[pos] & MW_MARK_ROOM))
    mw_build_set (level->build, pos, MW_TILE_PATH);
}

MwDirection
mw_level_heading_toward (MwLevel *level, MwPos from, MwPos to)
{
  MwPoint a = mw_level_point (level, from), b = mw_level_point (level, to);
  if (a.y == b.y || (a.x != b.x && mw_random_percent (&level->random, 50)))
    return a.x < b.x ? MW_EAST : MW_WEST;
  return a.y < b.y ? MW_SOUTH : MW_NORTH;
}

MwDirection
mw_level_any_heading (MwLevel *level)
{
  return mw_random_below (&level->random, 4);
}

void
mw_level_wish (MwLevel *level, MwPos pos, MwLot lot, int menace)
{
  MwWish wish = { pos, lot, menace };
  level->marks[pos] = (level->marks[pos] & ~MW_MARK_LOT) | lot;
  g_array_append_val (level->wishes, wish);
}
