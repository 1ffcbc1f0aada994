#include "generate/dungeon/draft.h"

static void
free_level (void *data)
{
  MwDungeonDraft *draft = data;
  g_array_unref (draft->centres);
  g_array_unref (draft->placements);
  g_array_unref (draft->queue);
  g_array_unref (draft->junctions);
  g_free (draft->marks);
  g_free (draft);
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

MwDungeonDraft *
mw_draft_new (MwBuild *build)
{
  guint8 *marks = mw_alloc (build->map->size, 1, build->error);
  if (!marks)
    return NULL;
  MwDungeonDraft *draft = g_new (MwDungeonDraft, 1);
  *draft = (MwDungeonDraft){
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
    .placements = g_array_new (false, false, sizeof (MwPlacement)),
    .queue = g_array_new (false, false, sizeof (MwPos)),
    .junctions = g_array_new (false, false, sizeof (MwPos)),
  };
  build->shared = draft;
  build->free_shared = free_level;
  draw_border (build);
  return draft;
}

int
mw_draft_distance (const MwDungeonDraft *draft, MwPos from, MwPos to)
{
  MwPoint a = mw_draft_point (draft, from), b = mw_draft_point (draft, to);
  return ABS (a.x - b.x) + ABS (a.y - b.y);
}

MwPos
mw_draft_near (MwDungeonDraft *draft, MwPos pos, int columns, int rows)
{
  int x = mw_map_x (draft->map, pos) + mw_random_between (&draft->random, -columns, columns);
  int y = mw_map_y (draft->map, pos) + mw_random_between (&draft->random, -rows, rows);
  return mw_draft_within_border (draft, x, y) ? mw_map_pos (draft->map, x, y) : MW_NOWHERE;
}

void
mw_draft_place_floor (MwDungeonDraft *draft, MwRoom area, bool lit)
{
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++) {
      MwPos pos = mw_map_pos (draft->map, x, y);
      mw_build_set (draft->build, pos, lit ? MW_TILE_ROOM_LIT : MW_TILE_ROOM);
      draft->marks[pos] |= MW_MARK_ROOM;
    }
}

void
mw_draft_place_room (MwDungeonDraft *draft, MwRoom area, bool lit)
{
  mw_draft_place_floor (draft, area, lit);
  for (int y = area.y - 1; y <= area.y + area.height; y++)
    for (int x = area.x - 1; x <= area.x + area.width; x++) {
      MwPos pos = mw_map_pos (draft->map, x, y);
      if (draft->map->tiles[pos] == MW_TILE_WALL) {
        mw_build_set (draft->build, pos, MW_TILE_WALL_OUTER);
        draft->marks[pos] |= MW_MARK_ROOM;
      }
    }
}

bool
mw_draft_is_floor (const MwDungeonDraft *draft, int x, int y)
{
  if (!mw_map_contains (draft->map, x, y))
    return false;
  MwTile tile = mw_map_row (draft->map, y)[x];
  return tile == MW_TILE_PATH || mw_tile_is_room (tile);
}

void
mw_draft_make_floor (MwDungeonDraft *draft, int x, int y)
{
  if (!mw_map_contains (draft->map, x, y))
    return;
  MwPos pos = mw_map_pos (draft->map, x, y);
  if (draft->map->tiles[pos] == MW_TILE_WALL && !(draft->marks[pos] & MW_MARK_ROOM))
    mw_build_set (draft->build, pos, MW_TILE_PATH);
}

MwDirection
mw_draft_heading_toward (MwDungeonDraft *draft, MwPos from, MwPos to)
{
  MwPoint a = mw_draft_point (draft, from), b = mw_draft_point (draft, to);
  if (a.y == b.y || (a.x != b.x && mw_random_percent (&draft->random, 50)))
    return a.x < b.x ? MW_EAST : MW_WEST;
  return a.y < b.y ? MW_SOUTH : MW_NORTH;
}

MwDirection
mw_draft_any_heading (MwDungeonDraft *draft)
{
  return mw_random_below (&draft->random, 4);
}

void
mw_draft_reserve (MwDungeonDraft *draft, MwPos pos, MwLot lot, int menace)
{
  MwPlacement placement = { pos, lot, menace };
  draft->marks[pos] = (draft->marks[pos] & ~MW_MARK_LOT) | lot;
  g_array_append_val (draft->placements, placement);
}
