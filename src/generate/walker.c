/* A tile maze after Johan Halmén's rule: a step carves a tile that touches no other path, then
 * tries a step ahead, one to the left and one to the right, each with its own probability.
 *
 * Every decision is a hash of the step's place and heading, compared with the probability. So a
 * small move of a slider changes few decisions, and the picture stays the same maze.
 *
 * Carving only ever forbids steps, and that is what makes this fast. A carved tile marks on its
 * neighbours the headings in which they may no longer be entered, so testing a step reads one bit.
 * A tile's steps are tested together, without branches, and a forbidden one is never stacked.
 */
#include "generate/edit/editing.h"
#include "generate/lattice/lattice.h"
#include "generate/passes/passes.h"
#include "map/flood.h"

static const MwParam params[] = {
  MW_SIZE_PARAMS (MW_MIN_SIDE, MW_MIN_SIDE, 81, 51),
  MW_PERCENT ("forward", N_ ("Forward"), N_ ("Corridors"), 75,
              N_ ("Chance that a corridor goes straight on")),
  MW_PERCENT ("left", N_ ("Left"), N_ ("Corridors"), 95,
              N_ ("Chance of trying a step to the left; Turn sets left and right together. With "
                  "Regrow on, a low chance mostly means more forced steps, and corridors turn "
                  "about as often"),
              .twin = "right", .twin_label = N_ ("Turn")),
  MW_PERCENT ("right", N_ ("Right"), N_ ("Corridors"), 95,
              N_ ("Chance of trying a step to the right; Turn sets left and right together")),
  MW_SWITCH ("strict", N_ ("Keep corners apart"), N_ ("Corridors"), true,
             N_ ("Never let two paths touch at a corner"), .folded = true),
  MW_SWITCH (
    "regrow", N_ ("Regrow"), N_ ("Corridors"), true,
    N_ ("Whenever growth dies out, force a step that the chances passed up, until the map is full"),
    .folded = true),
  { 0 },
};

/* A place and a heading: from the top, 15 bits of row, 15 of column and the MwDirection. The place
 * counts from the centre, which is at (ORIGIN, ORIGIN), so resizing keeps the middle of the maze.
 */
typedef guint32 Step;
enum { COLUMN = 1 << 2, ROW = 1 << 17, ORIGIN = 1 << 14 };

/* Quarter turns to the right. They also number the 16-bit fields of a step's hash, where the field
 * of the turn that is never tried picks a forced step. */
enum { AHEAD, RIGHT, FORCED, LEFT };

/* During the walk, the high bits of a tile say in which headings it may not be entered. */
enum {
  NO_NORTH = 16 << MW_NORTH,
  NO_EAST = 16 << MW_EAST,
  NO_SOUTH = 16 << MW_SOUTH,
  NO_WEST = 16 << MW_WEST,
  NO_ENTRY = NO_NORTH | NO_EAST | NO_SOUTH | NO_WEST,
};

/* A step, and in the high half how far its tile is from the start. */
typedef guint64 DeepStep;
#define DEEPER ((DeepStep) 1 << 32)

typedef struct {
  MwBuild *build;
  MwRandom random;
  MwPos centre;
  unsigned chance[4]; /* by turn, in 65,536ths */
  bool strict, regrow;
  DeepStep *pending; /* steps chosen and not yet taken */
  DeepStep
    *sites; /* carved tiles, newest lowest, that passed up a step which regrowing may force */
  int site_count, carved;
  MwTree *tree;
} Walker;

static inline DeepStep
step_toward (DeepStep from, MwDirection way)
{
  static const DeepStep moves[] = { DEEPER - ROW + MW_NORTH, DEEPER + COLUMN + MW_EAST,
                                    DEEPER + ROW + MW_SOUTH, DEEPER - COLUMN + MW_WEST };
  return (from & ~(DeepStep) 3) + moves[way & 3];
}

static inline MwPos
step_pos (Step step, MwPos centre, int stride)
{
  return centre + ((int) (step / ROW) - ORIGIN) * stride + (int) (step % ROW / COLUMN) - ORIGIN;
}

static inline unsigned
field (guint64 hash, int kind)
{
  return hash >> 16 * kind & 0xffff;
}

/* A mask, by MwDirection, of the steps allowed from @tile. */
static inline unsigned
allowed_ways (const guint8 *tile, ptrdiff_t down)
{
  return 15
         ^ ((tile[-down] & NO_NORTH) | (tile[1] & NO_EAST) | (tile[down] & NO_SOUTH)
            | (tile[-1] & NO_WEST))
             / NO_NORTH;
}

/* Opens @tile and forbids the steps that would now touch it. Each of its four neighbours may only
 * be entered straight from @tile. If @strict, a diagonal neighbour may not be entered in the two
 * headings that lead toward @tile's row or column, since the paths would meet at a corner. */
static inline void
carve_tile (guint8 *tile, ptrdiff_t down, bool strict)
{
  *tile = NO_ENTRY | MW_TILE_PATH;
  tile[-down] |= NO_ENTRY ^ NO_NORTH;
  tile[1] |= NO_ENTRY ^ NO_EAST;
  tile[down] |= NO_ENTRY ^ NO_SOUTH;
  tile[-1] |= NO_ENTRY ^ NO_WEST;
  if (strict) {
    tile[-down - 1] |= NO_SOUTH | NO_EAST;
    tile[-down + 1] |= NO_SOUTH | NO_WEST;
    tile[down - 1] |= NO_NORTH | NO_EAST;
    tile[down + 1] |= NO_NORTH | NO_WEST;
  }
}

/* A mask, by turn, of the steps that the probabilities want after @step. */
static inline unsigned
wanted_turns (const Walker *walker, Step step)
{
  guint64 hash = mw_random_at (&walker->random, step);
  return (field (hash, AHEAD) < walker->chance[AHEAD]) << AHEAD
         | (field (hash, LEFT) < walker->chance[LEFT]) << LEFT
         | (field (hash, RIGHT) < walker->chance[RIGHT]) << RIGHT;
}

static inline void
note_leaf (MwTree *tree, MwPos pos, int depth)
{
  if (G_LIKELY (depth < tree->depth))
    return;
  tree->count = depth > tree->depth ? 0 : tree->count;
  tree->depth = depth;
  tree->deepest[tree->count++ % MW_MOST_DEEPEST] = pos;
}

/* Takes @step, which is allowed, and all that follow from it, depth first. Each round of the loop
 * carves one tile and works out `chosen`: the turns that the map allows and the probabilities want.
 * It goes on at once with the first of them, in the order ahead, left, right, and stacks the
 * others. With none chosen, it pops steps until it finds one that is still allowed. A tile that had
 * an allowed turn and did not choose it is noted as a site for regrow().
 *
 * The choices are random, so the processor would often mispredict a branch on them. Each push
 * therefore always writes its entry, and then moves the top of the stack by 1 to keep it or by 0 to
 * drop it.
 */
static bool
grow (Walker *walker, DeepStep step)
{
  /* Copies, since a store to a tile could alias anything that a pointer leads to. */
  guint8 *tiles = walker->build->map->tiles;
  const int down = walker->build->map->stride;
  DeepStep *top = walker->pending, *site = walker->sites - walker->site_count;
  for (MwPos pos = step_pos (step, walker->centre, down);;) {
    MwDirection way = step & 3;
    /* Times 0x11 repeats the four bits, so the shift rotates them from directions to turns. */
    unsigned allowed = allowed_ways (tiles + pos, down) * 0x11 >> way & 15;
    carve_tile (tiles + pos, down, walker->strict);
    mw_build_show (walker->build, pos, MW_TILE_PATH);
    if (++walker->carved % MW_BUILD_STRIDE == 0
        && !mw_build_progress (walker->build, walker->carved, walker->build->map->size / 2))
      return false;

    unsigned chosen = allowed & wanted_turns (walker, step);
    *site = step;
    site -= walker->regrow & (chosen != allowed);
    /* Right waits if any other turn is chosen too, and left waits if ahead is. */
    *top = step_toward (step, way + RIGHT);
    top += (chosen >> RIGHT) & (chosen != 1 << RIGHT) & 1;
    *top = step_toward (step, way + LEFT);
    top += (chosen >> LEFT) & (chosen >> AHEAD) & 1;
    if (chosen) {
      static const guint8 first_turn[16] = { [1 << RIGHT] = RIGHT,
                                             [1 << LEFT] = LEFT,
                                             [1 << LEFT | 1 << RIGHT] = LEFT };
      way = (way + first_turn[chosen]) & 3;
      step = step_toward (step, way);
      pos += walker->build->map->step[way];
      continue;
    }
    note_leaf (walker->tree, pos, (int) (step / DEEPER));
    do {
      if (top == walker->pending) {
        walker->site_count = walker->sites - site;
        return true;
      }
      step = *--top;
      pos = step_pos (step, walker->centre, down);
    } while (tiles[pos] & NO_NORTH << (step & 3));
  }
}

/* Restarts growth until no site has an allowed step left. It forces one random step from the newest
 * site, whatever the probabilities say, and grows from there. A site is dropped when it has one way
 * left, which is then taken, or none. */
static bool
regrow (Walker *walker)
{
  MwMap *map = walker->build->map;
  while (walker->site_count > 0) {
    DeepStep site = walker->sites[1 - walker->site_count];
    const guint8 *tile = map->tiles + step_pos (site, walker->centre, map->stride);
    unsigned ways = allowed_ways (tile, map->stride);
    walker->site_count -= (ways & (ways - 1)) == 0;
    if (!ways)
      continue;
    map->forced_steps++;
    unsigned pick = field (mw_random_at (&walker->random, (Step) site), FORCED) * 12 >> 16;
    if (!grow (walker, step_toward (site, mw_lattice_picks[ways][pick])))
      return false;
  }
  return true;
}

static void
forbid_border (MwMap *map)
{
  memset (mw_map_row (map, 0), NO_ENTRY, map->width);
  memset (mw_map_row (map, map->height - 1), NO_ENTRY, map->width);
  for (int y = 0; y < map->height; y++)
    mw_map_row (map, y)[0] = mw_map_row (map, y)[map->width - 1] = NO_ENTRY;
}

static void
clear_marks (guint8 *tiles, MwPos size)
{
  for (MwPos pos = 0; pos < size; pos++)
    tiles[pos] &= ~NO_ENTRY;
}

static bool
carve (MwBuild *build)
{
  MwMap *map = build->map;
  /* The stacks grow from the two ends of one array, where an entry a tile is enough. A carved tile
   * is a site once at most. Any other is pending once at most, because a second open neighbour
   * forbids every step into it. */
  g_autofree DeepStep *stacks = mw_alloc_raw (map->size, sizeof *stacks, build->error);
  g_autofree MwTree *tree =
    stacks ? mw_alloc_raw (sizeof *tree + map->size, 1, build->error) : NULL;
  if (!tree)
    return false;

  map->start = mw_map_pos (map, map->width / 2, map->height / 2);
  *tree = (MwTree){ .root = map->start };
  Walker walker = {
    .build = build,
    .random = mw_build_random (build, "walker"),
    .centre = map->start,
    .chance = { [AHEAD] = mw_build_param (build, "forward") * 65536 / 100,
                [LEFT] = mw_build_param (build, "left") * 65536 / 100,
                [RIGHT] = mw_build_param (build, "right") * 65536 / 100 },
    .strict = mw_build_param (build, "strict"),
    .regrow = mw_build_param (build, "regrow"),
    .pending = stacks,
    .sites = stacks + map->size - 1,
    .tree = tree,
  };
  MwDirection heading = mw_random_at (&walker.random, 0) & 3;
  Step first = (Step) ORIGIN * (ROW + COLUMN) + heading;

  forbid_border (map);
  if (!grow (&walker, first) || !regrow (&walker))
    return false;
  clear_marks (map->tiles, map->size);
  if (tree->count <= MW_MOST_DEEPEST) {
    memcpy (tree->tiles, map->tiles, map->size);
    map->tree = g_steal_pointer (&tree);
  }
  /* A full map has about half of its tiles open. */
  if (!walker.regrow && walker.carved < (map->width - 2) * (map->height - 2) / 8)
    mw_map_add_notice (map, _ ("Growth died out before it filled the map. Raise Turn (left and "
                               "right) or Forward, or switch on Regrow."));
  if (walker.carved == 1) /* a map needs room for a goal */
    mw_build_set (build, map->start + map->step[heading], MW_TILE_PATH);
  return true;
}

/* A tunnel that joins the pieces of a shape may graze a corridor, and so make a loop. That is wrong
 * only in a maze that should be perfect. */
static bool
keep_perfect (MwBuild *build)
{
  return !build->map->shaped || mw_build_param (build, "rooms") || mw_build_param (build, "braid")
         || mw_close_stray_loops (build);
}

static const MwPass perfect_pass = { NULL, keep_perfect, NULL };

static const MwPass *const passes[] = {
  &mw_before_symmetry_pass, &mw_shape_pass,  &mw_symmetry_pass, &perfect_pass,   &mw_rooms_pass,
  &mw_prune_pass,           &mw_braid_pass,  &mw_start_pass,    &mw_places_pass, &mw_entrances_pass,
  &mw_visit_pass,           &mw_trails_pass, &mw_sparse_pass,   &mw_keys_pass,   NULL,
};

const MwGenerator mw_walker_generator = {
  .name = "walker",
  .label = N_ ("Walker"),
  .blurb = N_ ("Organic corridors, tuned by the chances of going on and turning"),
  .family = N_ ("Winding mazes"),
  .revision = 1,
  .params = params,
  .carve = carve,
  .passes = passes,
};
