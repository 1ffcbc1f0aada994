/* Someone who walks along a bank with the wall at the left hand takes, at its end, the bank that
 * turns farthest to the right, and turns back only where the wall ends. Each bank is moved to the
 * right, and cut or lengthened to where it meets the next; the end of a wall gets a square cap.
 *
 * No two of the lines cross as long as a wall is narrower than the passages, so no general union of
 * polygons is needed, and arcs stay arcs.
 */
#include "render/cutter/offset.h"

#include <math.h>

/* The cosine below which a turn is a turn back. */
static const double about_turn = -0.999;

static int
compare_starts (const void *one, const void *other)
{
  guint64 a = mw_point_key (((const MwMeshSide *) one)->from),
          b = mw_point_key (((const MwMeshSide *) other)->from);
  return (a > b) - (a < b);
}

/* 1 for an arc with its centre on the right, and -1 for one with it on the left. */
static int
sense_of (const MwMeshSide *arc)
{
  return arc->to_angle > arc->from_angle ? 1 : -1;
}

/* The direction of @line at its point @at, as a vector of length 1. */
static MwMapPoint
heading (const MwMeshSide *line, MwMapPoint at)
{
  MwMapPoint way = { line->to.x - line->from.x, line->to.y - line->from.y };
  if (line->radius > 0)
    way = (MwMapPoint){ sense_of (line) * (line->centre.y - at.y),
                        sense_of (line) * (at.x - line->centre.x) };
  double length = hypot (way.x, way.y);
  return (MwMapPoint){ way.x / length, way.y / length };
}

static double
cosine (MwMapPoint a, MwMapPoint b)
{
  return a.x * b.x + a.y * b.y;
}

/* The index of the bank that follows @bank, among the sorted @banks. */
static guint
find_next (const GArray *banks, const MwMeshSide *bank)
{
  const MwMeshSide *all = (const MwMeshSide *) banks->data;
  guint64 key = mw_point_key (bank->to);
  guint low = 0, high = banks->len - 1;
  while (low < high)
    if (mw_point_key (all[(low + high) / 2].from) < key)
      low = (low + high) / 2 + 1;
    else
      high = (low + high) / 2;

  MwMapPoint in = heading (bank, bank->to);
  guint best = low;
  double most = -INFINITY;
  for (guint i = low; i < banks->len && mw_point_key (all[i].from) == key; i++) {
    MwMapPoint out = heading (&all[i], all[i].from);
    double turn =
      cosine (in, out) < about_turn ? -G_PI : atan2 (in.x * out.y - in.y * out.x, cosine (in, out));
    best = turn > most ? i : best;
    most = MAX (most, turn);
  }
  return best;
}

/* The point @ahead of @from along @way, and @right of that. */
static MwMapPoint
step (MwMapPoint from, MwMapPoint way, double ahead, double right)
{
  return (MwMapPoint){ from.x + ahead * way.x - right * way.y,
                       from.y + ahead * way.y + right * way.x };
}

/* Corners are found along tangents, which leaves them a little off the circle of an arc. */
static MwMapPoint
onto (const MwMeshSide *line, MwMapPoint point)
{
  if (line->radius == 0)
    return point;
  double across = point.x - line->centre.x, down = point.y - line->centre.y;
  double factor = line->radius / hypot (across, down);
  return (MwMapPoint){ line->centre.x + factor * across, line->centre.y + factor * down };
}

/* The angle of @point on @arc that is nearest to @near. */
static double
angle_of (const MwMeshSide *arc, MwMapPoint point, double near)
{
  double angle = atan2 (point.y - arc->centre.y, point.x - arc->centre.x);
  return near + remainder (angle - near, 2 * G_PI);
}

void
mw_offset_banks (GArray *banks, double reach, GArray *outline)
{
  g_array_sort (banks, compare_starts);
  const MwMeshSide *all = (const MwMeshSide *) banks->data;
  guint first = outline->len;
  for (guint i = 0; i < banks->len; i++) {
    MwMeshSide line = all[i];
    if (line.radius > 0)
      line.radius -= sense_of (&line) * reach;
    g_array_append_val (outline, line);
  }

  for (guint i = 0; i < banks->len; i++) {
    guint j = find_next (banks, &all[i]);
    MwMeshSide *line = &g_array_index (outline, MwMeshSide, first + i),
               *next = &g_array_index (outline, MwMeshSide, first + j);
    MwMapPoint at = all[i].to, in = heading (&all[i], at), out = heading (&all[j], at);
    if (cosine (in, out) < about_turn) {
      line->to = onto (line, step (at, in, reach, reach));
      next->from = onto (next, step (at, in, reach, -reach));
      g_array_append_vals (outline, &(MwMeshSide){ .from = line->to, .to = next->from }, 1);
    } else {
      double half_turn = (in.x * out.y - in.y * out.x) / (1 + cosine (in, out)); /* its tangent */
      line->to = next->from = onto (next, onto (line, step (at, in, -reach * half_turn, reach)));
    }
  }

  for (guint i = first; i < first + banks->len; i++) {
    MwMeshSide *line = &g_array_index (outline, MwMeshSide, i);
    if (line->radius > 0) {
      line->from_angle = angle_of (line, line->from, line->from_angle);
      line->to_angle = angle_of (line, line->to, line->to_angle);
    }
  }
}
