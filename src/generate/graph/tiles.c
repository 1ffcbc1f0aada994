#include "generate/graph/tiles.h"

#include "generate/lattice/lattice.h"

static int
count_rows (const MwGraph *graph)
{
  return graph->size / graph->stride - 2;
}

static MwPos
tile_of (const MwGraph *graph, int cell)
{
  return mw_map_pos (graph->build->map, 2 * (cell % graph->stride) - 1,
                     2 * (cell / graph->stride) - 1);
}

static bool
allocate (MwGraph *graph, MwBuild *build, int columns, int rows)
{
  int stride = columns + 2, size = stride * (rows + 2);
  *graph = (MwGraph){ build, size, stride, .step = { -stride, 1, stride, -1 } };
  return (graph->walls = mw_alloc (size, 1, build->error))
         && (graph->open = mw_alloc (size, 1, build->error))
         && (graph->fixed = mw_alloc (size, 1, build->error));
}

static void
show_passage (const MwGraph *graph, int cell, int side, bool open)
{
  mw_lattice_show (graph->build, tile_of (graph, cell), side, open);
}

bool
mw_graph_init_grid (MwGraph *graph, MwBuild *build, int columns, int rows)
{
  if (!allocate (graph, build, columns, rows))
    return false;
  for (int row = 1; row <= rows; row++) {
    guint8 *walls = graph->walls + row * graph->stride + 1;
    memset (walls, 15 & ~((row == 1) << MW_NORTH | (row == rows) << MW_SOUTH), columns);
    walls[0] &= ~(1U << MW_WEST);
    walls[columns - 1] &= ~(1U << MW_EAST);
  }
  return true;
}

bool
mw_graph_init_blank (MwGraph *graph, MwBuild *build)
{
  if (!mw_graph_init_grid (graph, build, (build->map->width - 1) / 2, (build->map->height - 1) / 2))
    return false;
  graph->changed = build->observer.step ? show_passage : NULL;
  return true;
}

void
mw_graph_write_tiles (const MwGraph *graph)
{
  const MwMap *map = graph->build->map;
  for (int row = 1, columns = graph->stride - 2; row <= count_rows (graph); row++) {
    const guint8 *restrict open = graph->open + row * graph->stride + 1;
    guint8 *restrict tiles = mw_map_row (map, 2 * row - 1) + 1;
    guint8 *restrict below = mw_map_row (map, 2 * row) + 1;
    for (int column = 0; column < columns; column++) {
      tiles[2 * column] = MW_TILE_PATH;
      tiles[2 * column + 1] = open[column] >> MW_EAST & 1;
      below[2 * column] = open[column] >> MW_SOUTH & 1;
      below[2 * column + 1] = MW_TILE_WALL;
    }
  }
}

static void
set_passage (const MwGraph *graph, int cell, int side, bool open)
{
  mw_build_set (graph->build, tile_of (graph, cell) + graph->build->map->step[side],
                open ? MW_TILE_PATH : MW_TILE_WALL);
}

static inline void
note_both (guint8 *layer, int cell, int next, int side, bool wanted)
{
  layer[cell] |= wanted << side;
  layer[next] |= wanted << (side ^ 2);
}

static inline void
read_wall (const MwGraph *graph, const MwMap *map, int cell, MwPos pos, int side)
{
  MwPos ahead = map->step[side], aside = map->step[side ^ 1], between = pos + ahead;
  const guint8 *tiles = map->tiles;
  bool open = tiles[pos] & tiles[between] & tiles[between + ahead] & 1;
  bool plain = (tiles[pos] == MW_TILE_PATH) & (tiles[between + ahead] == MW_TILE_PATH)
               & mw_tile_is_plain (tiles[between])
               & ~(tiles[between - aside] | tiles[between + aside]) & (between != map->start)
               & (between != map->goal);
  int next = cell + graph->step[side];
  note_both (graph->walls, cell, next, side, open | plain);
  note_both (graph->open, cell, next, side, open);
  note_both (graph->fixed, cell, next, side, open & !plain);
}

bool
mw_graph_init_from_tiles (MwGraph *graph, MwBuild *build)
{
  if (!allocate (graph, build, (build->map->width - 1) / 2, (build->map->height - 1) / 2))
    return false;
  const MwMap map = *build->map;
  const MwGraph own = *graph;
  for (int row = 1, columns = own.stride - 2, rows = count_rows (graph); row <= rows; row++) {
    for (int column = 1; column <= columns; column++) {
      MwPos pos = mw_map_pos (&map, 2 * column - 1, 2 * row - 1);
      if (column < columns)
        read_wall (&own, &map, row * own.stride + column, pos, MW_EAST);
      if (row < rows)
        read_wall (&own, &map, row * own.stride + column, pos, MW_SOUTH);
    }
    if (!mw_build_progress (build, row, rows))
      return false;
  }
  graph->changed = set_passage;
  return true;
}

static bool
is_cell (const MwMap *map, MwPos pos, G_GNUC_UNUSED const void *data)
{
  int x = mw_map_x (map, pos), y = mw_map_y (map, pos);
  return x & y & 1 && x < map->width - 1 && y < map->height - 1 && mw_map_is_open (map, pos);
}

int
mw_graph_cell_near (const MwGraph *graph, MwPos pos)
{
  const MwMap *map = graph->build->map;
  pos = mw_map_nearest (map, mw_map_x (map, pos), mw_map_y (map, pos), is_cell, NULL);
  return (mw_map_y (map, pos) + 1) / 2 * graph->stride + (mw_map_x (map, pos) + 1) / 2;
}
