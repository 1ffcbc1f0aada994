/* Rings round a hub. Row 0 is the hub, and each ring's cells go clockwise from the top. A ring has
 * twice the cells of the one within it as soon as they would be four fifths as wide as they are
 * deep.
 *
 * A cell's sides are its outer arc, or two where the next ring splits; the side toward the next
 * cell; its inner arc; and the side toward the cell before. The hub has four doors, to the first
 * cell of each quarter, and an arc of wall after each.
 */
#include "generate/cells/family.h"

#include <math.h>

enum { DEPTH = 5, DOORS = 4, ONE = 1 << 30 };

/* Of the outer side of @row, in tiles. */
static int
radius_of (const MwMesh *mesh, int row)
{
  return (mesh->measures[1] + row) * DEPTH;
}

static void
lay_out (MwMesh *mesh)
{
  mesh->rows = mesh->measures[0] + 1;
  mesh->width = mesh->height = 2 * radius_of (mesh, mesh->rows - 1) + 1;
  mesh->pitch = DEPTH;
  mesh->hub = 1;
}

/* 355 / 113 stands for pi. */
static int
row_length (const MwMesh *mesh, int row, int before)
{
  int girth = (2 * (mesh->measures[1] + row) - 1) * 355; /* in 113ths of a ring's depth */
  if (row < 2)
    return row == 0 ? 1 : girth / (113 * DOORS) * DOORS;
  return 5 * girth >= 4 * 113 * 2 * before ? 2 * before : before;
}

/* How many cells of the next ring lie along one of @row. */
static int
count_outer (const MwMesh *mesh, int row)
{
  return row + 1 < mesh->rows && mw_mesh_row_length (mesh, row + 1) > mw_mesh_row_length (mesh, row)
           ? 2
           : 1;
}

static void
link_hub (const MwMesh *mesh, MwCellForm *form)
{
  for (int door = 0; door < DOORS; door++) {
    mw_form_add_side (form, mesh->hub,
                      mw_mesh_cell (mesh, 1, door * mw_mesh_row_length (mesh, 1) / DOORS),
                      count_outer (mesh, 1) + 1, 1U << (2 * door ^ DOORS));
    mw_form_add_side (form, mesh->hub, MW_NOWHERE, 0, 0);
  }
}

static void
link_cell (const MwMesh *mesh, int row, int column, MwCellForm *form)
{
  if (row == 0) {
    link_hub (mesh, form);
    return;
  }
  MwPos first = mesh->row_starts[row], cell = first + column;
  int length = mw_mesh_row_length (mesh, row), outer = count_outer (mesh, row);
  for (int i = 0; i < outer; i++)
    mw_form_add_side (form, cell, mw_mesh_cell (mesh, row + 1, outer * column + i),
                      count_outer (mesh, row + 1) + 1, 2U << outer);
  mw_form_add_side (form, cell, column + 1 < length ? cell + 1 : first, outer + 2, 4U << outer);
  int split = count_outer (mesh, row - 1) - 1;
  if (row == 1)
    mw_form_add_side (form, cell, column * DOORS % length ? MW_NOWHERE : mesh->hub,
                      2 * (column * DOORS / length), (1U << outer) - 1);
  else
    mw_form_add_side (form, cell, mesh->row_starts[row - 1] + (column >> split), column & split,
                      (1U << outer) - 1);
  mw_form_add_side (form, cell, column > 0 ? cell - 1 : first + length - 1, outer, 1U << outer);
  form->around = 5U << outer;
}

/* In parts of ONE. Taylor's series over the first quarter of a turn is right to eight places. */
static gint64
sine (gint64 angle)
{
  static const gint64 terms[] = { 61, 3864, 172272, 5026995, 85569306, 693598668, 1686629713 };
  gint64 half = angle & (MW_WHOLE_TURN / 2 - 1), x = MIN (half, MW_WHOLE_TURN / 2 - half);
  gint64 square = x * x >> 30, sum = 0;
  for (size_t i = 0; i < G_N_ELEMENTS (terms); i++)
    sum = terms[i] - (sum * square >> 30);
  return angle & MW_WHOLE_TURN / 2 ? -(sum * x >> 30) : sum * x >> 30;
}

static MwMeshSpot
spot_at (const MwMesh *mesh, gint32 radius, gint64 angle)
{
  gint32 middle = mesh->width * (MW_SPOTS_A_TILE / 2);
  return (MwMeshSpot){ middle + (gint32) (radius * sine (angle) / ONE),
                       middle - (gint32) (radius * sine (angle + MW_WHOLE_TURN / 4) / ONE) };
}

/* The angle that lies @halves half cells round @row. */
static gint64
angle_of (const MwMesh *mesh, int row, int halves)
{
  return halves * (MW_WHOLE_TURN / 2) / mw_mesh_row_length (mesh, row);
}

static MwMeshSpot
centre (const MwMesh *mesh, int row, int column)
{
  return spot_at (mesh, row ? (2 * radius_of (mesh, row) - DEPTH) * (MW_SPOTS_A_TILE / 2) : 0,
                  angle_of (mesh, row, 2 * column + 1));
}

static MwTilingSide
make_arc (const MwMesh *mesh, int radius, gint64 from, gint64 to)
{
  radius *= MW_SPOTS_A_TILE;
  return (MwTilingSide){ spot_at (mesh, radius, from), spot_at (mesh, radius, to), radius, from,
                         to };
}

static MwTilingSide
outline (const MwMesh *mesh, int row, int column, int side)
{
  int radius = radius_of (mesh, row), outer = count_outer (mesh, row), halves = 2 * column;
  if (row == 0) {
    int quarter = 2 * mw_mesh_row_length (mesh, 1) / DOORS, door = side / 2 * quarter;
    return make_arc (mesh, radius, angle_of (mesh, 1, door + side % 2 * 2),
                     angle_of (mesh, 1, door + (side % 2 ? quarter : 2)));
  }
  if (side < outer)
    return make_arc (mesh, radius, angle_of (mesh, row, halves + side),
                     angle_of (mesh, row, halves + side + 2 / outer));
  if (side == outer + 1)
    return make_arc (mesh, radius - DEPTH, angle_of (mesh, row, halves + 2),
                     angle_of (mesh, row, halves));
  bool inward = side == outer;
  gint64 angle = angle_of (mesh, row, halves + 2 * inward);
  return (MwTilingSide){ .from =
                           spot_at (mesh, (radius - DEPTH * !inward) * MW_SPOTS_A_TILE, angle),
                         .to = spot_at (mesh, (radius - DEPTH * inward) * MW_SPOTS_A_TILE, angle) };
}

/* From -0.5 to 0.5, for a point so far @across and @down from the middle. */
static double
turn_to (double across, double down)
{
  return atan2 (across, -down) / (2 * G_PI);
}

static MwPos
cell_at (const MwMesh *mesh, double x, double y)
{
  double across = x - mesh->width / 2.0, down = y - mesh->width / 2.0;
  int row = (int) (sqrt (across * across + down * down) / DEPTH) - mesh->measures[1] + 1;
  if (row < 1 || row >= mesh->rows)
    return row < 1 ? mesh->hub : MW_NOWHERE;
  int length = mw_mesh_row_length (mesh, row);
  return mw_mesh_cell (mesh, row, (int) ((turn_to (across, down) + 1) * length) % length);
}

/* An area that lacks the middle lies between the directions of two of its corners. */
static void
span (const MwMesh *mesh, int row, const MwMeshArea *area, int *first, int *end)
{
  double middle = mesh->width / 2.0, xs[2] = { area->left - middle, area->right - middle },
         ys[2] = { area->top - middle, area->bottom - middle };
  double x = CLAMP (0, xs[0], xs[1]), y = CLAMP (0, ys[0], ys[1]), near = x * x + y * y;
  double wide = MAX (-xs[0], xs[1]), high = MAX (-ys[0], ys[1]);
  double outer = radius_of (mesh, row), inner = row ? outer - DEPTH : 0;
  if (near > outer * outer || wide * wide + high * high < inner * inner)
    return;
  int length = *end = mw_mesh_row_length (mesh, row);
  if (near == 0)
    return;
  double toward = turn_to (x, y), low = 0, high_turn = 0;
  for (int corner = 0; corner < 4; corner++) {
    double turn = remainder (turn_to (xs[corner % 2], ys[corner / 2]) - toward, 1);
    low = MIN (low, turn);
    high_turn = MAX (high_turn, turn);
  }
  *first = (int) floor ((toward + low) * length);
  *end = (int) floor ((toward + high_turn) * length) + 1;
}

static const MwTiling tiling = { lay_out, row_length, link_cell, centre, outline, cell_at, span };

static const MwParam params[] = {
  MW_INT ("rings", N_ ("Rings"), N_ ("Size"), 1, 1200, 12, N_ ("Rings of cells round the hub"),
          .slider_min = 2, .slider_max = 80),
  MW_INT ("hub", N_ ("Hub"), N_ ("Size"), 1, 100, 1,
          N_ ("Radius of the room in the centre, in rings"), .slider_max = 12),
  { 0 },
};

const MwGenerator mw_round_generator =
  MW_CELL_GENERATOR ("round", N_ ("Round"), N_ ("Rings, from a gate in the rim to the centre"),
                     params, &tiling, mw_hub_passes);
