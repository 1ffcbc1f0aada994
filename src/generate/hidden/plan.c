/* The spine is the way between its two ends in a random tree of the picture's blocks, so it keeps
 * to the picture and wanders. A ring of ground one block wide lies round the picture.
 */
#include "generate/hidden/plan.h"

#include "core/union-find.h"
#include "generate/graph/tiles.h"
#include "generate/passes/entrances.h"
#include "generate/shape/pieces.h"
#include "generate/shape/shape.h"

enum { ALL_SIDES = 15, DECOY_LENGTH = 10, SLACK = 4 };

void
mw_hidden_plan_clear (MwHiddenPlan *plan)
{
  mw_graph_clear (&plan->grid);
  g_free (plan->blocks);
}

static int
count_rows (const MwGraph *grid)
{
  return grid->size / grid->stride - 2;
}

static bool
lay_picture (MwHiddenPlan *plan, MwBuild *build)
{
  g_auto (MwFootprint) footprint = { 0 };
  if (!mw_design_lay_picture (build->design, &footprint, build->error))
    return false;
  /* It is joined upside down, so that of equally short bridges the lowest wins. Letters that are
   * tied at the foot read best. */
  g_autofree guint8 *joined = mw_alloc_raw (footprint.size, 1, build->error);
  if (!joined)
    return false;
  for (int at = 0; at < footprint.size; at++)
    joined[at] = footprint.cells[footprint.size - 1 - at];
  MwPieces pieces = { .cells = joined, .size = footprint.size, .stride = footprint.stride };
  if (!mw_pieces_join (&pieces, build->error)
      || ((footprint.too_fine || pieces.count == 0) && !mw_shape_report_too_fine (build)))
    return false;
  if (pieces.count == 0)
    joined[(footprint.rows + 1) / 2 * footprint.stride + footprint.stride / 2] = 1;
  for (int row = 0, at = 0; row < footprint.rows + 2; row++)
    for (int column = 0; column < footprint.stride; column++, at++)
      if (joined[footprint.size - 1 - at])
        plan->blocks[(row + 1) * plan->grid.stride + column + 1].kind =
          footprint.cells[at] ? MW_BLOCK_PICTURE : MW_BLOCK_BRIDGE;
  return true;
}

/* How many blocks lie between @block and the outer wall on the side @place, or the centre. */
static int
depth_from (const MwGraph *grid, int block, MwEndPlace place)
{
  int north = block / grid->stride - 1, south = count_rows (grid) - 1 - north;
  int west = block % grid->stride - 1, east = grid->stride - 3 - west;
  return (int[]){ north, east, south, west,
                  ABS (north - south) + ABS (west - east) }[place - MW_END_TOP];
}

/* The picture's block that is nearest to @place: on a tie the first, or else the @last. */
static int
find_outermost (const MwHiddenPlan *plan, MwEndPlace place, bool last)
{
  int best = 0, least = G_MAXINT - 1;
  for (int block = 0; block < plan->grid.size; block++)
    if (plan->blocks[block].kind >= MW_BLOCK_BRIDGE
        && depth_from (&plan->grid, block, place) < least + last)
      least = depth_from (&plan->grid, best = block, place);
  return best;
}

/* An end that is left to us lies opposite the other. If both are, they lie left and right, so that
 * the spine runs through a word; unless the picture comes much nearer to the top and bottom. */
static void
choose_places (const MwHiddenPlan *plan, MwEndPlace places[2])
{
  int gaps[2] = { 0 };
  for (MwEndPlace place = MW_END_TOP; place <= MW_END_LEFT; place++)
    gaps[place == MW_END_LEFT || place == MW_END_RIGHT] +=
      depth_from (&plan->grid, find_outermost (plan, place, false), place);
  for (int end = 0; end < 2; end++) {
    MwEndPlace other = places[!end];
    if (places[end] == MW_END_AUTO)
      places[end] = other != MW_END_AUTO && other != MW_END_CENTRE
                      ? MW_END_TOP + ((other - MW_END_TOP) ^ 2)
                    : gaps[1] <= gaps[0] + SLACK ? MW_END_LEFT
                                                 : MW_END_TOP;
  }
}

/* The block by the outer wall on @side that is level with @block, or if that is 0, @percent of the
 * way along. It is never a corner. */
static int
find_gate (const MwGraph *grid, int side, int block, int percent)
{
  int last[2] = { grid->stride - 2, count_rows (grid) };
  int at[2] = { block % grid->stride, block / grid->stride }, along = side % 2;
  if (!block)
    at[along] = 2 + ((last[along] - 3) * percent + 50) / 100;
  at[!along] = side == MW_NORTH || side == MW_WEST ? 1 : last[!along];
  return at[1] * grid->stride + at[0];
}

/* Floods from @from over the sides in @layer, and leaves in each block's `out` the side that leads
 * back. It ends at the block @to; or, if that is 0, goes over ground to the picture. With @inner it
 * keeps off the ring. Returns where it ended, or 0 with the error set. */
static int
flood (const MwHiddenPlan *plan, const guint8 *layer, int from, int to, bool inner)
{
  const MwGraph *grid = &plan->grid;
  g_autofree int *queue = mw_alloc_raw (grid->size, sizeof *queue, grid->build->error);
  g_autofree bool *seen = queue ? mw_alloc (grid->size, sizeof *seen, grid->build->error) : NULL;
  if (!seen)
    return 0;
  seen[from] = true;
  for (int head = 0, tail = 0, block = from;; block = queue[head++]) {
    if (to ? block == to : plan->blocks[block].kind >= MW_BLOCK_BRIDGE)
      return block;
    MW_EACH_SIDE (side, layer[block]) {
      int next = block + grid->step[side];
      if (seen[next] || (!to && plan->blocks[next].kind == MW_BLOCK_WAY)
          || (inner && grid->walls[next] != ALL_SIDES))
        continue;
      seen[next] = true;
      plan->blocks[next].out = side ^ 2;
      queue[tail++] = next;
    }
    g_assert (head < tail);
  }
}

/* Adds the shortest way from an end to the tree. The way in keeps off the ring, by which the way
 * out can therefore always get round it. */
static bool
add_way (MwHiddenPlan *plan, int end)
{
  int block = flood (plan, plan->grid.walls, plan->ends[end], 0, end == 0);
  while (block && block != plan->ends[end]) {
    mw_graph_toggle (&plan->grid, block, plan->blocks[block].out);
    block += plan->grid.step[plan->blocks[block].out];
    plan->blocks[block].kind = MW_BLOCK_WAY;
  }
  return block != 0;
}

static bool
grow_tree (const MwHiddenPlan *plan)
{
  MwGraph picture = plan->grid;
  g_autofree guint8 *walls = picture.walls = mw_alloc (picture.size, 1, picture.build->error);
  for (int block = 0; walls && block < picture.size; block++)
    MW_EACH_SIDE (side, plan->blocks[block].kind ? ALL_SIDES : 0)
      walls[block] |= (plan->blocks[block + picture.step[side]].kind != MW_BLOCK_GROUND) << side;
  MwRandom random = mw_build_random (picture.build, "spine");
  return walls && mw_graph_span (&picture, &random);
}

/* Leads the spine from @block to its neighbour on @side, and returns that. */
static int
lead (const MwHiddenPlan *plan, int block, int side)
{
  int next = block + plan->grid.step[side];
  plan->blocks[block].out = side;
  plan->blocks[next].in = side ^ 2;
  plan->blocks[block].spine = plan->blocks[next].spine = true;
  return next;
}

static bool
find_spine (MwHiddenPlan *plan, const MwBuild *build)
{
  static const char *const names[2][2] = { { "entrance", "entrance-at" }, { "exit", "exit-at" } };
  bool entrances = mw_build_param (build, "entrances");
  MwEndPlace asked[2], places[2];
  for (int end = 0; end < 2; end++)
    asked[end] = places[end] = entrances ? mw_build_param (build, names[end][0]) : MW_END_AUTO;
  choose_places (plan, places);
  for (int end = 0, side; end < 2; end++) {
    plan->ends[end] = find_outermost (plan, places[end], end);
    if (!(plan->opening[end] = entrances && places[end] != MW_END_CENTRE))
      continue;
    side = (int) places[end] - MW_END_TOP;
    plan->ends[end] = find_gate (&plan->grid, side, asked[end] ? 0 : plan->ends[end],
                                 mw_build_param (build, names[end][1]));
    if (end && plan->ends[1] == plan->ends[0])
      plan->ends[1] += side % 2 ? plan->grid.stride : 1;
  }
  if (!grow_tree (plan) || !add_way (plan, 0) || !add_way (plan, 1))
    return false;
  if (plan->ends[0] == plan->ends[1] && plan->grid.open[plan->ends[1]])
    plan->ends[1] += plan->grid.step[__builtin_ctz (plan->grid.open[plan->ends[1]])];
  if (!flood (plan, plan->grid.open, plan->ends[1], plan->ends[0], false))
    return false;
  for (int block = plan->ends[0]; block != plan->ends[1];)
    block = lead (plan, block, plan->blocks[block].out);
  /* An end within the maze is treated as a bend, by giving it one side for both. */
  MwBlock *first = &plan->blocks[plan->ends[0]], *last = &plan->blocks[plan->ends[1]];
  first->spine = last->last = true;
  first->in = plan->opening[0] ? places[0] - MW_END_TOP : first->out;
  last->out = plan->opening[1] ? places[1] - MW_END_TOP : last->in;
  return true;
}

/* Where the spine runs straight through a block, the short cut is a flank that has no passage for a
 * limb to merge with. If a limb touches the spine nowhere else, the spine swerves through it. All
 * the blocks of that swerve are bends, which have a passage on each flank. */
static bool
swerve_to_limbs (const MwHiddenPlan *plan)
{
  const MwGraph *grid = &plan->grid;
  const MwBlock *blocks = plan->blocks;
  g_auto (MwSets) sets = { 0 }; /* of limbs; 0 stands for the spine */
  if (!mw_sets_init (&sets, grid->size, grid->build->error))
    return false;
  for (int block = 0; block < grid->size; block++)
    MW_EACH_SIDE (side, mw_block_is_limb (blocks[block]) ? ALL_SIDES : 0) {
      int next = block + grid->step[side];
      if (blocks[next].spine ? mw_block_short_cut (blocks[next]) != (int) (side ^ 2)
                             : next > block && mw_block_is_limb (blocks[next]))
        mw_sets_join (sets, block, blocks[next].spine ? 0 : next);
    }
  for (int block = plan->ends[0]; block != plan->ends[1];) {
    int before = block, ahead = blocks[before].out;
    block += grid->step[ahead];
    int flank = mw_block_short_cut (blocks[block]), limb = block + grid->step[flank];
    if (mw_block_is_limb (blocks[limb]) && !blocks[before + grid->step[flank]].spine
        && mw_sets_join (sets, limb, 0))
      lead (plan, lead (plan, lead (plan, before, flank), ahead), flank ^ 2);
  }
  return true;
}

static void
lay_decoy (const MwHiddenPlan *plan, const MwRandom *random, int first)
{
  MwBlock *blocks = plan->blocks;
  int block = first;
  for (int length = 1; length < DECOY_LENGTH; length++) {
    int sides[4], count = 0;
    MW_EACH_SIDE (side, plan->grid.walls[block]) {
      MwBlock next = blocks[block + plan->grid.step[side]];
      if (next.kind == MW_BLOCK_GROUND && !next.spine)
        sides[count++] = (int) side;
    }
    if (count == 0)
      break;
    blocks[block].decoy = true;
    block =
      lead (plan, block, sides[mw_scale_bits (mw_graph_hash (&plan->grid, random, block), count)]);
  }
  blocks[first].in = blocks[first].out;
  blocks[block].out = blocks[block].in;
  blocks[block].decoy = blocks[block].last = block != first;
}

/* The spine bends more often than merged rings do, and so would mark the picture. Decoys give the
 * ground as large a share of spine. */
static void
lay_decoys (const MwHiddenPlan *plan)
{
  const MwGraph *grid = &plan->grid;
  gint64 picture = 0, spine = 0;
  for (int block = 0; block < grid->size; block++) {
    bool counts = plan->blocks[block].kind >= MW_BLOCK_BRIDGE;
    picture += counts;
    spine += counts && plan->blocks[block].spine;
  }
  MwRandom random = mw_build_random (grid->build, "decoys");
  for (int block = 0; block < grid->size; block++) {
    MwBlock own = plan->blocks[block];
    if (grid->walls[block] && own.kind == MW_BLOCK_GROUND && !own.spine
        && (gint64) (mw_graph_hash (grid, &random, block) & 0xffff) * picture * DECOY_LENGTH
             < spine * 0x14000)
      lay_decoy (plan, &random, block);
  }
}

bool
mw_hidden_plan_init (MwHiddenPlan *plan, MwBuild *build)
{
  const MwMap *map = build->map;
  if (!mw_graph_init_grid (&plan->grid, build, (map->width - 1) / 4, (map->height - 1) / 4)
      || !(plan->blocks = mw_alloc (plan->grid.size, sizeof *plan->blocks, build->error))
      || !lay_picture (plan, build) || !find_spine (plan, build) || !swerve_to_limbs (plan))
    return false;
  lay_decoys (plan);
  return true;
}
