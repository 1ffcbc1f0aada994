#include "render/cells/outline.h"

#include <math.h>

/* A weave's cell reaches 1 from its centre, and its pipe this far. */
static const double bore = 0.62;

void
mw_cell_plot (const MwMap *map, MwPos cell, MwCellOutline *outline)
{
  const MwCellMaze *maze = map->cells;
  const MwCellForm *form = mw_mesh_form (maze->mesh, cell);
  outline->count = form->sides;
  outline->walls = ~mw_cell_maze_gaps (maze, cell) & ((1U << form->sides) - 1);
  outline->shared = 0;
  for (int side = 0; side < form->sides; side++) {
    int step = form->step[side];
    outline->lines[side] = mw_mesh_side (maze->mesh, cell, side);
    outline->shared |= (step < 0 && maze->ground[cell + step] != MW_GROUND_NONE) << side;
  }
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
add_line (MwCellOutline *outline, MwMeshSide line, bool wall)
{
  outline->walls |= wall << outline->count;
  outline->lines[outline->count++] = line;
}

/* Each quarter of a pipe, from one direction to the next, is a single line. Between two closed
 * sides it is an arc round the centre, between two open ones an arc round the corner, and else it
 * is straight. */
static void
outline_pipe (MwMapPoint centre, unsigned gaps, MwCellOutline *outline)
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
      add_line (outline, (MwMeshSide){ .from = toward (centre, way, 1, -bore), .to = line.from },
                false);
    add_line (outline, line, true);
  }
}

/* What shows of a pipe on both sides of the one that lies across it. */
static void
outline_stubs (MwMapPoint centre, unsigned gaps, MwCellOutline *outline)
{
  MW_EACH_SIDE (side, gaps) {
    int way = (int) side;
    MwMapPoint corners[4] = { toward (centre, way, bore, -bore), toward (centre, way, 1, -bore),
                              toward (centre, way, 1, bore), toward (centre, way, bore, bore) };
    for (int i = 0; i < 4; i++)
      add_line (outline, (MwMeshSide){ .from = corners[i], .to = corners[(i + 1) % 4] },
                i % 2 == 0);
  }
}

void
mw_cell_outline (const MwMap *map, MwPos cell, MwCellOutline *outline)
{
  const MwCellMaze *maze = map->cells;
  if (!mw_cells_are_piped (map)) {
    mw_cell_plot (map, cell, outline);
    return;
  }
  outline->count = 0;
  outline->walls = outline->shared = 0;
  if (maze->ground[cell] == MW_GROUND_FLOOR)
    (mw_mesh_is_under (maze->mesh, cell) ? outline_stubs : outline_pipe) (
      mw_mesh_centre (maze->mesh, cell), mw_cell_maze_gaps (maze, cell), outline);
}

/* As a vector of length 1. */
static MwMapPoint
heading_to (MwMapPoint from, MwMapPoint to)
{
  double length = hypot (to.x - from.x, to.y - from.y);
  return (MwMapPoint){ (to.x - from.x) / length, (to.y - from.y) / length };
}

MwMapPoint
mw_cell_heading (const MwMesh *mesh, MwPos cell, int side)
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
  MwMapPoint heading = mw_cell_heading (mesh, cell, side);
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

int
mw_cell_way_along (const MwMesh *mesh, MwPos cell, const guint8 *sides, MwMeshSide lines[2])
{
  int in = g_bit_nth_lsf (sides[cell], -1), out = g_bit_nth_lsf (sides[cell], in);
  if (!mesh->zigzag || out < 0)
    return mw_cell_way (mesh, cell, in, out, lines);
  lines[0] = mw_side_reversed (round_corner (mesh, cell, sides, in));
  lines[1] = round_corner (mesh, cell, sides, out);
  return 2;
}

double
mw_cells_wall_width (const MwMap *map, int thickness)
{
  double widest = map->cells->mesh->pitch / (mw_cells_are_piped (map) ? 5 : 4);
  return MIN (widest, 1) * sqrt (thickness / 100.0);
}

double
mw_cells_way_width (const MwMap *map)
{
  return MIN (map->cells->mesh->pitch * 0.25, 1);
}

double
mw_cells_marker_size (const MwMap *map)
{
  return map->cells->mesh->pitch * (mw_cells_are_piped (map) ? 0.48 : 0.56);
}
