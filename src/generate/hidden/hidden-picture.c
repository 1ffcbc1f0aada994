/* A perfect maze whose solution fills a picture. The idea of walking round a tree is Yoshio
 * Okamoto's and Ryuhei Uehara's.
 *
 * Each block of 2x2 cells begins as a ring of four passages, but for those of the spine (plan.h),
 * which make one path from the start to the goal. Two neighbours merge by swapping their facing
 * passages for the two between them: two rings become one, and a path takes in a ring. Merging the
 * picture's blocks so gives one path through all their cells.
 *
 * The ground is merged in the same way, and that hides the picture: both follow one morph maze of
 * blocks, and both have hardly a dead end. Last, the ground's rings are cut and joined to the rest.
 */
#include "core/union-find.h"
#include "generate/graph/tiles.h"
#include "generate/hidden/plan.h"
#include "generate/passes/passes.h"
#include "generate/shape/figures.h"

enum { LEAST_SIDE = 21, HEART = 2 };

/* How many of 256 passages in the ground are cut. Beside the solution each cut becomes a false
 * turning, without which the picture's outline would be one long wall. */
enum { CUTS = 8, CUTS_BY_THE_WAY = 32, CUTS_IN_A_LANE = 40 };

static const MwParam params[] = {
  MW_SIZE_PARAMS (LEAST_SIDE, LEAST_SIDE, 101, 93),
  MW_CHOICE ("shape", N_ ("Picture"), N_ ("Size"), mw_shape_names, HEART,
             N_ ("The picture that the solution fills")),
  MW_PERCENT ("forward", N_ ("Forward"), N_ ("Corridors"), 50,
              N_ ("How much of the maze runs straight on")),
  MW_PERCENT ("turn", N_ ("Turn"), N_ ("Corridors"), 50, N_ ("How much of the maze bends")),
  { 0 },
};

/* What becomes of a block. Sets of sides are masks. */
typedef struct {
  bool solution; /* its `passages` are part of the solution */
  bool thin;     /* the spine takes the short cut, and leaves the other two cells to the ground */
  guint8 passages, merged;
} Ring;

static Ring
begin_ring (const MwHiddenPlan *plan, int block)
{
  MwBlock own = plan->blocks[block];
  if (!own.spine)
    return (Ring){ .solution = mw_block_is_limb (own), .passages = 15 };
  bool full = own.kind == MW_BLOCK_PICTURE || own.decoy;
  MW_EACH_SIDE (side, plan->grid.walls[block])
    full |= mw_block_is_limb (plan->blocks[block + plan->grid.step[side]]);
  int cut = mw_block_short_cut (own);
  return (Ring){ .solution = full && !own.decoy,
                 .thin = !full,
                 .passages = full ? 15 ^ 1 << cut : 1 << (cut ^ 2) };
}

/* Carves the plan's grid anew. Regions are measured in cells, so morph must not see them. */
static bool
carve_guide (const MwHiddenPlan *plan, const MwRandom *random)
{
  MwGraph guide = plan->grid;
  MwBuild build = *guide.build;
  build.design = &(MwDesign){ .recipe = *build.recipe };
  guide.build = &build;
  memset (guide.open, 0, guide.size);
  return mw_graph_morph (&guide, random);
}

/* Merges along the passages of the guide first, and then wherever else no loop closes. */
static bool
merge_rings (const MwHiddenPlan *plan, Ring *rings)
{
  const MwGraph *grid = &plan->grid;
  MwRandom random = mw_build_random (grid->build, "guide");
  g_auto (MwSets) sets = { 0 };
  int count = 0;
  g_autofree MwWall *walls = mw_graph_sort_walls (grid, &random, grid->walls, &count);
  if (!walls || !carve_guide (plan, &random)
      || !mw_sets_init (&sets, grid->size, grid->build->error))
    return false;
  for (int block = 0; block < grid->size; block++) {
    rings[block] = begin_ring (plan, block);
    MwBlock own = plan->blocks[block];
    if (own.spine && !rings[block].thin) /* 0 stands for the solution */
      mw_sets_join (sets, block, own.decoy ? block + grid->step[own.out] : 0);
  }
  for (int guided = 1; guided >= 0; guided--)
    for (int i = 0; i < count; i++) {
      int block = MW_WALL_CELL (walls[i]), side = MW_WALL_SIDE (walls[i]);
      int next = block + grid->step[side];
      if ((grid->open[block] >> side & 1) == guided && rings[block].solution == rings[next].solution
          && rings[block].passages >> side & rings[next].passages >> (side ^ 2) & 1
          && mw_sets_join (sets, block, next)) {
        rings[block].merged |= 1U << side;
        rings[next].merged |= 1U << (side ^ 2);
      }
      if (i % MW_BUILD_STRIDE == 0 && !mw_build_progress (grid->build, 0, 1))
        return false;
    }
  return true;
}

static int
corner_cell (const MwHiddenPlan *plan, const MwGraph *maze, int block, int corner)
{
  int column = 2 * (block % plan->grid.stride) - 1, row = 2 * (block / plan->grid.stride) - 1;
  return (row + corner / 2) * maze->stride + column + (corner == 1 || corner == 2);
}

/* The passages of the solution are the maze's fixed ones. */
static inline void
dig (const MwGraph *maze, int cell, int side, bool solution)
{
  mw_graph_note (maze, maze->open, cell, side, true);
  if (solution)
    mw_graph_note (maze, maze->fixed, cell, side, true);
}

static void
dig_rings (const MwHiddenPlan *plan, const Ring *rings, const MwGraph *maze)
{
  for (int block = 0; block < plan->grid.size; block++) {
    MwBlock own = plan->blocks[block];
    Ring ring = rings[block];
    MW_EACH_SIDE (side, plan->grid.walls[block] ? ring.passages : 0)
      dig (maze, corner_cell (plan, maze, block, side),
           ring.merged >> side & 1 ? side : (side + 1) % 4, ring.solution);
    int cut = mw_block_short_cut (own);
    if (ring.thin)
      dig (maze, corner_cell (plan, maze, block, cut), (cut + 1) % 4, true);
    if (own.spine && !own.last)
      dig (maze, corner_cell (plan, maze, block, mw_block_corner_out (own)), own.out, !own.decoy);
  }
}

/* Returns the start or the goal, having led the solution out to it. */
static MwPos
dig_end (const MwHiddenPlan *plan, const MwGraph *maze, int end)
{
  const MwMap *map = maze->build->map;
  MwBlock block = plan->blocks[plan->ends[end]];
  int side = end ? block.out : block.in;
  int cell = corner_cell (plan, maze, plan->ends[end],
                          end ? mw_block_corner_out (block) : mw_block_corner_in (block));
  if (plan->opening[end] && maze->walls[cell] >> side & 1)
    dig (maze, cell, side, true);
  return mw_map_pos (map, 2 * (cell % maze->stride) - 1, 2 * (cell / maze->stride) - 1);
}

/* The sides of @cell beyond which the solution runs. */
static inline unsigned
sides_to_solution (const MwGraph *maze, int cell)
{
  const guint8 *fixed = maze->fixed + cell;
  return (fixed[-maze->stride] != 0) << MW_NORTH | (fixed[1] != 0) << MW_EAST
         | (fixed[maze->stride] != 0) << MW_SOUTH | (fixed[-1] != 0) << MW_WEST;
}

/* Cuts the ground into corridors without a loop, and notes in @sets what is joined. An odd last
 * column or row of cells is in no block, and is a lane of its own. */
static bool
cut_ground (const MwGraph *maze, const MwRandom *random, MwSets sets)
{
  int columns = maze->stride - 2, rows = maze->size / maze->stride - 2;
  for (int row = 1; row <= rows; row++) {
    for (int column = 1, cell = row * maze->stride + 1; column <= columns; column++, cell++) {
      unsigned lane = (column > (columns & ~1)) << MW_SOUTH | (row > (rows & ~1)) << MW_EAST;
      unsigned beside = sides_to_solution (maze, cell);
      MW_EACH_SIDE (side, maze->fixed[cell] ? 0 : lane & maze->walls[cell] & ~beside)
        dig (maze, cell, side, false);
      unsigned cuts = maze->fixed[cell] ? 0
                      : lane            ? CUTS_IN_A_LANE
                      : beside          ? CUTS_BY_THE_WAY
                                        : CUTS;
      guint64 lots = mw_random_at (random, (guint64) row << 32 | column);
      MW_EACH_SIDE (side, maze->open[cell] & mw_graph_onward (maze, cell))
        if ((lots >> 8 * side & 255) < cuts || !mw_sets_join (sets, cell, cell + maze->step[side]))
          mw_graph_toggle (maze, cell, side);
    }
    if (!mw_build_progress (maze->build, row, rows))
      return false;
  }
  return true;
}

/* Opens the first of @sides, from the side @first on, that closes no loop. */
static bool
join_one (const MwGraph *maze, MwSets sets, int cell, unsigned sides, unsigned first)
{
  MW_EACH_SIDE (turn, (sides | sides << 4) >> first & 15) {
    int side = (int) (first + turn) % 4;
    if (mw_sets_join (sets, cell, cell + maze->step[side])) {
      mw_graph_toggle (maze, cell, side);
      return true;
    }
  }
  return false;
}

/* The corridors are joined by their ends where they can be, which leaves the fewest dead ends. */
static bool
finish_ground (const MwGraph *maze)
{
  MwRandom random = mw_build_random (maze->build, "ground");
  g_auto (MwSets) sets = { 0 };
  if (!mw_sets_init (&sets, maze->size, maze->build->error) || !cut_ground (maze, &random, sets))
    return false;
  for (int cell = 0; cell < maze->size; cell++) {
    unsigned open = maze->open[cell];
    if ((open & (open - 1)) || !maze->walls[cell] || maze->fixed[cell])
      continue;
    unsigned first = mw_graph_hash (maze, &random, cell) >> 62;
    if (!join_one (maze, sets, cell, sides_to_solution (maze, cell), first))
      join_one (maze, sets, cell, maze->walls[cell], first);
  }
  for (int cell = 0; cell < maze->size; cell++) {
    MW_EACH_SIDE (side, maze->walls[cell] & ~maze->open[cell] & mw_graph_onward (maze, cell))
      if (sets.parents[cell] != sets.parents[cell + maze->step[side]])
        join_one (maze, sets, cell, 1U << side, 0);
    if (cell % MW_BUILD_STRIDE == 0 && !mw_build_progress (maze->build, cell, maze->size))
      return false;
  }
  return true;
}

/* Digs from @pos to the edge of the map, and returns the opening. */
static MwPos
dig_out (MwMap *map, MwPos pos, int side)
{
  for (MwPos next = pos + map->step[side];
       mw_map_contains (map, mw_map_x (map, next), mw_map_y (map, next)); next += map->step[side])
    map->tiles[pos = next] = MW_TILE_PATH;
  return pos;
}

static bool
carve (MwBuild *build)
{
  MwMap *map = build->map;
  g_auto (MwHiddenPlan) plan = { 0 };
  g_auto (MwGraph) maze = { 0 };
  if (!mw_hidden_plan_init (&plan, build)
      || !mw_graph_init_grid (&maze, build, (map->width - 1) / 2, (map->height - 1) / 2))
    return false;
  g_autofree Ring *rings = mw_alloc_raw (plan.grid.size, sizeof *rings, build->error);
  if (!rings || !merge_rings (&plan, rings))
    return false;
  dig_rings (&plan, rings, &maze);
  map->start = dig_end (&plan, &maze, 0);
  map->goal = dig_end (&plan, &maze, 1);
  if (!finish_ground (&maze))
    return false;
  mw_graph_write_tiles (&maze);
  map->hides_picture = true;
  if (plan.opening[0])
    map->start = dig_out (map, map->start, plan.blocks[plan.ends[0]].in);
  if (plan.opening[1])
    map->goal = dig_out (map, map->goal, plan.blocks[plan.ends[1]].out);
  /* A watcher is shown the rows in turn, since the order of the work would give the picture away.
   */
  for (MwPos pos = 0; build->observer.step && pos < map->size; pos++) {
    if (mw_map_is_open (map, pos))
      mw_build_show (build, pos, MW_TILE_PATH);
    if (pos % MW_BUILD_STRIDE == 0 && !mw_build_progress (build, pos, map->size))
      return false;
  }
  return true;
}

const MwGenerator mw_hidden_picture_generator = {
  .name = "hidden-picture",
  .label = N_ ("Hidden picture"),
  .blurb = N_ ("A plain maze whose solution draws a picture or spells a word"),
  .family = N_ ("Winding mazes"),
  .revision = 1,
  .lattice = true,
  .hides_picture = true,
  .params = params,
  .carve = carve,
  .passes = (const MwPass *const[]){ &mw_own_entrances_pass, NULL },
};
