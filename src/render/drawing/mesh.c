/* The drawing of a cell maze: each cell's sides, a weave's pipes, and a smooth way. */
#include "render/drawing/drawing.h"

#include <math.h>

/* A weave's cell reaches 1 from its centre, and its pipe this far. */
static const double bore = 0.62;

/* The hub is linked to only a few of the cells round it, but lies beyond every arc that faces
 * inward and has no link. A weave's plots have walls only at the rim. */
static void
visit_edge (const MwCellMaze *maze, MwPos cell, int side, MwEdgeVisit visit, void *data)
{
  const MwMesh *mesh = maze->mesh->flat ? maze->mesh->flat : maze->mesh;
  MwEdge edge = { mw_mesh_side (mesh, cell, side), mw_mesh_next (mesh, cell, side),
                  .wall = !(mw_cell_maze_gaps (maze, cell) >> side & 1) };
  if (edge.beyond)
    edge.wall &=
      !(mw_cell_maze_gaps (maze, edge.beyond) >> mw_mesh_form (mesh, cell)->back[side] & 1);
  else if (edge.line.to_angle < edge.line.from_angle)
    edge.beyond = mesh->hub;
  MwGround there = maze->ground[edge.beyond];
  if (there == MW_GROUND_NONE)
    edge.beyond = MW_NOWHERE;
  else if (maze->mesh->flat || (there == MW_GROUND_SOLID && maze->ground[cell] == there))
    edge.wall = false;
  edge.twin = edge.beyond && edge.beyond < cell;
  visit (data, &edge);
}

static void
keep_edge (void *kept, const MwEdge *edge)
{
  *(MwEdge *) kept = *edge;
}

/* The hub takes the inner arcs of the first ring, which are finer than its own sides. */
static void
trace_plot (const MwMap *map, MwPos cell, MwEdgeVisit visit, void *data)
{
  const MwCellMaze *maze = map->cells;
  const MwMesh *mesh = maze->mesh;
  if (cell == mesh->hub) {
    for (MwPos ring = mesh->row_starts[1]; ring < mesh->row_starts[2]; ring++) {
      MwEdge edge;
      visit_edge (maze, ring, mw_mesh_form (mesh, ring)->sides - 2, keep_edge, &edge);
      visit (data, &(MwEdge){ mw_side_reversed (edge.line), maze->ground[ring] ? ring : MW_NOWHERE,
                              .wall = edge.wall });
    }
  } else if (!mw_mesh_is_under (mesh, cell)) {
    for (int side = 0, sides = mw_mesh_form (mesh, cell)->sides; side < sides; side++)
      visit_edge (maze, cell, side, visit, data);
  }
}

static bool
is_inland (const MwMap *map, MwPos cell)
{
  const MwMesh *mesh = map->cells->mesh;
  bool inland = !mesh->flat && cell != mesh->hub;
  for (int side = 0, sides = mw_mesh_form (mesh, cell)->sides; inland && side < sides; side++) {
    MwPos next = mw_mesh_next (mesh, cell, side);
    inland = next && map->cells->ground[next] != MW_GROUND_NONE;
  }
  return inland;
}

typedef struct {
  const MwCellMaze *maze;
  MwPlaceVisit visit;
  void *data;
} Visit;

static void
visit_run (void *data, MwPos first, MwPos end)
{
  const Visit *visit = data;
  for (MwPos cell = first; cell < end; cell++) {
    MwPos under = mw_mesh_under (visit->maze->mesh, cell);
    if (visit->maze->ground[cell] != MW_GROUND_NONE)
      visit->visit (visit->data, cell);
    if (under != MW_NOWHERE)
      visit->visit (visit->data, under);
  }
}

static void
visit_cells (const MwMap *map, MwMeshArea area, MwPlaceVisit visit, void *data)
{
  mw_mesh_visit (map->cells->mesh, area, visit_run, &(Visit){ map->cells, visit, data });
}

/* The point that lies @ahead of @centre toward the MwDirection @way, and @right of that. */
static MwMapPoint
toward (MwMapPoint centre, int way, double ahead, double right)
{
  static const int xs[4] = { 0, 1, 0, -1 }, ys[4] = { -1, 0, 1, 0 };
  return (MwMapPoint){ centre.x + ahead * xs[way] - right * ys[way],
                       centre.y + ahead * ys[way] + right * xs[way] };
}

static void
add_segment (MwMapPoint from, MwMapPoint to, bool wall, MwEdgeVisit visit, void *data)
{
  visit (data, &(MwEdge){ { .from = from, .to = to }, .wall = wall });
}

/* Each quarter of a pipe, from one direction to the next, is a single line. Between two closed
 * sides it is an arc round the centre, between two open ones an arc round the corner, and else it
 * is straight. At a crossing it is cut where the pipe beneath ends against it. */
static void
trace_quarters (MwMapPoint centre, unsigned gaps, bool crossing, MwEdgeVisit visit, void *data)
{
  for (int way = 0; way < 4; way++) {
    int next = (way + 1) % 4;
    bool open = gaps >> way & 1, next_open = gaps >> next & 1;
    MwMeshSide line = {
      .from = open ? toward (centre, way, 1, bore) : toward (centre, way, bore, 0),
      .to = next_open ? toward (centre, next, 1, -bore) : toward (centre, next, bore, 0),
    };
    if (open == next_open) {
      line.radius = open ? 1 - bore : bore;
      line.centre = open ? toward (centre, way, 1, 1) : centre;
      line.from_angle = (open ? way + 2 : way - 1) * G_PI_2;
      line.to_angle = line.from_angle + (open ? -G_PI_2 : G_PI_2);
    }
    if (open)
      add_segment (toward (centre, way, 1, -bore), line.from, false, visit, data);
    if (crossing) {
      add_segment (line.from, toward (centre, way, bore, bore), true, visit, data);
      line.from = toward (centre, way, bore, bore);
    }
    visit (data, &(MwEdge){ line, .wall = true });
  }
}

/* Under a crossing, it is what shows on both sides of the pipe that lies across. */
void
mw_mesh_trace_pipe (const MwMap *map, MwPos cell, MwEdgeVisit visit, void *data)
{
  const MwCellMaze *maze = map->cells;
  MwMapPoint centre = mw_mesh_centre (maze->mesh, cell);
  unsigned gaps = mw_cell_maze_gaps (maze, cell);
  if (maze->ground[cell] != MW_GROUND_FLOOR)
    return;
  if (!mw_mesh_is_under (maze->mesh, cell)) {
    trace_quarters (centre, gaps, mw_mesh_under (maze->mesh, cell), visit, data);
    return;
  }
  MW_EACH_SIDE (side, gaps) {
    int way = (int) side;
    MwMapPoint corners[4] = { toward (centre, way, bore, -bore), toward (centre, way, 1, -bore),
                              toward (centre, way, 1, bore), toward (centre, way, bore, bore) };
    for (int i = 0; i < 4; i++)
      add_segment (corners[i], corners[(i + 1) % 4], i % 2 == 0, visit, data);
  }
}

/* As a vector of length 1. */
static MwMapPoint
heading_to (MwMapPoint from, MwMapPoint to)
{
  double length = hypot (to.x - from.x, to.y - from.y);
  return (MwMapPoint){ (to.x - from.x) / length, (to.y - from.y) / length };
}

/* The direction in which a passage leaves @cell by @side. */
static MwMapPoint
outward (const MwMesh *mesh, MwPos cell, int side)
{
  MwMeshSide line = mw_mesh_side (mesh, cell, side);
  MwMapPoint along = heading_to (line.from, line.to);
  return (MwMapPoint){ along.y, -along.x };
}

/* The one arc that leaves @from along @heading and arrives at @to. */
static MwMeshSide
bend (MwMapPoint from, MwMapPoint heading, MwMapPoint to)
{
  double across = to.x - from.x, down = to.y - from.y;
  double ahead = across * heading.x + down * heading.y,
         right = down * heading.x - across * heading.y;
  if (fabs (right) < 0.004)
    return (MwMeshSide){ .from = from, .to = to };
  double radius = (across * across + down * down) / (2 * right);
  MwMapPoint centre = { from.x - heading.y * radius, from.y + heading.x * radius };
  double angle = atan2 (from.y - centre.y, from.x - centre.x);
  return (MwMeshSide){ from, to, fabs (radius), centre, angle, angle + 2 * atan2 (right, ahead) };
}

static MwMapPoint
inward (const MwMesh *mesh, MwPos cell, int side)
{
  MwMapPoint heading = outward (mesh, cell, side);
  return (MwMapPoint){ -heading.x, -heading.y };
}

/* The way crosses each side at a right angle, so it joins that of the next cell without a kink.
 * Between the two sides it is a biarc. Go the same distance d inward from each: the two arcs meet
 * halfway between those points, and they meet smoothly if the points are 2d apart. That is a
 * quadratic equation in d. Along a ring it gives the ring's own circle. Through triangles that
 * would wriggle even along a straight corridor, so there it goes straight from side to side. */
int
mw_cell_way (const MwMesh *mesh, MwPos cell, int in, int out, MwMeshSide lines[2])
{
  if (mw_mesh_is_under (mesh, cell) || MAX (in, out) < 0)
    return 0;
  if (MIN (in, out) < 0 || in == out) {
    int side = MAX (in, out);
    MwMeshSide line = bend (mw_mesh_side_middle (mesh, cell, side), inward (mesh, cell, side),
                            mw_mesh_centre (mesh, cell));
    lines[0] = in < 0 ? mw_side_reversed (line) : line;
    lines[1] = mw_side_reversed (line);
    return in == out ? 2 : 1;
  }
  MwMapPoint a = mw_mesh_side_middle (mesh, cell, in), b = mw_mesh_side_middle (mesh, cell, out);
  if (mesh->zigzag) {
    lines[0] = (MwMeshSide){ .from = a, .to = b };
    return 1;
  }
  MwMapPoint u = inward (mesh, cell, in), v = inward (mesh, cell, out);
  MwMapPoint gap = { b.x - a.x, b.y - a.y }, sum = { u.x - v.x, u.y - v.y };
  double along = gap.x * sum.x + gap.y * sum.y, square = gap.x * gap.x + gap.y * gap.y;
  double turn = 4 - sum.x * sum.x - sum.y * sum.y;
  double d = square / (along + sqrt (MAX (along * along + turn * square, 0)));
  MwMapPoint joint = { (a.x + b.x + d * (u.x + v.x)) / 2, (a.y + b.y + d * (u.y + v.y)) / 2 };
  lines[0] = bend (a, u, joint);
  lines[1] = mw_side_reversed (bend (b, v, joint));
  return 2;
}

/* Halfway between the middles of the two sides in the mask @sides. */
static MwMapPoint
midway (const MwMesh *mesh, MwPos cell, unsigned sides)
{
  MwMapPoint a = mw_mesh_side_middle (mesh, cell, g_bit_nth_lsf (sides, -1));
  MwMapPoint b = mw_mesh_side_middle (mesh, cell, g_bit_nth_msf (sides, -1));
  return (MwMapPoint){ (a.x + b.x) / 2, (a.y + b.y) / 2 };
}

/* From the middle of a straight way to its @side, as half of the arc that rounds the corner there.
 */
static MwMeshSide
round_corner (const MwMesh *mesh, MwPos cell, const guint8 *sides, int side)
{
  MwPos next = mw_mesh_next (mesh, cell, side);
  MwMapPoint from = midway (mesh, cell, sides[cell]), door = mw_mesh_side_middle (mesh, cell, side);
  if (__builtin_popcount (sides[next]) < 2)
    return (MwMeshSide){ .from = from, .to = door };
  MwMeshSide arc = bend (from, heading_to (from, door), midway (mesh, next, sides[next]));
  arc.to_angle = (arc.from_angle + arc.to_angle) / 2;
  arc.to = arc.radius == 0 ? door
                           : (MwMapPoint){ arc.centre.x + arc.radius * cos (arc.to_angle),
                                           arc.centre.y + arc.radius * sin (arc.to_angle) };
  return arc;
}

/* It is as round as can be, whatever the look. */
static int
trace_way (const MwMap *map, MwPos cell, const guint8 *sides, G_GNUC_UNUSED double rounding,
           MwMeshSide lines[3])
{
  const MwMesh *mesh = map->cells->mesh;
  int in = g_bit_nth_lsf (sides[cell], -1), out = g_bit_nth_lsf (sides[cell], in);
  if (!mesh->zigzag || out < 0)
    return mw_cell_way (mesh, cell, in, out, lines);
  lines[0] = mw_side_reversed (round_corner (mesh, cell, sides, in));
  lines[1] = round_corner (mesh, cell, sides, out);
  return 2;
}

double
mw_hub_radius (const MwMap *map, MwPos place)
{
  const MwMesh *mesh = map->cells ? map->cells->mesh : NULL;
  return mesh && place && place == mesh->hub ? mw_mesh_side (mesh, place, 0).radius : 0;
}

/* With half a tile for the width of the wall. */
static void
take_in_side (MwMeshArea *extent, MwMeshSide line)
{
  for (int half = 0; half <= 2; half++) {
    MwMapPoint at = mw_side_point (&line, half / 2.0);
    mw_area_take_in (extent, at.x - 0.5, at.y - 0.5);
    mw_area_take_in (extent, at.x + 0.5, at.y + 0.5);
  }
}

static MwFrame
find_frame (const MwMap *map)
{
  const MwCellMaze *maze = map->cells;
  const MwMesh *mesh = maze->mesh;
  MwFrame frame = { .extent = { map->width, map->height, 0, 0 } };
  for (MwPos cell = 1; cell <= mw_map_count_cells (map); cell++)
    for (int side = 0; maze->ground[cell] && side < mw_mesh_form (mesh, cell)->sides; side++)
      if (maze->ground[mw_mesh_next (mesh, cell, side)] == MW_GROUND_NONE)
        take_in_side (&frame.extent, mw_mesh_side (mesh, cell, side));
  for (int end = 0; end < 2; end++) {
    MwOpening gap = maze->openings[end];
    MwMapPoint at = gap.cell ? mw_mesh_side_middle (mesh, gap.cell, gap.side)
                             : mw_mesh_centre (mesh, end ? map->goal : map->start);
    MwMapPoint out = gap.cell ? outward (mesh, gap.cell, gap.side) : (MwMapPoint){ 0, 0 };
    frame.ends[end] = (MwEnd){ at.x + out.x / 4, at.y + out.y / 4, out.x, out.y };
  }
  return frame;
}

const MwGridDrawer mw_mesh_drawer = { visit_cells, trace_plot, trace_way, find_frame, is_inland };
