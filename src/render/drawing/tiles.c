/* The drawing of a map of tiles. A wall is a line between the middles of two wall tiles.
 *
 * Those lines run round squares whose corners are the middles of four tiles, and each square is
 * given to one of its four: to the one in an odd column and row, which in a lattice is the cell, or
 * if that is wall and another is open, to the first open one. Walls that touch only at a corner are
 * joined, or the gap would look like a way through; that cuts their square in two.
 */
#include "render/drawing/drawing.h"

#include "map/around.h"

#include <math.h>

/* A square's corners, clockwise from its top left. Side k goes from corner k to the next. */
static const int corner_x[4] = { 0, 1, 1, 0 }, corner_y[4] = { 0, 0, 1, 1 };

/* A wall tile that stands alone is a line of twice this length. */
static const double speck = 0.001;

typedef struct {
  int x, y;
  MwPos corners[4];
  unsigned open; /* a mask of them */
  bool inside;   /* all four are in the map and its shape */
} Square;

static inline Square
square_at (const MwMap *map, int x, int y)
{
  Square square = { x, y, .inside = x >= 0 && y >= 0 && x + 1 < map->width && y + 1 < map->height };
  for (int k = 0; k < 4; k++) {
    square.corners[k] = mw_map_pos (map, x + corner_x[k], y + corner_y[k]);
    square.open |= mw_map_is_open (map, square.corners[k]) << k;
    square.inside &= map->tiles[square.corners[k]] != MW_TILE_OUTSIDE;
  }
  return square;
}

static inline bool
is_cut (const Square *square)
{
  return square->open == 5 || square->open == 10;
}

/* The tile that has the part of @square along @side. */
static inline MwPos
owner (const Square *square, int side)
{
  int odd = square->y & 1 ? !(square->x & 1) : 2 + (square->x & 1);
  if (!square->inside)
    return MW_NOWHERE;
  if (is_cut (square))
    return square->corners[square->open >> side & 1 ? side : (side + 1) % 4];
  bool usual = !square->open || square->open >> odd & 1;
  return square->corners[usual ? odd : __builtin_ctz (square->open)];
}

static MwMapPoint
corner_of (const Square *square, int k)
{
  return (MwMapPoint){ square->x + corner_x[k % 4] + 0.5, square->y + corner_y[k % 4] + 0.5 };
}

/* One square speaks for each tile: that below it and to its right, where there is one. */
static void
trace_pillars (const MwMap *map, const Square *square, MwPos place, MwEdgeVisit visit, void *data)
{
  for (int k = 0; k < 4; k++) {
    int x = square->x + corner_x[k], y = square->y + corner_y[k];
    bool alone = !(square->open >> k & 1) && MIN (x, map->width - 2) == square->x
                 && MIN (y, map->height - 2) == square->y;
    for (int n = 0; alone && n < 8; n++)
      alone = !mw_map_contains (map, x + mw_around_x[n], y + mw_around_y[n])
              || mw_map_is_open (map, mw_map_pos (map, x + mw_around_x[n], y + mw_around_y[n]));
    MwMeshSide line = { .from = { x + 0.5 - speck, y + 0.5 }, .to = { x + 0.5 + speck, y + 0.5 } };
    for (int back = 0; alone && back < 2; back++)
      visit (data, &(MwEdge){ back ? mw_side_reversed (line) : line, place, true, .twin = back });
  }
}

/* The same edges, and quicker, for the usual cell of a lattice: it has a post at each corner, none
 * of them a pillar, and an open cell beyond each side. False for any other place. */
static bool
trace_usual_cell (const MwMap *map, MwPos place, MwEdgeVisit visit, void *data)
{
  static const int ring_x[9] = { -1, 0, 1, 1, 1, 0, -1, -1, -1 },
                   ring_y[9] = { -1, -1, -1, 0, 1, 1, 1, 0, -1 };
  for (int way = 0; way < 4; way++) {
    MwPos post = place + map->step[way] + map->step[(way + 1) % 4];
    if (!mw_map_is_open (map, place + 2 * map->step[way]) || !mw_tile_is_wall (map->tiles[post])
        || mw_map_exits (map, post) == 4)
      return false;
  }
  MwMapPoint centre = mw_place_centre (map, place);
  MwEdge edge = { 0 };
  for (int i = 0; i < 8; i++) {
    edge.line.from = (MwMapPoint){ centre.x + ring_x[i], centre.y + ring_y[i] };
    edge.line.to = (MwMapPoint){ centre.x + ring_x[i + 1], centre.y + ring_y[i + 1] };
    edge.beyond = place + 2 * map->step[i / 2];
    edge.wall = !mw_map_is_open (map, place + map->step[i / 2]);
    edge.twin = edge.beyond < place;
    visit (data, &edge);
  }
  return true;
}

static void
trace_plot (const MwMap *map, MwPos place, MwEdgeVisit visit, void *data)
{
  int x = mw_map_x (map, place), y = mw_map_y (map, place);
  if (x & y & 1 && mw_map_is_open (map, place) && trace_usual_cell (map, place, visit, data))
    return;
  /* A quick way out for a lattice's passages, whose squares all go to the two cells. */
  MwPos step = x & 1 ? map->stride : 1;
  if ((x ^ y) & 1 && mw_map_is_open (map, place - step) && mw_map_is_open (map, place + step))
    return;
  for (int k = 0; k < 4; k++) {
    Square square = square_at (map, x - corner_x[k], y - corner_y[k]);
    if (owner (&square, k) != place)
      continue;
    for (int side = 0; side < 4; side++) {
      Square next = square_at (map, square.x + mw_around_x[side], square.y + mw_around_y[side]);
      MwPos beyond = owner (&next, (side + 2) % 4);
      if (owner (&square, side) != place || beyond == place)
        continue;
      bool closed = !((square.open | square.open << 4) >> side & 3);
      visit (data,
             &(MwEdge){ { .from = corner_of (&square, side), .to = corner_of (&square, side + 1) },
                        beyond,
                        closed && (square.open || next.open || !beyond),
                        .twin = beyond && beyond < place });
    }
    MwPos facing = square.corners[(k + 2) % 4];
    if (is_cut (&square))
      visit (data,
             &(MwEdge){ { .from = corner_of (&square, k + 1), .to = corner_of (&square, k + 3) },
                        facing,
                        true,
                        .twin = facing < place });
    else if (square.open & (square.open - 1))
      trace_pillars (map, &square, place, visit, data);
  }
}

static void
visit_tiles (const MwMap *map, MwMeshArea area, MwPlaceVisit visit, void *data)
{
  int right = (int) MIN (area.right + 2, map->width),
      low = (int) MIN (area.bottom + 2, map->height);
  for (int y = (int) MAX (area.top - 1, 0); y < low; y++)
    for (int x = (int) MAX (area.left - 1, 0); x < right; x++) {
      MwTile tile = mw_map_row (map, y)[x];
      if (mw_tile_is_open (tile) || (x & y & 1 && tile != MW_TILE_OUTSIDE))
        visit (data, mw_map_pos (map, x, y));
    }
}

static bool
is_straight (unsigned sides)
{
  return sides == 5 || sides == 10;
}

/* Of the way's curve at @pos. It reaches into the tiles beside it only if they go straight on. */
static double
radius_at (const MwMap *map, const guint8 *sides, MwPos pos, double rounding)
{
  bool roomy = true;
  if (rounding == 0 || __builtin_popcount (sides[pos]) != 2 || is_straight (sides[pos]))
    return 0;
  MW_EACH_SIDE (way, sides[pos])
    roomy &= is_straight (sides[pos + map->step[way]]);
  return roomy ? rounding : rounding / 2;
}

static MwMapPoint
toward (MwMapPoint from, unsigned way, double length)
{
  return (MwMapPoint){ from.x + length * mw_around_x[way], from.y + length * mw_around_y[way] };
}

/* Its own curve, and the stretches to the east and the south. */
static int
trace_way (const MwMap *map, MwPos place, const guint8 *sides, double rounding, MwMeshSide lines[3])
{
  MwMapPoint centre = mw_place_centre (map, place);
  double radius = radius_at (map, sides, place, rounding);
  int count = 0;
  MW_EACH_SIDE (way, sides[place] & (1 << MW_EAST | 1 << MW_SOUTH)) {
    double end = 1 - radius_at (map, sides, place + map->step[way], rounding);
    if (end > radius)
      lines[count++] =
        (MwMeshSide){ .from = toward (centre, way, radius), .to = toward (centre, way, end) };
  }
  if (radius > 0) {
    unsigned in = sides[place] == 9 ? MW_WEST : __builtin_ctz (sides[place]), out = (in + 1) % 4;
    MwMapPoint from = toward (centre, in, radius);
    lines[count++] = (MwMeshSide){ from,
                                   toward (centre, out, radius),
                                   radius,
                                   toward (from, out, radius),
                                   (in + 2) * G_PI_2,
                                   (in + 1) * G_PI_2 };
  }
  return count;
}

/* The direction in which @pos opens to the outside, or -1. Of two, it prefers one that a passage
 * leads up to. */
static int
find_way_out (const MwMap *map, MwPos pos)
{
  int found = -1;
  for (int way = 0; way < 4; way++) {
    MwPos next = pos + map->step[way];
    bool outside = !mw_map_contains (map, mw_map_x (map, next), mw_map_y (map, next))
                   || map->tiles[next] == MW_TILE_OUTSIDE;
    if (outside && (found < 0 || mw_map_is_open (map, pos - map->step[way])))
      found = way;
  }
  return found;
}

/* The shaft of an opening: the tiles from @mouth inward that have wall on both sides. */
typedef struct {
  MwPos mouth, inward;
  int length;
} Shaft;

static Shaft
find_shaft (const MwMap *map, MwPos mouth)
{
  int way = find_way_out (map, mouth);
  Shaft shaft = { mouth, way < 0 ? 1 : -map->step[way], 0 };
  for (MwPos pos = mouth; way >= 0 && mw_map_is_open (map, pos + shaft.inward);
       pos += shaft.inward, shaft.length++)
    if (mw_map_is_open (map, pos + map->step[(way + 1) % 4])
        || mw_map_is_open (map, pos + map->step[(way + 3) % 4]))
      break;
  return shaft;
}

static bool
is_floor (const MwMap *map, const Shaft *shafts, MwPos pos)
{
  if (!mw_map_is_open (map, pos))
    return false;
  for (const Shaft *shaft = shafts; shaft < shafts + 2; shaft++) {
    div_t along = div (pos - shaft->mouth, shaft->inward);
    if (along.rem == 0 && along.quot >= 0 && along.quot < shaft->length)
      return false;
  }
  return true;
}

/* The floor and one tile of wall round it. That leaves out the second wall on two sides of a maze
 * of even size, and the empty space beside a shape. */
static MwMeshArea
find_extent (const MwMap *map)
{
  const Shaft shafts[] = { find_shaft (map, map->start), find_shaft (map, map->goal) };
  int left = map->width, top = map->height, right = -1, bottom = -1;
  for (int y = 0; y < map->height; y++) {
    int first = 0, last = map->width - 1;
    while (first <= last && !is_floor (map, shafts, mw_map_pos (map, first, y)))
      first++;
    while (first < last && !is_floor (map, shafts, mw_map_pos (map, last, y)))
      last--;
    if (first > last)
      continue;
    left = MIN (left, MAX (first - 1, 0));
    right = MAX (right, MIN (last + 2, map->width));
    top = MIN (top, MAX (y - 1, 0));
    bottom = MIN (y + 2, map->height);
  }
  return right < 0 ? (MwMeshArea){ 0, 0, map->width, map->height }
                   : (MwMeshArea){ left, top, right, bottom };
}

static MwFrame
find_frame (const MwMap *map)
{
  MwFrame frame = { .extent = find_extent (map) };
  for (int end = 0; end < 2; end++) {
    MwPos pos = end ? map->goal : map->start;
    int way = pos == MW_NOWHERE ? -1 : find_way_out (map, pos);
    MwMapPoint at = toward (mw_place_centre (map, pos), MAX (way, 0), way < 0 ? 0 : 0.5);
    frame.ends[end] = (MwEnd){ CLAMP (at.x, frame.extent.left, frame.extent.right),
                               CLAMP (at.y, frame.extent.top, frame.extent.bottom),
                               way < 0 ? 0 : mw_around_x[way], way < 0 ? 0 : mw_around_y[way] };
  }
  return frame;
}

const MwGridDrawer mw_tile_drawer = { visit_tiles, trace_plot, trace_way, find_frame, NULL };
