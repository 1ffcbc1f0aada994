/* Lines are gathered in a heap, and their ends are filed by place in a hash table. A run begins at
 * any line and grows at both ends, always taking the line that turns least. Neighbours that lie on
 * one straight line or one circle become a single line. A large maze is done a heap at a time, so
 * the memory is bounded, at the price of a few more runs.
 */
#include "render/cells/runs.h"

#include <math.h>

enum { HEAP_SIZE = 1 << 14, NONE = -1 };

typedef struct {
  MwRunVisit visit;
  void *data;
  GArray *lines; /* MwMeshSide. The ends of line i are numbered 2i and 2i + 1 */
  int *next;     /* by end: another at the same place, in a circular list */
  bool *taken;   /* by line */
  MwMeshSide *run;
  int length;
} Heap;

static MwMapPoint
place_of (const Heap *heap, int end)
{
  const MwMeshSide *line = &g_array_index (heap->lines, MwMeshSide, end / 2);
  return end % 2 ? line->to : line->from;
}

static void
link_ends (Heap *heap)
{
  int ends = 2 * (int) heap->lines->len, bits = (int) g_bit_storage (ends) + 1;
  g_autofree guint64 *keys = g_new (guint64, ends);
  g_autofree int *slots = g_new (int, 1U << bits);
  memset (slots, NONE, sizeof *slots << bits);
  for (int end = 0; end < ends; end++) {
    keys[end] = mw_point_key (place_of (heap, end));
    guint slot = keys[end] * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> (64 - bits);
    while (slots[slot] != NONE && keys[slots[slot]] != keys[end])
      slot = (slot + 1) & ((1U << bits) - 1);
    if (slots[slot] == NONE)
      slots[slot] = end;
    heap->next[end] = end;
    heap->next[end] = heap->next[slots[slot]];
    heap->next[slots[slot]] = end;
  }
}

/* The line that leaves from @end. */
static MwMeshSide
line_from (const Heap *heap, int end)
{
  MwMeshSide line = g_array_index (heap->lines, MwMeshSide, end / 2);
  return end % 2 ? mw_side_reversed (line) : line;
}

/* The cosine of the angle between two chords. */
static double
straightness (const MwMeshSide *a, const MwMeshSide *b)
{
  double ax = a->to.x - a->from.x, ay = a->to.y - a->from.y;
  double bx = b->to.x - b->from.x, by = b->to.y - b->from.y;
  return (ax * bx + ay * by) / sqrt ((ax * ax + ay * ay) * (bx * bx + by * by));
}

static bool
can_merge (const MwMeshSide *last, const MwMeshSide *line)
{
  if (last->radius == 0 || line->radius == 0)
    return last->radius == line->radius && straightness (last, line) > 1 - 1e-9;
  double before = last->to_angle - last->from_angle, more = line->to_angle - line->from_angle;
  return fabs (last->centre.x - line->centre.x) + fabs (last->centre.y - line->centre.y) < 1e-3
         && before * more > 0 && fabs (before + more) < 2 * G_PI / 3;
}

static void
append (Heap *heap, MwMeshSide line)
{
  if (heap->length == 0 || !can_merge (&heap->run[heap->length - 1], &line)) {
    heap->run[heap->length++] = line;
    return;
  }
  heap->run[heap->length - 1].to = line.to;
  heap->run[heap->length - 1].to_angle += line.to_angle - line.from_angle;
}

/* Goes on from the run's last line, which has arrived at the end @at. */
static void
extend (Heap *heap, int at)
{
  for (;;) {
    int best = NONE;
    double most = -2;
    MwMeshSide arrival = line_from (heap, at ^ 1);
    for (int end = heap->next[at]; end != at; end = heap->next[end]) {
      if (heap->taken[end / 2])
        continue;
      MwMeshSide line = line_from (heap, end);
      double straight = straightness (&arrival, &line);
      best = straight > most ? end : best;
      most = MAX (most, straight);
    }
    if (best == NONE)
      return;
    heap->taken[best / 2] = true;
    append (heap, line_from (heap, best));
    at = best ^ 1;
  }
}

static void
turn_round (Heap *heap)
{
  for (int low = 0, high = heap->length - 1; low <= high; low++, high--) {
    MwMeshSide line = mw_side_reversed (heap->run[low]);
    heap->run[low] = mw_side_reversed (heap->run[high]);
    heap->run[high] = line;
  }
}

static void
empty_heap (Heap *heap)
{
  int count = (int) heap->lines->len;
  if (count == 0)
    return;
  g_autofree int *next = g_new (int, 2 * (size_t) count);
  g_autofree bool *taken = heap->taken = g_new0 (bool, count);
  g_autofree MwMeshSide *run = heap->run = g_new (MwMeshSide, count);
  heap->next = next;
  link_ends (heap);
  for (int first = 0; first < count; first++) {
    if (taken[first])
      continue;
    taken[first] = true;
    run[0] = line_from (heap, 2 * first + 1);
    heap->length = 1;
    extend (heap, 2 * first);
    turn_round (heap);
    extend (heap, 2 * first + 1);
    heap->visit (heap->data, run, heap->length);
  }
  g_array_set_size (heap->lines, 0);
}

static Heap
open_heap (MwRunVisit visit, void *data)
{
  return (
    Heap){ .visit = visit, .data = data, .lines = g_array_new (FALSE, FALSE, sizeof (MwMeshSide)) };
}

static void
close_heap (Heap *heap)
{
  empty_heap (heap);
  g_array_unref (heap->lines);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Heap, close_heap)

void
mw_runs_join (GArray *lines, MwRunVisit visit, void *data)
{
  empty_heap (&(Heap){ .visit = visit, .data = data, .lines = lines });
}

static void
add_walls (Heap *heap, const MwMap *map, MwPos cell)
{
  MwCellOutline outline;
  mw_cell_outline (map, cell, &outline);
  MW_EACH_SIDE (line, outline.walls & ~outline.shared)
    g_array_append_val (heap->lines, outline.lines[line]);
}

bool
mw_cells_trace_walls (const MwMap *map, MwRunVisit visit, void *data, GCancellable *cancellable)
{
  const MwMesh *mesh = map->cells->mesh;
  g_auto (Heap) heap = open_heap (visit, data);
  for (MwPos cell = 1; cell < mesh->row_starts[mesh->rows]; cell++) {
    if (map->cells->ground[cell] == MW_GROUND_NONE)
      continue;
    add_walls (&heap, map, cell);
    if (mw_mesh_under (mesh, cell))
      add_walls (&heap, map, mw_mesh_under (mesh, cell));
    if (heap.lines->len < HEAP_SIZE)
      continue;
    empty_heap (&heap);
    if (g_cancellable_is_cancelled (cancellable))
      return false;
  }
  return true;
}

/* An even number of these lines meet at each point, so every run comes back to where it began. */
void
mw_cells_trace_border (const MwMap *map, MwRunVisit visit, void *data)
{
  const MwMesh *mesh = map->cells->mesh->flat ? map->cells->mesh->flat : map->cells->mesh;
  const guint8 *ground = map->cells->ground;
  g_auto (Heap) heap = open_heap (visit, data);
  for (MwPos cell = 1; cell < mesh->size; cell++)
    for (int side = 0; ground[cell] && side < mw_mesh_form (mesh, cell)->sides; side++)
      if (ground[mw_mesh_next (mesh, cell, side)] == MW_GROUND_NONE) {
        MwMeshSide line = mw_mesh_side (mesh, cell, side);
        g_array_append_val (heap.lines, line);
      }
}

void
mw_cells_trace_way (const MwMap *map, const guint8 *sides, MwRunVisit visit, void *data)
{
  g_auto (Heap) heap = open_heap (visit, data);
  for (MwPos cell = 1; cell < map->size; cell++) {
    MwMeshSide lines[2];
    if (sides[cell])
      g_array_append_vals (heap.lines, lines,
                           mw_cell_way_along (map->cells->mesh, cell, sides, lines));
    if (heap.lines->len >= HEAP_SIZE)
      empty_heap (&heap);
  }
}
