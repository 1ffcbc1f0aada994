/* Makes the solution of a perfect maze longer by swapping walls: open one between two different
 * side branches, and close a passage of the solution between the places where they leave it. The
 * maze stays a tree, and the solution now runs down one branch and back up the other.
 *
 * A round labels every cell with where its branch leaves the solution and how deep in it the cell
 * lies, which gives each wall's gain. It then takes the best swaps whose stretches of the solution
 * do not overlap, down to a share of the best gains.
 *
 * The series of swaps does not depend on how long the solution is to be: that only says where to
 * stop. So dragging the slider adds detours and leaves the earlier ones. For the same reason a swap
 * that would cover much of the slider's range at once is passed over while there are others.
 */
#include "generate/graph/graph.h"

enum {
  FEWEST_STEPS = 25, /* in which the whole range is to be covered */
  LEADERS = 8,       /* a round takes so many swaps, */
  WEAKEST_SHARE = 3, /* and then others down to the last of those divided by this */
  MOST_ROUNDS = 400,
};

typedef struct {
  int branch; /* the index of the solution's cell from which it hangs */
  int depth;
} Label;

typedef struct {
  int gain, from, to; /* the moves gained, and the branches that the wall lies between */
  MwWall wall;
} Swap;

typedef struct {
  MwGraph graph; /* a copy, so that its fields stay in registers */
  int start, goal;
  guint8 *way; /* by cell: its side toward the goal */
  int *queue;  /* begins with the solution's cells */
  int length;  /* of the solution, in moves */
  Label *labels;
  Swap *swaps;    /* the best from each branch */
  int *stretches; /* by index in the solution: how many fixed cells lead up to it; or NULL */
  guint8 *used;   /* by index in the solution: a swap of this round spans it */
} Detour;

/* A breadth-first search from the goal, which ends at the start. False if there is no way. */
static bool
find_solution (Detour *detour)
{
  const MwGraph graph = detour->graph;
  guint8 *way = memset (detour->way, 0xff, graph.size);
  int *queue = detour->queue, tail = 1;
  queue[0] = detour->goal;
  way[detour->goal] = 0;
  for (int head = 0; head < tail && way[detour->start] == 0xff; head++)
    MW_EACH_SIDE (side, graph.open[queue[head]]) {
      int next = mw_graph_next (&graph, queue[head], side);
      if (way[next] == 0xff) {
        way[next] = mw_graph_back (&graph, queue[head], side);
        queue[tail++] = next;
      }
    }
  if (way[detour->start] == 0xff)
    return false;
  int length = 0;
  for (int cell = detour->start; (queue[length] = cell) != detour->goal; length++)
    cell = mw_graph_next (&graph, cell, way[cell]);
  detour->length = length;
  return true;
}

/* A breadth-first search from all of the solution at once. */
static void
label_cells (const Detour *detour)
{
  const MwGraph graph = detour->graph;
  Label *labels = memset (detour->labels, 0xff, graph.size * sizeof *labels);
  int *queue = detour->queue, tail = detour->length + 1;
  for (int i = 0; i < tail; i++)
    labels[queue[i]] = (Label){ i, 0 };
  for (int head = 0; head < tail; head++) {
    int cell = queue[head];
    MW_EACH_SIDE (side, graph.open[cell]) {
      int next = mw_graph_next (&graph, cell, side);
      if (labels[next].branch < 0) {
        labels[next] = (Label){ labels[cell].branch, labels[cell].depth + 1 };
        queue[tail++] = next;
      }
    }
  }
}

static int
compare_swaps (const void *a, const void *b)
{
  const Swap *one = a, *other = b;
  return one->gain != other->gain ? other->gain - one->gain : one->from - other->from;
}

/* Lists the swaps that gain at most @most, the best first, and returns how many there are. */
static int
list_swaps (const Detour *detour, int most)
{
  const MwGraph graph = detour->graph;
  Swap *swaps = memset (detour->swaps, 0, (detour->length + 1) * sizeof *swaps);
  int *stretches = detour->stretches;
  for (int i = 0; stretches && i <= detour->length; i++)
    stretches[i] = (i ? stretches[i - 1] : 0) + (graph.fixed[detour->queue[i]] != 0);
  for (int cell = 0; cell < graph.size; cell++)
    MW_EACH_SIDE (side, graph.walls[cell] & mw_graph_onward (&graph, cell)) {
      Label one = detour->labels[cell], other = detour->labels[mw_graph_next (&graph, cell, side)];
      int from = MIN (one.branch, other.branch), to = MAX (one.branch, other.branch);
      int gain = one.depth + other.depth + 1 - (to - from);
      if (from != to && from >= 0 && gain > swaps[from].gain && gain <= most
          && !(graph.open[cell] >> side & 1)
          && (!stretches || stretches[to - 1] == stretches[from]))
        swaps[from] = (Swap){ gain, from, to, MW_WALL (cell, side) };
    }
  int count = 0;
  for (int from = 0; from <= detour->length; from++)
    if (swaps[from].gain > 0)
      swaps[count++] = swaps[from];
  qsort (swaps, count, sizeof *swaps, compare_swaps);
  return count;
}

/* The cell whose passage toward the goal is to close: one near the middle of the stretch, so that
 * both halves stay as false trails. -1 if all are fixed. */
static int
choose_closing (const Detour *detour, const Swap *swap)
{
  int middle = (swap->from + swap->to - 1) / 2;
  for (int i = 0; i < swap->to - swap->from; i++) {
    int cell = detour->queue[i % 2 ? middle + (i + 1) / 2 : middle - i / 2];
    if (!(detour->graph.fixed[cell] >> detour->way[cell] & 1))
      return cell;
  }
  return -1;
}

/* Takes swaps for as long as they bring the length nearer to @wanted. Returns how many it took, or
 * -1 once it is there. */
static int
take_swaps (Detour *detour, int count, int wanted)
{
  int taken = 0, least = 0;
  memset (detour->used, 0, detour->length + 1);
  for (const Swap *swap = detour->swaps; swap < detour->swaps + count && swap->gain >= least;
       swap++) {
    size_t span = swap->to - swap->from + 1;
    int cell = memchr (detour->used + swap->from, 1, span) ? -1 : choose_closing (detour, swap);
    if (cell < 0)
      continue;
    if (detour->length + swap->gain / 2 > wanted)
      return -1;
    memset (detour->used + swap->from, 1, span);
    mw_graph_toggle (&detour->graph, cell, detour->way[cell]);
    mw_graph_toggle (&detour->graph, MW_WALL_CELL (swap->wall), MW_WALL_SIDE (swap->wall));
    detour->length += swap->gain;
    if (++taken == LEADERS)
      least = swap->gain / WEAKEST_SHARE;
  }
  return taken;
}

bool
mw_graph_detour (const MwGraph *graph, int start, int goal, int aim, int percent, bool keep_rooms,
                 int *reached)
{
  GError **error = graph->build->error;
  size_t size = graph->size;
  g_autofree guint8 *bytes = mw_alloc_raw (size, 2, error);
  g_autofree int *queue = bytes ? mw_alloc_raw (size, sizeof *queue, error) : NULL;
  g_autofree Label *labels = queue ? mw_alloc_raw (size, sizeof *labels, error) : NULL;
  g_autofree Swap *swaps = labels ? mw_alloc_raw (size, sizeof *swaps, error) : NULL;
  g_autofree int *stretches =
    swaps ? mw_alloc_raw (keep_rooms ? size : 1, sizeof *stretches, error) : NULL;
  if (!stretches)
    return false;
  Detour detour = { .graph = *graph,
                    .start = start,
                    .goal = goal,
                    .way = bytes,
                    .used = bytes + size,
                    .queue = queue,
                    .labels = labels,
                    .swaps = swaps,
                    .stretches = keep_rooms ? stretches : NULL };
  *reached = percent;
  if (!find_solution (&detour) || detour.length >= aim)
    return true;
  int first = detour.length, range = aim - first;
  int wanted = first + (int) ((gint64) range * percent / 100);
  for (int round = 0; round < MOST_ROUNDS; round++) {
    if (!mw_build_progress (graph->build, detour.length - first, wanted - first))
      return false;
    label_cells (&detour);
    int taken = take_swaps (&detour, list_swaps (&detour, MAX (range / FEWEST_STEPS, 2)), wanted);
    if (taken == 0)
      taken = take_swaps (&detour, list_swaps (&detour, G_MAXINT), wanted);
    if (taken < 0 || detour.length >= wanted)
      return true;
    if (taken == 0)
      break;
    find_solution (&detour);
  }
  *reached = (int) (100 * (gint64) (detour.length - first) / range);
  return true;
}
