/* Dig walks from centre to centre and opens the walls between. Block walks from corner to corner
 * and closes the sides that it goes along. Either takes a step only when that brings it clearly
 * nearer to the hand, so that a trembling line keeps to its row or its ring. A line that takes no
 * step is a click.
 */
#include "state/document/cell-stroke.h"

#include "generate/edit/cells.h"
#include "map/place.h"

#include <math.h>

/* The share of its length by which a step must come nearer. */
static const double least_gain = 0.3;

typedef struct {
  const MwMap *map;
  const MwMesh *mesh; /* without its crossings */
  MwEditKind kind;
  GArray *edits;
  GHashTable *seen;
  MwMapPoint hand, at;

  /* The best step so far. */
  MwPos cell;
  int side;
  MwMapPoint to;
  double least;
} Walk;

static double
apart (MwMapPoint a, MwMapPoint b)
{
  return hypot (a.x - b.x, a.y - b.y);
}

static bool
is_inner (const Walk *walk, MwPos cell, int side)
{
  const guint8 *ground = mw_map_ground (walk->map);
  return ground[cell] != MW_GROUND_NONE
         && ground[mw_mesh_next (walk->mesh, cell, side)] != MW_GROUND_NONE;
}

static void
offer (Walk *walk, MwPos cell, int side, MwMapPoint to, double cost)
{
  if (cost >= walk->least)
    return;
  walk->cell = cell;
  walk->side = side;
  walk->to = to;
  walk->least = cost;
}

static void
add_best (Walk *walk)
{
  if (!is_inner (walk, walk->cell, walk->side))
    return;
  MwEdit edit = mw_cell_edit (walk->map, walk->kind, walk->cell, walk->side);
  if (g_hash_table_add (walk->seen, GINT_TO_POINTER (edit.y * MW_MAX_SIDE + edit.x)))
    g_array_append_val (walk->edits, edit);
}

/* The nearest inner side that the tool would change, if one is about as near as any. */
static void
offer_clicks (void *data, MwPos first, MwPos end)
{
  Walk *walk = data;
  for (MwPos cell = first; cell < end; cell++)
    MW_EACH_SIDE (side, mw_mesh_form (walk->mesh, cell)->onward) {
      unsigned open = mw_cell_maze_passages (walk->map, cell);
      bool changes = (open >> side & 1) != (walk->kind == MW_EDIT_DIG);
      MwMapPoint middle = mw_mesh_side_middle (walk->mesh, cell, (int) side);
      if (is_inner (walk, cell, (int) side))
        offer (walk, cell, (int) side, middle,
               apart (middle, walk->hand) + (changes ? 0 : walk->mesh->pitch / 3));
    }
}

/* Where the walk may begin. */
static void
offer_starts (void *data, MwPos first, MwPos end)
{
  Walk *walk = data;
  for (MwPos cell = first; cell < end; cell++)
    for (int side = 0; side < mw_mesh_form (walk->mesh, cell)->sides; side++) {
      MwMapPoint at = walk->kind == MW_EDIT_DIG ? mw_mesh_centre (walk->mesh, cell)
                                                : mw_mesh_side (walk->mesh, cell, side).from;
      offer (walk, cell, side, at, apart (at, walk->hand));
    }
}

static void
offer_step (Walk *walk, MwPos cell, int side, MwMapPoint from, MwMapPoint to)
{
  if (apart (from, walk->at) < 1e-3)
    offer (walk, cell, side, to, apart (to, walk->hand) + least_gain * apart (from, to));
}

static void
offer_steps (void *data, MwPos first, MwPos end)
{
  Walk *walk = data;
  const MwMesh *mesh = walk->mesh;
  for (MwPos cell = first; cell < end; cell++)
    for (int side = 0; side < mw_mesh_form (mesh, cell)->sides; side++) {
      MwPos next = mw_mesh_next (mesh, cell, side);
      if (walk->kind == MW_EDIT_BLOCK) {
        MwMeshSide line = mw_mesh_side (mesh, cell, side);
        offer_step (walk, cell, side, line.from, line.to);
        offer_step (walk, cell, side, line.to, line.from);
      } else if (next != MW_NOWHERE) {
        offer_step (walk, cell, side, mw_mesh_centre (mesh, cell), mw_mesh_centre (mesh, next));
      }
    }
}

/* Whether the cells within @reach of @point have an offer that costs less than @limit. */
static bool
search (Walk *walk, MwMeshVisit visit, MwMapPoint point, double reach, double limit)
{
  walk->least = limit;
  mw_mesh_visit (walk->mesh,
                 (MwMeshArea){ point.x - reach, point.y - reach, point.x + reach, point.y + reach },
                 visit, walk);
  return walk->least < limit;
}

static MwMapPoint
point_of (const MwStroke *stroke, guint index)
{
  MwSpot spot = g_array_index (stroke->line, MwSpot, index);
  return (MwMapPoint){ spot.x + 0.5, spot.y + 0.5 };
}

void
mw_cell_stroke_follow (const MwStroke *stroke, MwEditKind kind, GArray *edits)
{
  const MwMesh *mesh = mw_cell_maze_plan (stroke->map);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  Walk walk = { stroke->map, mesh, kind, edits, .seen = seen };
  bool begun = false, moved = false;
  for (guint i = 0; i < stroke->line->len; i++) {
    walk.hand = point_of (stroke, i);
    if (!begun && (begun = search (&walk, offer_starts, walk.hand, mesh->pitch, G_MAXDOUBLE)))
      walk.at = walk.to;
    while (begun && apart (walk.at, walk.hand) > mesh->pitch / 4
           && search (&walk, offer_steps, walk.at, 0.01, apart (walk.at, walk.hand))) {
      add_best (&walk);
      walk.at = walk.to;
      moved = true;
    }
  }
  walk.hand = point_of (stroke, 0);
  if (!moved && mw_place_at (walk.map, walk.hand.x, walk.hand.y) != MW_NOWHERE
      && search (&walk, offer_clicks, walk.hand, mesh->pitch, 2 * mesh->pitch))
    add_best (&walk);
}
