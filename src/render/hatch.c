/* Hatching in the manner of Dyson Logos: patches of a few parallel strokes, each patch at an angle
 * to those beside it.
 *
 * The patches are the Voronoi cells of a jittered grid of points that wraps round. Lines are ruled
 * across each cell, cut off at its sides, and then cut into a piece for each tile. That is done
 * once. A piece is drawn as far as it is within its reach of the floor. The reach varies from patch
 * to patch, which makes the outer edge ragged, and is less than a tile, so that only a tile's
 * neighbours matter.
 */
#include "render/hatch.h"

#include "core/random.h"

#include <math.h>

enum { PATCHES = 8 /* across one period */, PHASES = MW_HATCH_PERIOD * MW_HATCH_PERIOD };

#define PATCH_SIZE ((double) MW_HATCH_PERIOD / PATCHES)
#define SPACING 0.15

typedef struct {
  double x, y;
} Point;

/* The points origin + t * along, for t between from and to. */
typedef struct {
  Point origin, along;
  double from, to, reach;
} Stroke;

double
mw_hatch_jitter (int key)
{
  return mw_scale_bits (mw_random_at (&(MwRandom){ 1 }, key), 2001) / 1000.0 - 1;
}

static double
patch_jitter (int column, int row, int what)
{
  return mw_hatch_jitter ((what * PATCHES + (row + PATCHES) % PATCHES) * PATCHES
                          + (column + PATCHES) % PATCHES);
}

static Point
patch_centre (int column, int row)
{
  return (Point){ (column + 0.5 + 0.33 * patch_jitter (column, row, 0)) * PATCH_SIZE,
                  (row + 0.5 + 0.33 * patch_jitter (column, row, 1)) * PATCH_SIZE };
}

/* Keeps the part of @stroke that is behind the line through @point that faces @outward. */
static void
cut (Stroke *stroke, Point point, Point outward)
{
  double room = (point.x - stroke->origin.x) * outward.x + (point.y - stroke->origin.y) * outward.y;
  double speed = stroke->along.x * outward.x + stroke->along.y * outward.y;
  if (speed > 0)
    stroke->to = MIN (stroke->to, room / speed);
  else if (speed < 0)
    stroke->from = MAX (stroke->from, room / speed);
  else if (room < 0)
    stroke->to = stroke->from;
}

static void
share_among_tiles (GArray **pieces, Stroke stroke)
{
  for (int y = (int) floor (stroke.origin.y) - 1; y <= (int) floor (stroke.origin.y) + 1; y++)
    for (int x = (int) floor (stroke.origin.x) - 1; x <= (int) floor (stroke.origin.x) + 1; x++) {
      Stroke piece = stroke;
      piece.origin = (Point){ stroke.origin.x - x, stroke.origin.y - y };
      cut (&piece, (Point){ 0, 0 }, (Point){ -1, 0 });
      cut (&piece, (Point){ 0, 0 }, (Point){ 0, -1 });
      cut (&piece, (Point){ 1, 1 }, (Point){ 1, 0 });
      cut (&piece, (Point){ 1, 1 }, (Point){ 0, 1 });
      if (piece.from < piece.to)
        g_array_append_val (pieces[mw_hatch_phase (x + MW_HATCH_PERIOD, y + MW_HATCH_PERIOD)],
                            piece);
    }
}

static void
rule_patch (GArray **pieces, int column, int row)
{
  enum { LINES = 8 };
  Point centre = patch_centre (column, row);
  double angle = G_PI * (0.25 + 0.5 * ((column + row) % 2) + 0.2 * patch_jitter (column, row, 2));
  for (int line = 0; line < LINES; line++) {
    double aside = (line - (LINES - 1) / 2.0) * SPACING;
    double own = angle + 0.05 * patch_jitter (column, row, 4 + line);
    Stroke stroke = {
      .origin = { centre.x - aside * sin (angle), centre.y + aside * cos (angle) },
      .along = { cos (own), sin (own) },
      .from = -1,
      .to = 1,
      .reach = 0.72 + 0.2 * patch_jitter (column, row, 3)
               + 0.05 * patch_jitter (column, row, 4 + LINES + line),
    };
    for (int k = 0; k < 8; k++) {
      Point other = patch_centre (column + mw_around_x[k], row + mw_around_y[k]);
      cut (&stroke, (Point){ (centre.x + other.x) / 2, (centre.y + other.y) / 2 },
           (Point){ other.x - centre.x, other.y - centre.y });
    }
    if (stroke.to - stroke.from > SPACING)
      share_among_tiles (pieces, stroke);
  }
}

static const GArray *
pieces_of (int phase)
{
  static GArray *pieces[PHASES];
  static gsize ready;
  if (g_once_init_enter (&ready)) {
    for (int i = 0; i < PHASES; i++)
      pieces[i] = g_array_new (FALSE, FALSE, sizeof (Stroke));
    for (int i = 0; i < PATCHES * PATCHES; i++)
      rule_patch (pieces, i % PATCHES, i / PATCHES);
    g_once_init_leave (&ready, 1);
  }
  return pieces[phase];
}

static Point
point_on (const Stroke *stroke, double part)
{
  double t = stroke->from + part * (stroke->to - stroke->from);
  return (Point){ stroke->origin.x + t * stroke->along.x, stroke->origin.y + t * stroke->along.y };
}

static bool
is_within (Point point, double reach, guint floors)
{
  const double across[3] = { point.x, 0, 1 - point.x }, down[3] = { point.y, 0, 1 - point.y };
  for (int k = 0; k < 8; k++) {
    double dx = across[mw_around_x[k] + 1], dy = down[mw_around_y[k] + 1];
    if (floors >> k & 1 && dx * dx + dy * dy < reach * reach)
      return true;
  }
  return false;
}

void
mw_hatch_add (cairo_t *cr, int phase, guint floors)
{
  enum { STEPS = 8 };
  const GArray *pieces = pieces_of (phase);
  for (guint i = 0; i < pieces->len; i++) {
    const Stroke *piece = &g_array_index (pieces, Stroke, i);
    for (int step = 0; step <= STEPS; step++) {
      int first = step;
      while (step <= STEPS
             && is_within (point_on (piece, (double) step / STEPS), piece->reach, floors))
        step++;
      if (step - first < 3)
        continue;
      Point from = point_on (piece, (double) first / STEPS),
            to = point_on (piece, (step - 1.0) / STEPS);
      cairo_move_to (cr, from.x, from.y);
      cairo_line_to (cr, to.x, to.y);
    }
  }
}
