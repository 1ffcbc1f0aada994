#include "plain-metrics.h"

#include <math.h>

enum { SIDE = PLAIN_MAX_SIDE + 4 };

/* The map with a margin of two, so tile (x, y) is at[y + 2][x + 2]. */
typedef struct {
  int at[SIDE][SIDE];
} Grid;

/* The four sides, then the four corners. */
static const int dx[8] = { 0, 1, 0, -1, 1, 1, -1, -1 }, dy[8] = { -1, 0, 1, 0, 1, -1, 1, -1 };

/* Takes the region of (@x, @y) out of @grid, and puts distance + 1 in @depths. Returns the most. */
static int
take_region (Grid *grid, int x, int y, int ways, Grid *depths)
{
  int queue[SIDE * SIDE][2] = { { x, y } }, count = 1;
  grid->at[y][x] = 0;
  depths->at[y][x] = 1;
  for (int i = 0; i < count; i++) {
    x = queue[i][0];
    y = queue[i][1];
    for (int way = 0; way < ways; way++) {
      int nx = x + dx[way], ny = y + dy[way];
      if (nx >= 0 && ny >= 0 && nx < SIDE && ny < SIDE && grid->at[ny][nx]) {
        grid->at[ny][nx] = 0;
        depths->at[ny][nx] = depths->at[y][x] + 1;
        queue[count][0] = nx;
        queue[count++][1] = ny;
      }
    }
  }
  return depths->at[y][x];
}

static int
count_regions (Grid grid, int ways)
{
  Grid depths;
  int regions = 0;
  for (int y = 1; y < SIDE - 1; y++)
    for (int x = 1; x < SIDE - 1; x++)
      if (grid.at[y][x]) {
        take_region (&grid, x, y, ways, &depths);
        regions++;
      }
  return regions;
}

static int
exits (const Grid *open, int x, int y)
{
  return open->at[y - 1][x] + open->at[y + 1][x] + open->at[y][x - 1] + open->at[y][x + 1];
}

static bool
is_junction (const Grid *open, int x, int y)
{
  for (int way = 4; way < 8; way++)
    if (open->at[y + dy[way]][x] && open->at[y][x + dx[way]] && open->at[y + dy[way]][x + dx[way]])
      return false;
  return exits (open, x, y) >= 3;
}

static bool
is_corridor (const Grid *open, int x, int y, int way)
{
  int nx = x + dx[way], ny = y + dy[way];
  if (!open->at[y][x] || !open->at[ny][nx])
    return false;
  for (int side = (way + 1) % 2; side < 4; side += 2)
    if (open->at[y + dy[side]][x + dx[side]] && open->at[ny + dy[side]][nx + dx[side]])
      return false;
  return true;
}

static void
count_tiles (const Grid *open, int start_x, int start_y, double *values)
{
  double steps = 0, runs = 0;
  for (int y = 1; y < SIDE - 1; y++)
    for (int x = 1; x < SIDE - 1; x++) {
      if (!open->at[y][x])
        continue;
      values[MW_METRIC_OPEN_TILES]++;
      values[MW_METRIC_DEAD_ENDS] += exits (open, x, y) == 1;
      values[MW_METRIC_JUNCTIONS] += is_junction (open, x, y);
      for (int way = 0; way < 4; way++) {
        int nx = x + dx[way], ny = y + dy[way];
        if (exits (open, x, y) == 1 && open->at[ny][nx] && exits (open, nx, ny) >= 3)
          values[MW_METRIC_STUBS] += x != start_x || y != start_y;
        /* Each step and each run is met from both ends, which leaves their ratio alone. */
        steps += is_corridor (open, x, y, way);
        runs += is_corridor (open, x, y, way) && !is_corridor (open, nx, ny, way);
      }
    }
  values[MW_METRIC_MEAN_RUN] = runs > 0 ? steps / runs : 0;
}

static Grid
depths_from (Grid open, const MwMap *map, MwPos pos)
{
  Grid depths = { 0 };
  take_region (&open, mw_map_x (map, pos) + 2, mw_map_y (map, pos) + 2, 4, &depths);
  return depths;
}

static bool
follow_solution (const Grid *open, MwMap *map, double *values)
{
  Grid out = depths_from (*open, map, map->start), back = depths_from (*open, map, map->goal);
  int length = out.at[mw_map_y (map, map->goal) + 2][mw_map_x (map, map->goal) + 2] - 1;
  values[MW_METRIC_SOLUTION_LENGTH] = length;
  Grid off = *open, scratch;
  int path[SIDE * SIDE][2] = { 0 }, on_path = 0;
  map->farthest_distance = -1;
  for (int y = 1; y < SIDE - 1; y++)
    for (int x = 1; x < SIDE - 1; x++) {
      if (out.at[y][x] - 1 > map->farthest_distance) {
        map->farthest_distance = out.at[y][x] - 1;
        map->farthest = mw_map_pos (map, x - 2, y - 2);
      }
      if (out.at[y][x] && back.at[y][x] && out.at[y][x] + back.at[y][x] - 2 == length) {
        path[out.at[y][x] - 1][0] = x;
        path[out.at[y][x] - 1][1] = y;
        off.at[y][x] = 0;
        on_path++;
        values[MW_METRIC_DECISIONS] += is_junction (open, x, y);
      }
    }
  values[MW_METRIC_FARTHEST_DISTANCE] = map->farthest_distance;
  for (int i = 0; i < length; i++)
    for (int way = 0; way < 4; way++) {
      int x = path[i][0] + dx[way], y = path[i][1] + dy[way];
      if (off.at[y][x])
        values[MW_METRIC_DIFFICULTY] += log2 (1 + take_region (&off, x, y, 4, &scratch));
    }
  for (int i = 1; i < length; i++)
    values[MW_METRIC_TURNS] += path[i - 1][0] != path[i + 1][0] && path[i - 1][1] != path[i + 1][1];
  return on_path == length + 1;
}

/* Looks through all the tiles for the one to go on from. */
static int
count_effort (const Grid *open, const MwMap *map)
{
  enum { WAITING = 1, DONE };
  Grid seen = { 0 };
  int goal_x = mw_map_x (map, map->goal) + 2, goal_y = mw_map_y (map, map->goal) + 2, reached = 1;
  seen.at[mw_map_y (map, map->start) + 2][mw_map_x (map, map->start) + 2] = WAITING;
  while (!seen.at[goal_y][goal_x]) {
    int least = G_MAXINT, from_x = 0, from_y = 0;
    for (int y = 0; y < SIDE; y++)
      for (int x = 0; x < SIDE; x++) {
        int distance = (x - goal_x) * (x - goal_x) + (y - goal_y) * (y - goal_y);
        if (seen.at[y][x] == WAITING && distance < least) {
          least = distance;
          from_x = x;
          from_y = y;
        }
      }
    if (least == G_MAXINT)
      break;
    seen.at[from_y][from_x] = DONE;
    for (int way = 0; way < 4; way++)
      if (open->at[from_y + dy[way]][from_x + dx[way]]
          && !seen.at[from_y + dy[way]][from_x + dx[way]]) {
        seen.at[from_y + dy[way]][from_x + dx[way]] = WAITING;
        reached++;
      }
  }
  return reached;
}

bool
plain_measure (MwMap *map, MwMetrics *metrics)
{
  *metrics = (MwMetrics){ 0 };
  double *values = metrics->values;
  Grid open = { 0 }, walls = { 0 };
  for (int y = 1; y < SIDE - 1; y++)
    for (int x = 1; x < SIDE - 1; x++) {
      MwTile tile = mw_map_contains (map, x - 2, y - 2) ? mw_map_row (map, y - 2)[x - 2] : 0;
      open.at[y][x] = mw_tile_is_open (tile);
      walls.at[y][x] = !mw_tile_is_open (tile);
      values[MW_METRIC_DOORS] += mw_tile_is_door (tile);
    }
  values[MW_METRIC_EFFORT] = count_effort (&open, map);
  values[MW_METRIC_COMPONENTS] = count_regions (open, 4);
  values[MW_METRIC_LOOPS] = count_regions (walls, 8) - 1; /* the margin is no island */
  count_tiles (&open, mw_map_x (map, map->start) + 2, mw_map_y (map, map->start) + 2, values);
  return follow_solution (&open, map, values);
}
