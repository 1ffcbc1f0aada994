#include "render/drawing/net.h"

MwDrawing
mw_drawing_of (const MwMap *map, int thickness)
{
  double pitch = mw_map_pitch (map);
  bool woven = mw_map_is_woven (map);
  if (!map->cells)
    return (MwDrawing){ map,        &mw_tile_drawer, .wall = thickness / 100.0,
                        .way = 0.5, .marker = 1,     .tiled = true };
  return (MwDrawing){ map, &mw_mesh_drawer,
                      .wall = MIN (pitch / (woven ? 5 : 4), 1) * sqrt (thickness / 100.0),
                      .way = MIN (pitch / 4, 1), .marker = pitch * (woven ? 0.48 : 0.56) };
}

/* The gap between two posts is a cell wide in a lattice, but a hexagon's side is shorter, and a fit
 * or a wobble may shorten any. So no post takes more than a share of its shortest gap. */
static void
apply_tones (MwDrawing *drawing, const MwCurving *curves)
{
  const double white = 0.08, black = 0.72;
  MwNet *net = drawing->net;
  double links_a_gap = drawing->map->tiles ? 2 : 1;
  double cell = net->pitch * (!drawing->map->tiles && drawing->map->cells->mesh->zigzag ? 1.4 : 1);
  double finest = MAX (white * net->pitch, curves->finest);
  drawing->toned = true;
  drawing->wall = MAX (MIN (black * cell, cell - 2 * curves->finest), finest);
  for (guint i = 0; i < net->posts->len; i++)
    MW_POST (net, i)->width = (float) drawing->wall;
  for (guint i = 0; i < net->links->len; i++) {
    MwPost *a = MW_POST (net, MW_LINK (net, i)->from), *b = MW_POST (net, MW_LINK (net, i)->to);
    double gap = links_a_gap * mw_vec_length (mw_post_at (b) - mw_post_at (a));
    if (!MW_LINK (net, i)->wall)
      a->width = (float) MIN (a->width, MIN (black * gap, gap - 2 * curves->finest));
  }
  for (guint i = 0; i < net->posts->len; i++) {
    MwPost *post = MW_POST (net, i);
    double widest = MIN (post->width, post->foot >= 0 ? 1 : INFINITY); /* stays within the map */
    double dark = mw_tones_at (curves->tones, mw_point_of (mw_post_at (post)));
    post->width = (float) (finest + MAX (widest - finest, 0) * (curves->light ? 1 - dark : dark));
  }
}

void
mw_drawing_curve (MwDrawing *drawing, const MwCurving *curves)
{
  const double heavier = 1.8;
  bool smooth = curves->smooth && drawing->map->mask;
  if (!smooth && curves->rounding == 0 && curves->wobble == 0 && !curves->tones)
    return;
  drawing->net = mw_net_new (drawing, curves->rounding, curves->wobble);
  mw_net_move_posts (drawing->net, smooth);
  drawing->tiled = false;
  if (smooth)
    drawing->outline =
      MAX (drawing->wall, MIN (heavier * drawing->wall, MIN (0.35 * drawing->net->pitch, 1)));
  if (curves->tones)
    apply_tones (drawing, curves);
}

void
mw_drawing_clear (MwDrawing *drawing)
{
  g_clear_pointer (&drawing->net, mw_net_free);
}

void
mw_drawing_visit (const MwDrawing *drawing, MwMeshArea area, MwPlaceVisit visit, void *data)
{
  double more = drawing->net ? drawing->net->reach : 0;
  area = (MwMeshArea){ area.left - more, area.top - more, area.right + more, area.bottom + more };
  drawing->drawer->visit (drawing->map, area, visit, data);
}

MwMapPoint
mw_drawing_move (const MwDrawing *drawing, MwMapPoint point)
{
  if (!drawing || !drawing->net)
    return point;
  return mw_point_of (mw_vec_of (point) + mw_field_at (&drawing->net->field, mw_vec_of (point)));
}

/* Tries a grid of points, and then finer ones round the best. Near the rim a point beyond the
 * ground may be drawn at the same spot as one on it, so those count for less. */
MwMapPoint
mw_drawing_move_back (const MwDrawing *drawing, MwMapPoint point)
{
  enum { REACH = 6, SIDE = 2 * REACH + 1, GRIDS = 4 };
  if (!drawing || !drawing->net)
    return point;
  MwVec best = mw_vec_of (point);
  double least = INFINITY, step = drawing->net->pitch / 4;
  for (int grid = 0; grid < GRIDS; grid++, step /= REACH) {
    MwVec middle = best;
    for (int i = 0; i < SIDE * SIDE; i++) {
      int across = i % SIDE - REACH, down = i / SIDE - REACH;
      MwVec home = middle + step * mw_vec (across, down);
      MwPos place = mw_place_at (drawing->map, creal (home), cimag (home));
      bool off = place == MW_NOWHERE || mw_map_ground (drawing->map)[place] == MW_TILE_OUTSIDE;
      double miss =
        mw_vec_length (home + mw_field_at (&drawing->net->field, home) - mw_vec_of (point))
        + off * drawing->net->pitch / 4;
      best = miss < least ? home : best;
      least = MIN (least, miss);
    }
  }
  return mw_point_of (best);
}

typedef struct {
  const MwDrawing *drawing;
  MwEdgeVisit visit;
  void *data;
} Bender;

/* For lines that are no part of the net. They follow the posts near them, in short pieces. */
static void
bend (void *data, const MwEdge *edge)
{
  const Bender *bender = data;
  const MwNet *net = bender->drawing->net;
  if (!net) {
    bender->visit (bender->data, edge);
    return;
  }
  const MwMeshSide *line = &edge->line;
  double length = mw_vec_length (mw_vec_of (line->to) - mw_vec_of (line->from)) / net->pitch;
  int pieces = (int) ceil (net->detail * MAX (length, fabs (line->to_angle - line->from_angle)));
  MwEdge piece = *edge;
  piece.line = (MwMeshSide){ .to = mw_drawing_move (bender->drawing, line->from) };
  for (int i = 1; i <= pieces; i++) {
    piece.line.from = piece.line.to;
    piece.line.to = mw_drawing_move (bender->drawing, mw_side_point (line, (double) i / pieces));
    bender->visit (bender->data, &piece);
  }
}

void
mw_drawing_trace_plot (const MwDrawing *drawing, MwPos place, MwEdgeVisit visit, void *data)
{
  if (drawing->net)
    mw_net_trace (drawing->net, place, visit, data);
  else
    drawing->drawer->plot (drawing->map, place, visit, data);
}

void
mw_drawing_trace_floor (const MwDrawing *drawing, MwPos place, MwEdgeVisit visit, void *data)
{
  if (mw_map_is_woven (drawing->map))
    mw_mesh_trace_pipe (drawing->map, place, bend, &(Bender){ drawing, visit, data });
  else
    mw_drawing_trace_plot (drawing, place, visit, data);
}

void
mw_drawing_trace_way (const MwDrawing *drawing, MwPos place, const guint8 *sides, MwEdgeVisit visit,
                      void *data)
{
  MwMeshSide lines[3];
  double rounding = drawing->net ? drawing->net->rounding : 0;
  int count = sides[place] ? drawing->drawer->way (drawing->map, place, sides, rounding, lines) : 0;
  for (int i = 0; i < count; i++)
    bend (&(Bender){ drawing, visit, data }, &(MwEdge){ .line = lines[i] });
}

typedef struct {
  const MwDrawing *drawing;
  MwStrokes which;
  const guint8 *sides;
  GArray *lines;
  MwRunVisit visit;
  void *data;
} Tracing;

static void
take_edge (void *data, const MwEdge *edge)
{
  const Tracing *tracing = data;
  bool outline = mw_edge_is_outline (tracing->drawing, edge), taken = true;
  if (tracing->which == MW_STROKES_WALLS)
    taken = edge->wall && !edge->twin && (!outline || mw_map_is_woven (tracing->drawing->map));
  else if (tracing->which == MW_STROKES_OUTLINE)
    taken = outline;
  else if (tracing->which == MW_STROKES_RIM)
    taken = edge->beyond == MW_NOWHERE;
  if (taken)
    g_array_append_val (tracing->lines, edge->line);
}

static void
take_segment (Tracing *tracing, MwMapPoint from, MwMapPoint to)
{
  bend (&(Bender){ tracing->drawing, take_edge, tracing },
        &(MwEdge){ .line = { .from = from, .to = to } });
}

static void
take_place (void *data, MwPos place)
{
  Tracing *tracing = data;
  const MwDrawing *drawing = tracing->drawing;
  const MwMesh *weave = mw_map_is_woven (drawing->map) ? drawing->map->cells->mesh : NULL;
  if (tracing->which == MW_STROKES_RIM && drawing->drawer->inland
      && drawing->drawer->inland (drawing->map, place))
    return;
  if (tracing->which == MW_STROKES_WALLS)
    mw_drawing_trace_floor (drawing, place, take_edge, tracing);
  else if (tracing->which < MW_STROKES_WAY)
    mw_drawing_trace_plot (drawing, place, take_edge, tracing);
  else if (tracing->which == MW_STROKES_ANSWER && weave && mw_mesh_is_under (weave, place))
    MW_EACH_SIDE (side, tracing->sides[place])
      take_segment (tracing, mw_mesh_centre (weave, place),
                    mw_mesh_side_middle (weave, mw_mesh_top (weave, place), (int) side));
  else
    mw_drawing_trace_way (drawing, place, tracing->sides, take_edge, tracing);
  if (tracing->lines->len >= MW_LINES_A_HEAP && tracing->which != MW_STROKES_RIM)
    mw_runs_join (tracing->lines, tracing->visit, tracing->data);
}

void
mw_drawing_trace (const MwDrawing *drawing, MwStrokes which, MwMeshArea area, const guint8 *sides,
                  MwRunVisit visit, void *data)
{
  const MwMap *map = drawing->map;
  g_autoptr (GArray) lines = mw_sides_new ();
  Tracing tracing = { drawing, which, sides, lines, visit, data };
  if (which == MW_STROKES_OUTLINE && drawing->outline == 0)
    return;
  mw_drawing_visit (drawing, area, take_place, &tracing);
  MwFrame frame = which == MW_STROKES_ANSWER ? drawing->drawer->frame (map) : (MwFrame){ 0 };
  for (int end = 0; end < 2; end++)
    if (mw_end_is_opening (frame.ends[end]))
      take_segment (&tracing, mw_place_centre (map, end ? map->goal : map->start),
                    (MwMapPoint){ frame.ends[end].x, frame.ends[end].y });
  mw_runs_join (lines, visit, data);
}

MwEnd
mw_drawing_move_end (const MwDrawing *drawing, MwEnd end)
{
  MwMapPoint at = mw_drawing_move (drawing, (MwMapPoint){ end.x, end.y });
  return (MwEnd){ at.x, at.y, end.dx, end.dy };
}

/* A smooth outline has tips that no cell fills, so the extent takes in all of a fitted mask. */
MwFrame
mw_drawing_frame (const MwDrawing *drawing)
{
  const MwMap *map = drawing->map;
  MwFrame frame = drawing->drawer->frame (map);
  if (map->mask && !map->mask->unit) {
    mw_area_take_in (&frame.extent, map->mask_area.left - 0.5, map->mask_area.top - 0.5);
    mw_area_take_in (&frame.extent, map->mask_area.right + 0.5, map->mask_area.bottom + 0.5);
  }
  for (int end = 0; end < 2; end++)
    frame.ends[end] = mw_drawing_move_end (drawing, frame.ends[end]);
  return frame;
}
