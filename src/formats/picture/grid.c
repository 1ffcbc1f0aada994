/* However a maze is drawn, its ink begins at regular steps along each axis, and ends at the same
 * steps a line's width later. Blocks are the case where that width is nothing. So the pitch shows
 * as a peak in the spectrum of the edges, even where many grid lines have no wall on them and
 * there is other ink about. Each peak is made exact by least squares, and is kept if most of the
 * edges lie on it. Half the true pitch passes that test as well, so the coarsest come first. */
#include "formats/picture/grid.h"

#include <complex.h>
#include <math.h>

enum { BEGINS, ENDS };

typedef struct {
  int at, kind;
  double weight;
} Edge;

/* Whether there are so few edges that the size of the box must help to find the grid. */
static bool
needs_sides (const MwInkEdges *edges)
{
  enum { ENOUGH = 8 };
  int count = 0;
  for (int axis = 0; axis < MW_AXES; axis++)
    for (int at = edges->box.from[axis] + 1; at < edges->box.to[axis]; at++)
      count += edges->begins[axis][at] || edges->ends[axis][at];
  return count < ENOUGH;
}

/* An outer wall is often thicker than the rest, or cut off. So its inner face counts for less, and
 * the sides of the box for next to nothing. */
static GArray *
list_edges (const MwInkEdges *edges, int axis)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (Edge));
  int from = edges->box.from[axis], to = edges->box.to[axis];
  double side_weight = needs_sides (edges) ? 1 : 1e-4;
  int faces[2] = { mw_ink_edges_inner_face (edges, axis, -1),
                   mw_ink_edges_inner_face (edges, axis, 1) };
  for (int at = from; at <= to; at++)
    for (int kind = BEGINS; kind <= ENDS; kind++) {
      int count = (kind == BEGINS ? edges->begins : edges->ends)[axis][at];
      Edge edge = { at, kind,
                    count
                      * (at == from || at == to ? side_weight
                         : at == faces[kind]    ? 0.4
                                                : 1) };
      if (count > 0)
        g_array_append_val (list, edge);
    }
  return list;
}

/* The discrete Fourier transform, in place, by Cooley and Tukey's method. @count is a power of 2.
 */
static void
transform (double complex *values, int count)
{
  for (int i = 1, mirror = 0; i < count; i++) {
    int bit = count / 2;
    for (; mirror & bit; bit /= 2)
      mirror ^= bit;
    mirror ^= bit;
    if (i < mirror) {
      double complex value = values[i];
      values[i] = values[mirror];
      values[mirror] = value;
    }
  }
  for (int half = 1; half < count; half *= 2) {
    double complex turn = cexp (-I * G_PI / half);
    for (int from = 0; from < count; from += 2 * half) {
      double complex factor = 1;
      for (int i = from; i < from + half; i++, factor *= turn) {
        double complex odd = factor * values[i + half];
        values[i + half] = values[i] - odd;
        values[i] += odd;
      }
    }
  }
}

/* Appends the pitches at which both kinds of edge keep step, the coarsest first. */
static void
find_pitches (const GArray *list, int from, int length, GArray *pitches)
{
  enum { FINENESS = 4, MOST_PITCHES = 96 };
  int count = 64;
  while (count < FINENESS * length)
    count *= 2;
  g_autofree double *strengths = g_new0 (double, count / 2 + 2);
  for (int kind = BEGINS; kind <= ENDS; kind++) {
    g_autofree double complex *values = g_new0 (double complex, count);
    double total = 0;
    for (const Edge *edge = (Edge *) list->data, *end = edge + list->len; edge < end; edge++)
      if (edge->kind == kind) {
        values[edge->at - from] = edge->weight;
        total += edge->weight;
      }
    transform (values, count);
    for (int i = 0; i < count / 2 + 2; i++)
      strengths[i] += sqrt (creal (values[i] * conj (values[i]))) / total / 2;
  }
  for (int i = count / length, found = 0; i <= count / 2 && found < MOST_PITCHES; i++) {
    double before = strengths[i - 1], here = strengths[i], after = strengths[i + 1];
    if (here > 0.45 && here > before && here >= after) {
      double pitch = count / (i + (after - before) / (2 * (2 * here - before - after)));
      g_array_append_val (pitches, pitch);
      found++;
    }
  }
}

/* Moves @ruling to fit, by least squares, the edges that lie within @reach of it. Weights are
 * squared, so that the sides of the lines count and their ends do not. */
static void
refine (MwRuling *ruling, const GArray *list, double reach, bool keep_pitch)
{
  struct {
    double weight, step, miss, step_step, step_miss;
  } sums[2] = { { 0 } };
  for (const Edge *edge = (Edge *) list->data, *end = edge + list->len; edge < end; edge++) {
    double offset = edge->at - ruling->start - edge->kind * ruling->line;
    double miss = mw_pitch_wrap (offset, ruling->pitch), step = (offset - miss) / ruling->pitch;
    double weight = fabs (miss) <= reach ? edge->weight * edge->weight : 0;
    sums[edge->kind].weight += weight;
    sums[edge->kind].step += weight * step;
    sums[edge->kind].miss += weight * miss;
    sums[edge->kind].step_step += weight * step * step;
    sums[edge->kind].step_miss += weight * step * miss;
  }
  if (sums[BEGINS].weight == 0 || sums[ENDS].weight == 0)
    return;
  double spread = 0, trend = 0, shifts[2];
  for (int kind = BEGINS; kind <= ENDS; kind++) {
    spread += sums[kind].step_step - sums[kind].step * sums[kind].step / sums[kind].weight;
    trend += sums[kind].step_miss - sums[kind].step * sums[kind].miss / sums[kind].weight;
  }
  double stretch = !keep_pitch && spread > 1e-6 * sums[BEGINS].weight ? trend / spread : 0;
  stretch = CLAMP (stretch, -ruling->pitch / 8, ruling->pitch / 8);
  for (int kind = BEGINS; kind <= ENDS; kind++)
    shifts[kind] = (sums[kind].miss - stretch * sums[kind].step) / sums[kind].weight;
  ruling->pitch += stretch;
  ruling->start += shifts[BEGINS];
  ruling->line += shifts[ENDS] - shifts[BEGINS];
}

typedef struct {
  MwRuling ruling;
  double strays;
  int lines; /* how many inner ones have an edge */
  bool fits; /* most edges lie on it */
  bool used; /* most of its inner lines have an edge, so that it is not just a finer grid */
} Fit;

static void
judge (Fit *fit, const GArray *list)
{
  const MwRuling *ruling = &fit->ruling;
  const Edge *first = (Edge *) list->data, *last = first + list->len - 1;
  double slack = mw_pitch_slack (ruling->pitch), all = 0, on = 0;
  double middle = ruling->start + ruling->line / 2;
  long first_line = lround ((first->at + ruling->line / 2 - middle) / ruling->pitch);
  long last_line = lround ((last->at - ruling->line / 2 - middle) / ruling->pitch);
  long line = first_line, used = 0;
  /* A narrow line may end in the middle of the post. */
  bool has_ends = ruling->line > 1.5 && ruling->line < 0.45 * ruling->pitch;
  for (const Edge *edge = first; edge <= last; edge++) {
    double miss =
      mw_pitch_wrap (edge->at - ruling->start - edge->kind * ruling->line, ruling->pitch);
    all += edge->weight;
    double off_middle = fabs (mw_pitch_wrap (edge->at - middle, ruling->pitch));
    on +=
      fabs (miss) < slack || (has_ends && off_middle < slack + ruling->line / 8) ? edge->weight : 0;
    long nearest = lround ((edge->at - middle) / ruling->pitch);
    if (nearest > line && nearest < last_line && off_middle < ruling->line / 2 + slack) {
      line = nearest;
      used++;
    }
  }
  /* Edges that lie anywhere fall on a fine grid half the time, which must not count for it. */
  double chance = (2 * slack + (has_ends ? MIN (ruling->line / 2, 2 * slack) : 0)) / ruling->pitch;
  fit->strays = (1 - on / all) / (1 - MIN (chance, 0.7));
  fit->fits = fit->strays < 0.45;
  fit->lines = (int) used;
  fit->used = used > 0 && 5 * used >= 3 * (last_line - first_line - 1);
}

static Fit
fit_ruling (const GArray *list, double pitch, bool keep_pitch)
{
  double complex phases[2] = { 0, 0 };
  int origin = g_array_index (list, Edge, 0).at;
  for (const Edge *edge = (Edge *) list->data, *end = edge + list->len; edge < end; edge++)
    phases[edge->kind] += edge->weight * cexp (2 * G_PI * I * (edge->at - origin) / pitch);
  double start = carg (phases[BEGINS]) / (2 * G_PI) * pitch;
  Fit fit = { .ruling = { origin + start, pitch,
                          carg (phases[ENDS]) / (2 * G_PI) * pitch - start } };
  const double reaches[] = { pitch / 4, pitch / 12 + 1, mw_pitch_slack (pitch), 0.7 };
  for (size_t i = 0; i < G_N_ELEMENTS (reaches); i++)
    refine (&fit.ruling, list, MIN (reaches[i], pitch / 4), keep_pitch);
  fit.ruling.line -= fit.ruling.pitch * floor (fit.ruling.line / fit.ruling.pitch);
  judge (&fit, list);
  return fit;
}

/* At the @pitch of the other axis. Resizing may have made it differ a little, but not much. */
static Fit
fit_alike (const GArray *list, double pitch)
{
  Fit fit = fit_ruling (list, pitch, false);
  return fabs (fit.ruling.pitch / pitch - 1) < 0.02 ? fit : fit_ruling (list, pitch, true);
}

static bool
may_be_lines (const Fit *fit)
{
  return fit->fits && mw_ruling_narrow_part (&fit->ruling) > 0.6;
}

static bool
may_be_blocks (const Fit *fit)
{
  return fit->fits && mw_ruling_narrow_part (&fit->ruling) < 0.3 * fit->ruling.pitch;
}

static bool
is_better (const Fit *finer, const Fit *coarser)
{
  return finer->used && (!coarser->used || mw_strays_far_less (finer->strays, coarser->strays));
}

/* Two pitches that have nothing to do with each other fit by chance more easily than one. */
static bool
may_be_oblong (const Fit fits[MW_AXES], bool blocks)
{
  for (int axis = 0; axis < MW_AXES; axis++) {
    const MwRuling *own = &fits[axis].ruling, *other = &fits[!axis].ruling;
    if (!fits[axis].used || fits[axis].strays > 0.15 || own->pitch > 3.1 * other->pitch
        || (blocks ? fits[axis].lines < 4 : own->line > 2 * other->line + 1))
      return false;
  }
  return true;
}

static void
add_grid (GArray *grids, Fit across, Fit down, bool blocks)
{
  MwInkGrid grid = { { across.ruling, down.ruling },
                     blocks,
                     MAX (across.strays, down.strays),
                     !across.used && !down.used };
  if (!blocks
      && fabs (across.ruling.line / across.ruling.pitch - down.ruling.line / down.ruling.pitch)
           > 0.25)
    return;
  for (guint i = 0; i < grids->len; i++) {
    const MwInkGrid *old = &g_array_index (grids, MwInkGrid, i);
    if (old->blocks == blocks
        && fabs (old->rulings[MW_ACROSS].pitch / across.ruling.pitch - 1) < 1e-3
        && fabs (old->rulings[MW_DOWN].pitch / down.ruling.pitch - 1) < 1e-3)
      return;
  }
  g_array_append_val (grids, grid);
}

/* At one pitch, lines come before blocks. */
static int
coarser_first (const void *a, const void *b)
{
  double areas[2];
  for (int i = 0; i < 2; i++) {
    const MwInkGrid *grid = i ? b : a;
    areas[i] =
      grid->rulings[MW_ACROSS].pitch * grid->rulings[MW_DOWN].pitch * (1 - grid->blocks / 100.0);
  }
  return (areas[0] < areas[1]) - (areas[0] > areas[1]);
}

/* Cells are mostly square, so a pitch that shows on either axis is tried on both. For oblong ones,
 * each axis has to show its own. */
GArray *
mw_ink_grids_find (const MwInkEdges *edges)
{
  g_autoptr (GArray) across = list_edges (edges, MW_ACROSS);
  g_autoptr (GArray) down = list_edges (edges, MW_DOWN);
  GArray *grids = g_array_new (FALSE, FALSE, sizeof (MwInkGrid));
  Fit lines[MW_AXES] = { { .used = false } }, blocks[MW_AXES] = { { .used = false } };
  for (int axis = 0; axis < MW_AXES && across->len > 0; axis++) {
    g_autoptr (GArray) pitches = g_array_new (FALSE, FALSE, sizeof (double));
    int from = edges->box.from[axis];
    find_pitches (axis == MW_ACROSS ? across : down, from, edges->box.to[axis] - from, pitches);
    for (guint i = 0; i < pitches->len; i++) {
      Fit fits[MW_AXES];
      fits[axis] =
        fit_ruling (axis == MW_ACROSS ? across : down, g_array_index (pitches, double, i), false);
      if (!fits[axis].fits)
        continue;
      fits[!axis] = fit_alike (axis == MW_ACROSS ? down : across, fits[axis].ruling.pitch);
      if (may_be_lines (&fits[0]) && may_be_lines (&fits[1]) && fits[axis].used)
        add_grid (grids, fits[MW_ACROSS], fits[MW_DOWN], false);
      if (may_be_blocks (&fits[0]) && may_be_blocks (&fits[1]))
        add_grid (grids, fits[MW_ACROSS], fits[MW_DOWN], true);
      if (may_be_lines (&fits[axis]) && is_better (&fits[axis], &lines[axis]))
        lines[axis] = fits[axis];
      if (may_be_blocks (&fits[axis]) && is_better (&fits[axis], &blocks[axis]))
        blocks[axis] = fits[axis];
    }
  }
  if (may_be_oblong (lines, false))
    add_grid (grids, lines[MW_ACROSS], lines[MW_DOWN], false);
  if (may_be_oblong (blocks, true))
    add_grid (grids, blocks[MW_ACROSS], blocks[MW_DOWN], true);
  g_array_sort (grids, coarser_first);
  return grids;
}

MwInkGrid
mw_ink_grid_exact (const MwInkEdges *edges)
{
  MwInkGrid grid = { .blocks = true };
  int divisor = 0, inset = !needs_sides (edges);
  for (int axis = 0; axis < MW_AXES; axis++) {
    int first = -1;
    for (int at = edges->box.from[axis] + inset; at <= edges->box.to[axis] - inset; at++)
      if (edges->begins[axis][at] || edges->ends[axis][at]) {
        first = first < 0 ? at : first;
        for (int other = at - first, rest; other > 0; divisor = other, other = rest)
          rest = divisor % other;
      }
    grid.rulings[axis].start = first < 0 ? edges->box.from[axis] : first;
  }
  grid.rulings[MW_ACROSS].pitch = grid.rulings[MW_DOWN].pitch = MAX (divisor, 1);
  return grid;
}

MwInkGrid
mw_ink_grid_divide (const MwInkEdges *edges, const int cells[MW_AXES], bool blocks)
{
  MwInkGrid grid = { .blocks = blocks };
  for (int axis = 0; axis < MW_AXES; axis++) {
    int from = edges->box.from[axis], length = edges->box.to[axis] - from;
    double wall = mw_ink_edges_inner_face (edges, axis, 1) - from;
    double line = blocks ? 0 : MIN (wall, length / (2.0 * cells[axis] + 1));
    grid.rulings[axis] = (MwRuling){ from, (length - line) / cells[axis], line };
  }
  return grid;
}

bool
mw_ink_grid_is_even (const MwInkGrid *grid)
{
  double excess = 0, pitch = 0;
  for (int axis = 0; axis < MW_AXES; axis++) {
    excess += grid->rulings[axis].line - grid->rulings[axis].pitch / 2;
    pitch += grid->rulings[axis].pitch;
  }
  return grid->blocks || fabs (excess) < pitch / 10;
}

bool
mw_ink_grid_is_whole (const MwInkGrid *grid)
{
  for (int axis = 0; axis < MW_AXES; axis++) {
    const MwRuling *ruling = &grid->rulings[axis];
    if (fabs (mw_pitch_wrap (ruling->pitch, 1)) + fabs (mw_pitch_wrap (ruling->line, 1))
          + fabs (mw_pitch_wrap (ruling->start, 1))
        > 1e-3)
      return false;
  }
  return true;
}

bool
mw_ink_grid_is_vague (const MwInkGrid *grid)
{
  return grid->sparse && grid->rulings[MW_ACROSS].pitch < 9 && !mw_ink_grid_is_whole (grid);
}

bool
mw_ink_grid_is_thin (const MwInkGrid *grid)
{
  const MwRuling *ruling = &grid->rulings[MW_ACROSS];
  return !mw_ink_grid_is_even (grid) && 2 * ruling->line < ruling->pitch;
}
