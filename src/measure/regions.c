/* Regions and loops, from one sweep that remembers only the row above.
 *
 * Each run of open tiles in a row is a new region, and joins every run above that it touches. A
 * join of two separate regions leaves one fewer. A join within one region closes a ring, and
 * inside the ring is one more island of wall (walls that meet at a corner are one island).
 */
#include "measure/survey.h"

typedef struct {
  int first, end; /* columns; `end` is past the last */
} Run;

/* The runs of two rows. Run i above is node i of a union-find forest; run i here is node
 * `above_count` + i. */
typedef struct {
  Run *above, *here;
  int above_count;
  int *parent, *carried;
  gint64 regions, loops;
} Sweep;

static int
find_root (int *parent, int node)
{
  while (parent[node] != node)
    node = parent[node] = parent[parent[node]];
  return node;
}

/* Lists the runs of open tiles in @row, and returns their number. To avoid a branch that cannot be
 * predicted, every column writes the run so far, and the count moves on only where a run ends. The
 * map's padding is wall, so the edges need no test. */
static int
find_runs (const guint8 *row, int width, Run *runs)
{
  int count = 0;
  for (int x = 0, first = 0; x < width; x++) {
    first = row[x - 1] & 1 ? first : x;
    runs[count] = (Run){ first, x + 1 };
    count += row[x] & ~row[x + 1] & 1;
  }
  return count;
}

/* The higher node becomes the root, so a region that reaches this row has its root in it. */
static void
join (Sweep *sweep, int a, int b)
{
  a = find_root (sweep->parent, a);
  b = find_root (sweep->parent, b);
  sweep->loops += a == b;
  sweep->regions -= a != b;
  sweep->parent[MIN (a, b)] = MAX (a, b);
}

/* Goes along the runs of this row and the one above together, and joins those that overlap. It then
 * renumbers this row's nodes from 0, to be the row above next time. So the forest never holds more
 * than two rows. */
static void
sweep_row (Sweep *sweep, const guint8 *row, int width)
{
  int base = sweep->above_count, count = find_runs (row, width, sweep->here);
  sweep->regions += count;
  for (int i = 0; i < count; i++)
    sweep->parent[base + i] = base + i;

  for (int up = 0, i = 0; up < base && i < count;) {
    Run above = sweep->above[up], here = sweep->here[i];
    if (MAX (above.first, here.first) < MIN (above.end, here.end))
      join (sweep, up, base + i);
    up += above.end <= here.end;
    i += here.end <= above.end;
  }

  for (int i = 0; i < count; i++)
    sweep->carried[i] = find_root (sweep->parent, base + i) - base;
  memcpy (sweep->parent, sweep->carried, count * sizeof *sweep->parent);
  memcpy (sweep->above, sweep->here, count * sizeof *sweep->above);
  sweep->above_count = count;
}

bool
mw_survey_regions (const MwSurvey *survey)
{
  if (!mw_survey_wants (survey, MW_METRIC_COMPONENTS) && !mw_survey_wants (survey, MW_METRIC_LOOPS))
    return true;
  const MwMap *map = survey->map;
  size_t most = map->width / 2 + 2; /* runs in a row, and the spare that find_runs() writes */
  g_autofree Run *runs = mw_alloc (2 * most, sizeof *runs, survey->error);
  g_autofree int *nodes = runs ? mw_alloc (3 * most, sizeof *nodes, survey->error) : NULL;
  if (!nodes)
    return false;

  Sweep sweep = { .above = runs, .here = runs + most, .carried = nodes, .parent = nodes + most };
  for (int y = 0; y < map->height; y++) {
    if (mw_survey_cancelled (survey))
      return false;
    sweep_row (&sweep, mw_map_row (map, y), map->width);
  }
  survey->values[MW_METRIC_COMPONENTS] = (double) sweep.regions;
  survey->values[MW_METRIC_LOOPS] = (double) sweep.loops;
  return true;
}
