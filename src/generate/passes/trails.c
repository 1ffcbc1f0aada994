/* False trails: turns short dead ends into fewer, deeper ones.
 *
 * A stub is a dead end of under four cells, off the solution. It is closed at its root and opened
 * at its tip: into another tip if there is one, which makes one long dead end of two, and else into
 * corridor that is off the solution. A stub leads nowhere, so this changes no other way through the
 * maze, and makes no loop. The root often stops being a junction, which lengthens the dead end
 * beyond it.
 *
 * That is done in several rounds. A hash of a tip's place decides whether it takes part, so a
 * nudge of the slider moves few walls.
 */
#include "generate/graph/cells.h"
#include "generate/passes/dead-ends.h"
#include "generate/passes/passes.h"
#include "map/flood.h"
#include "map/place.h"

static const MwParam params[] = {
  MW_PERCENT ("trails", N_ ("False Trails"), N_ ("Corridors"), 0,
              N_ ("Turns short dead ends into fewer, deeper ones. The solution stays where it is"),
              .added = true),
  { 0 },
};

enum { ROUNDS = 8, LONGEST_STUB = 3 };
enum { TO_CORRIDOR = 1, TO_JUNCTION, TO_TIP };

typedef struct {
  MwBuild *build;
  MwMap *map;
  MwGraph graph;    /* of a cell maze */
  guint8 *solution; /* a layer: the place is on it */
  int steps_a_cell; /* 2 among tiles, where a passage is a place too */
} Trails;

typedef struct {
  MwPos places[2 * LONGEST_STUB + 1]; /* from its tip to its root */
  int length;                         /* the index of the root */
} Stub;

static int
count_exits (const MwMap *map, MwPos pos)
{
  return map->cells ? __builtin_popcount (map->cells->open[pos]) : mw_map_exits (map, pos);
}

/* Plain corridor, whose walls may move. */
static bool
is_corridor (const Trails *trails, MwPos pos)
{
  const MwMap *map = trails->map;
  return map->cells ? pos != map->cells->mesh->hub : map->tiles[pos] == MW_TILE_PATH;
}

static bool
is_tip (const Trails *trails, MwPos pos)
{
  return is_corridor (trails, pos) && count_exits (trails->map, pos) == 1 && !trails->solution[pos];
}

/* Follows the dead end from @tip; false if it is no stub. */
static bool
find_stub (const Trails *trails, MwPos tip, Stub *stub)
{
  *stub = (Stub){ { tip }, 0 };
  for (MwPos pos = tip, before = MW_NOWHERE; is_corridor (trails, pos);) {
    MwPos exits[MW_MOST_SIDES];
    int count = mw_place_exits (trails->map, pos, exits);
    if (count > 2 || trails->solution[pos])
      return true;
    if (stub->length == LONGEST_STUB * trails->steps_a_cell || (count == 1 && pos != tip)
        || mw_own_images (trails->map, trails->build->symmetry, pos) > 1)
      return false;
    pos = stub->places[++stub->length] = exits[exits[0] == before];
    before = stub->places[stub->length - 1];
  }
  return false;
}

/* The place that opening @from toward @side would lead to, or MW_NOWHERE. Among tiles a tunnel of
 * @length leads there, and touches nothing else. */
static MwPos
look_beyond (const Trails *trails, MwPos from, int side, int *length)
{
  const MwMap *map = trails->map;
  if (map->cells)
    return (trails->graph.walls[from] & ~trails->graph.open[from]) >> side & 1
             ? mw_graph_next (&trails->graph, from, side)
             : MW_NOWHERE;
  *length = side < 4 ? mw_measure_tunnel (map, from, side) : 0;
  MwPos last = from + *length * map->step[side % 4], beyond = last + map->step[side % 4];
  return *length && mw_map_exits (map, last) == 1 + (*length == 1) && mw_map_is_open (map, beyond)
           ? beyond
           : MW_NOWHERE;
}

/* How good a new root @pos is; 0 if it is none. Another tip is best. A junction comes next, since a
 * new one would cut a corridor short. */
static int
rate_root (const Trails *trails, const Stub *stub, MwPos pos)
{
  if (pos == MW_NOWHERE || trails->solution[pos] || !is_corridor (trails, pos))
    return 0;
  for (int image = 0; image < mw_image_count (trails->build->symmetry); image++)
    for (int i = 0; i <= stub->length; i++)
      if (mw_image (trails->map, trails->build->symmetry, image, pos) == stub->places[i])
        return 0;
  int exits = count_exits (trails->map, pos);
  return exits == 1 ? TO_TIP : exits > 2 ? TO_JUNCTION : TO_CORRIDOR;
}

typedef struct {
  MwPos from;
  int side, tunnel, rating;
} Opening;

/* The best at the tip. A wrong turn from the solution that has none there may open elsewhere. */
static Opening
choose_opening (const Trails *trails, const Stub *stub, guint64 lot)
{
  Opening best = { 0 };
  int sides = trails->map->cells ? MW_MOST_SIDES : 4;
  int end =
    trails->solution[stub->places[stub->length]] ? stub->length - (trails->steps_a_cell - 1) : 1;
  for (int index = 0; index < end && !best.rating; index += trails->steps_a_cell)
    for (int i = 0; i < sides; i++) {
      Opening each = { stub->places[index], (int) ((i + lot) % sides), 0, 0 };
      each.rating =
        rate_root (trails, stub, look_beyond (trails, each.from, each.side, &each.tunnel));
      best = each.rating > best.rating ? each : best;
    }
  return best;
}

/* Returns the tip that it has afterwards. */
static MwPos
move_stub (const Trails *trails, const Stub *stub, guint64 lot)
{
  const MwMap *map = trails->map;
  MwPos tip = stub->places[0], root = stub->places[stub->length],
        neck = stub->places[stub->length - 1];
  Opening opening = choose_opening (trails, stub, lot);
  /* Without another tip, the move must take a wrong turn away, or else a junction. */
  if (!opening.rating
      || (opening.rating < TO_TIP && !trails->solution[root] && count_exits (map, root) > 3))
    return tip;
  if (map->cells) {
    int back = mw_place_side_to (map, neck, root);
    if (trails->graph.fixed[neck] >> back & 1)
      return tip;
    mw_graph_toggle (&trails->graph, neck, back);
    mw_graph_toggle (&trails->graph, opening.from, opening.side);
    return opening.from == tip ? neck : tip;
  }
  /* A wall in a bend would leave two corridors touching at a corner. */
  if (stub->length < 2 || stub->places[stub->length - 2] - neck != neck - root)
    return tip;
  mw_build_set (trails->build, neck, MW_TILE_WALL);
  for (int i = 1; i <= opening.tunnel; i++)
    mw_build_set (trails->build, opening.from + i * map->step[opening.side], MW_TILE_PATH);
  return opening.from == tip ? stub->places[stub->length - 2] : tip;
}

/* Its images must stay as they are too. */
static void
hold (const Trails *trails, MwPos pos)
{
  for (int i = 0; i < mw_image_count (trails->build->symmetry); i++)
    trails->solution[mw_image (trails->map, trails->build->symmetry, i, pos)] = true;
}

static bool
mark_solution (Trails *trails)
{
  MwBuild *build = trails->build;
  const MwMap *map = trails->map;
  g_autofree guint8 *trail =
    mw_flood_trail (map, map->start, map->goal, NULL, build->observer.cancellable, build->error);
  for (MwPos pos = map->goal; trail && pos != MW_NOWHERE; pos = mw_trail_back (map, trail, pos))
    hold (trails, pos);
  /* An end that lies between two cells of a lattice holds both, or a cell could be walled up. */
  for (int n = 0; build->lattice && n < 8; n++) {
    MwPos end = n < 4 ? map->start : map->goal;
    if (!(mw_map_x (map, end) & mw_map_y (map, end) & 1))
      hold (trails, end + map->step[n % 4]);
  }
  return trail != NULL;
}

/* @tips has room for every place. */
static bool
run_rounds (const Trails *trails, const MwLocalValues *tuning, MwPos *tips)
{
  const MwMap *map = trails->map;
  MwRandom random = mw_build_random (trails->build, "trails");
  int count = 0;
  for (MwPos pos = map->cells ? 1 : map->stride; pos < map->size - map->stride; pos++)
    if (is_tip (trails, pos) && mw_first_image (map, trails->build->symmetry, pos) == pos)
      tips[count++] = pos;
  for (int round = 0; round < ROUNDS; round++) {
    for (int i = 0; i < count; i++) {
      int x, y;
      mw_build_locate (trails->build, tips[i], &x, &y);
      guint64 lot = mw_random_at (&random, (guint64) y << 32 | x);
      Stub stub;
      if (mw_scale_bits (lot, 100) < mw_local_value_at (tuning, x, y) && is_tip (trails, tips[i])
          && find_stub (trails, tips[i], &stub))
        tips[i] = move_stub (trails, &stub, lot >> 2 * round & 0xffff);
    }
    if (!mw_build_progress (trails->build, round, ROUNDS))
      return false;
  }
  return true;
}

static bool
deepen (MwBuild *build)
{
  MwMap *map = build->map;
  MwLocalValues tuning = mw_build_local_values (build, MW_LOCAL_TRAILS);
  if (!tuning.any)
    return true;
  if (map->goal == MW_NOWHERE && !mw_build_find_farthest (build))
    return false;
  map->farthest = MW_NOWHERE;
  g_autofree guint8 *solution = mw_alloc (map->size, 1, build->error);
  g_autofree MwPos *tips = solution ? mw_alloc_raw (map->size, sizeof *tips, build->error) : NULL;
  Trails trails = { build, map, .solution = solution, .steps_a_cell = map->cells ? 1 : 2 };
  bool done = tips && (!map->cells || mw_graph_init_from_cells (&trails.graph, build))
              && mark_solution (&trails) && run_rounds (&trails, &tuning, tips);
  mw_graph_clear (&trails.graph);
  return done;
}

const MwPass mw_trails_pass = { params, deepen, deepen };
