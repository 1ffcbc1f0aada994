/* A tile maze after Johan Halmén's rule: a step carves a tile that touches no other path, then
 * tries a step ahead, one to the left and one to the right, each with its own probability.
 *
 * Every decision is a hash of the step's place and heading, compared with the probability. So a
 * small move of a slider changes few decisions, and the picture stays the same maze.
 *
 * Carving only ever forbids steps, and that is what makes this fast: a tile's three steps are
 * tested together, without branches, and one that is forbidden then is never stacked.
 */
#include "generate/lattice.h"
#include "generate/passes/passes.h"

static const MwParam params[] = {
  MW_SIZE_PARAMS (MW_MIN_SIDE, MW_MIN_SIDE, 81, 51),
  MW_PERCENT ("forward", N_ ("Forward"), N_ ("Corridors"), 75,
              N_ ("Chance that a corridor goes straight on")),
  MW_PERCENT ("left", N_ ("Left"), N_ ("Corridors"), 95,
              N_ ("Chance that a corridor turns or branches to the left"), .twin = "right",
              .twin_label = N_ ("Turn")),
  MW_PERCENT ("right", N_ ("Right"), N_ ("Corridors"), 95,
              N_ ("Chance that a corridor turns or branches to the right")),
  MW_SWITCH ("strict", N_ ("Keep corners apart"), N_ ("Corridors"), true,
             N_ ("Never let two paths touch at a corner"), .folded = true),
  MW_SWITCH ("regrow", N_ ("Regrow"), N_ ("Corridors"), true,
             N_ ("When growth stops, force it on until the map is full"), .folded = true),
  { 0 },
};

/* A place and a heading: from the top, 15 bits of row, 15 of column and the MwDirection. The place
 * counts from the centre, which is at (ORIGIN, ORIGIN), so resizing keeps the middle of the maze.
 */
typedef guint32 Step;
enum { COLUMN = 1 << 2, ROW = 1 << 17, ORIGIN = 1 << 14 };

/* The 16-bit fields of a step's hash, from the lowest. */
enum { AHEAD, LEFT, RIGHT, FORCED };

/* Stands on the border during the walk: a wall like any other, but never carved. */
enum { FENCE = MW_TILE_WALL_OUTER };

typedef struct {
  MwBuild *build;
  MwRandom random;
  MwPos centre;
  unsigned chance[3]; /* of AHEAD, LEFT and RIGHT, in 65,536ths */
  unsigned strict;
  bool regrow;
  Step *pending; /* steps chosen and not yet taken */
  Step *buds;    /* carved tiles, newest last, that passed up a step which regrowing may force */
  int bud_count, carved;
} Walker;

static inline Step
step_toward (Step from, MwDirection way)
{
  static const Step moves[] = { -ROW + MW_NORTH, COLUMN + MW_EAST, ROW + MW_SOUTH,
                                -COLUMN + MW_WEST };
  return (from & ~3U) + moves[way & 3];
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

/* 1 if a step may carve @tile, else 0. */
static inline unsigned
allows (const guint8 *tile, ptrdiff_t ahead, ptrdiff_t side, unsigned strict)
{
  unsigned corners = tile[ahead - side] | tile[ahead + side];
  unsigned taken = *tile | *tile / FENCE;
  return ~(taken | tile[ahead] | tile[-side] | tile[side] | (corners & strict)) & 1;
}

/* Takes @step, which is allowed, and all that follow from it. */
static bool
grow (Walker *walker, Step step)
{
  const Walker rule = *walker; /* a copy, which no store to a tile can alias */
  const MwMap map = *rule.build->map;
  for (int depth = 0;;) {
    MwDirection way = step & 3;
    MwPos pos = step_pos (step, rule.centre, map.stride);
    ptrdiff_t ahead = map.step[way], side = map.step[(way + 1) & 3];
    guint8 *tile = map.tiles + pos;
    unsigned may = allows (tile + ahead, ahead, side, rule.strict) << AHEAD
                   | allows (tile - side, -side, ahead, rule.strict) << LEFT
                   | allows (tile + side, side, ahead, rule.strict) << RIGHT;
    mw_build_set (rule.build, pos, MW_TILE_PATH);
    if (++walker->carved % MW_BUILD_STRIDE == 0
        && !mw_build_progress (rule.build, walker->carved, map.size / 2))
      return false;

    guint64 hash = mw_random_at (&rule.random, step);
    unsigned will = (field (hash, AHEAD) < rule.chance[AHEAD]) << AHEAD
                    | (field (hash, LEFT) < rule.chance[LEFT]) << LEFT
                    | (field (hash, RIGHT) < rule.chance[RIGHT]) << RIGHT;
    rule.buds[walker->bud_count] = step;
    walker->bud_count += rule.regrow & ((may & ~will) != 0);

    unsigned chosen = may & will;
    rule.pending[depth] = step_toward (step, way + 1);
    depth += chosen >> RIGHT & 1;
    rule.pending[depth] = step_toward (step, way + 3);
    depth += chosen >> LEFT & 1;
    rule.pending[depth] = step_toward (step, way);
    depth += chosen >> AHEAD & 1;
    if (chosen) {
      step = rule.pending[--depth];
      continue;
    }
    do {
      if (depth == 0)
        return true;
      step = rule.pending[--depth];
    } while (!allows (map.tiles + step_pos (step, rule.centre, map.stride), map.step[step & 3],
                      map.step[(step + 1) & 3], rule.strict));
  }
}

static bool
regrow (Walker *walker)
{
  const MwMap *map = walker->build->map;
  ptrdiff_t down = map->stride;
  while (walker->bud_count > 0) {
    Step bud = walker->buds[walker->bud_count - 1];
    const guint8 *tile = map->tiles + step_pos (bud, walker->centre, map->stride);
    unsigned ways = allows (tile - down, -down, 1, walker->strict) << MW_NORTH
                    | allows (tile + 1, 1, down, walker->strict) << MW_EAST
                    | allows (tile + down, down, 1, walker->strict) << MW_SOUTH
                    | allows (tile - 1, -1, down, walker->strict) << MW_WEST;
    walker->bud_count -= (ways & (ways - 1)) == 0;
    if (!ways)
      continue;
    unsigned pick = field (mw_random_at (&walker->random, bud), FORCED) * 12 >> 16;
    if (!grow (walker, step_toward (bud, mw_lattice_picks[ways][pick])))
      return false;
  }
  return true;
}

static void
fill_border (MwMap *map, guint8 tile)
{
  memset (mw_map_row (map, 0), tile, map->width);
  memset (mw_map_row (map, map->height - 1), tile, map->width);
  for (int y = 0; y < map->height; y++)
    mw_map_row (map, y)[0] = mw_map_row (map, y)[map->width - 1] = tile;
}

static bool
carve (MwBuild *build)
{
  MwMap *map = build->map;
  /* Each tile is a bud once at most. It is pending once at most too: a second open neighbour
   * forbids the step. */
  g_autofree Step *pending = mw_alloc_raw (map->size, sizeof (Step), build->error);
  g_autofree Step *buds = pending ? mw_alloc_raw (map->size, sizeof (Step), build->error) : NULL;
  if (!buds)
    return false;

  map->start = mw_map_pos (map, map->width / 2, map->height / 2);
  Walker walker = {
    .build = build,
    .random = mw_build_random (build, "walker"),
    .centre = map->start,
    .chance = { mw_build_param (build, "forward") * 65536 / 100,
                mw_build_param (build, "left") * 65536 / 100,
                mw_build_param (build, "right") * 65536 / 100 },
    .strict = mw_build_param (build, "strict"),
    .regrow = mw_build_param (build, "regrow"),
    .pending = pending,
    .buds = buds,
  };
  MwDirection heading = mw_random_at (&walker.random, 0) & 3;
  Step first = (Step) ORIGIN * (ROW + COLUMN) + heading;
  /* Only the first tile has wall behind it, so it is a bud whatever it chooses. */
  if (walker.regrow)
    buds[walker.bud_count++] = first;

  fill_border (map, FENCE);
  if (!grow (&walker, first) || !regrow (&walker))
    return false;
  fill_border (map, MW_TILE_WALL);
  if (walker.carved == 1) /* a map needs room for a goal */
    mw_build_set (build, map->start + map->step[heading], MW_TILE_PATH);
  return true;
}

static const MwPass *const passes[] = { &mw_rooms_pass, &mw_prune_pass, &mw_places_pass, NULL };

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
