/* Walled rooms, stamped on a finished maze. Each room tries random sizes and places until one is
 * clear of the rooms before it, and overwrites the maze there. Every room then gets one or two
 * doorways, and join.c reconnects the pieces of maze that the rooms cut apart.
 *
 * Each room draws from a random stream of its own, so one more room leaves the others, and the maze
 * away from it, alone. A lane of one tile stays free of other rooms round every room's wall, so
 * whatever a room cuts off can be joined again without going through it.
 */
#include "generate/passes/join.h"
#include "generate/passes/passes.h"

static const MwParam params[] = {
  MW_INT ("rooms", N_ ("Count"), N_ ("Rooms"), 0, 10000, 0,
          N_ ("Number of walled rooms to set into the maze"), .slider_max = 60),
  MW_INT ("room-min", N_ ("Smallest"), N_ ("Rooms"), 2, 200, 3,
          N_ ("Shortest side of a room's floor, in tiles"), .slider_max = 25, .needs = "rooms",
          .at_most = "room-max"),
  MW_INT ("room-max", N_ ("Largest"), N_ ("Rooms"), 2, 200, 9,
          N_ ("Longest side of a room's floor, in tiles"), .slider_max = 25, .needs = "rooms"),
  { 0 },
};

enum {
  TRIES = 96,    /* for each room */
  PATIENCE = 24, /* rooms in a row that find no place before the map counts as full */
  CLEARANCE = 2, /* round a floor: its wall and the lane */
};

enum { ON_UPRIGHT_AXIS = 1, ON_LEVEL_AXIS = 2 };

typedef struct {
  MwBuild *build;
  MwMap *map;
  bool lattice;
  int least, most; /* of a floor's sides */
  int centred;     /* the axes on which the room in hand must lie, to be its own image */
} Planner;

/* On a lattice an even side takes one more tile, which becomes plain wall, so that the lane falls
 * on cells. */
static int
footprint (const Planner *planner, int side)
{
  return side | planner->lattice;
}

/* A floor's place and side along an axis of @length tiles. Later tries ask for less. */
static bool
draw_span (const Planner *planner, MwRandom *random, int try, int length, bool centred, int *place,
           int *side)
{
  length = planner->build->symmetry ? 2 * mw_axis (length) + 1 : length;
  int first = 1 + CLEARANCE, unit = planner->lattice ? 2 : 1;
  int space = length - 2 * first - (planner->lattice && length % 2 == 0);
  int least = planner->least, most = MIN (planner->most, space);
  if (most < least)
    return false;
  least = MIN (footprint (planner, least), most);
  int sizes = (most - least) / unit + 1;
  *side = least + unit * mw_random_below (random, MAX (1, sizes - sizes * 2 * try / TRIES));
  *place = first + unit * mw_random_below (random, (space - footprint (planner, *side)) / unit + 1);
  if (centred)
    *place = (length - *side) / 2;
  return !centred || (*side % 2 && (*place % 2 || !planner->lattice));
}

/* Whether @room, with its wall and lane, overlaps no other room. The smallest room is `gap` tiles
 * wide with its walls, so it is enough to test every `gap`-th tile each way, and the far edges. */
static bool
is_free (const Planner *planner, const MwRoom *room)
{
  int gap = planner->least + 2;
  int right = room->x + footprint (planner, room->width) - 1 + CLEARANCE;
  int bottom = room->y + footprint (planner, room->height) - 1 + CLEARANCE;
  for (int y = room->y - CLEARANCE; y < bottom + gap; y += gap)
    for (int x = room->x - CLEARANCE; x < right + gap; x += gap)
      if (!mw_tile_is_plain (mw_map_row (planner->map, MIN (y, bottom))[MIN (x, right)]))
        return false;
  return true;
}

/* The lane too must lie within a shape's outline, so nothing outside may come next to it. */
static bool
is_within_shape (const Planner *planner, const MwRoom *room)
{
  int reach = CLEARANCE + 1, width = footprint (planner, room->width) + 2 * reach;
  for (int y = -reach; planner->map->shaped && y < footprint (planner, room->height) + reach; y++)
    if (memchr (mw_map_row (planner->map, room->y + y) + room->x - reach, MW_TILE_OUTSIDE, width))
      return false;
  return true;
}

/* Whether each image of @room is the room itself, where that is wanted, or else leaves it a lane.
 */
static bool
suits_images (const Planner *planner, MwRoom room)
{
  MwSymmetry symmetry = planner->build->symmetry;
  int own = 1, wanted = MIN (1 << __builtin_popcount (planner->centred), mw_image_count (symmetry));
  room.width = footprint (planner, room.width);
  room.height = footprint (planner, room.height);
  for (int i = 1; i < mw_image_count (symmetry); i++) {
    MwRoom image = mw_image_of_area (planner->map, symmetry, i, room);
    own += mw_areas_are_near (room, image, CLEARANCE + 1);
  }
  return own == wanted;
}

static bool
find_place (const Planner *planner, MwRandom *random, MwRoom *room)
{
  for (int try = 0; try < TRIES; try++)
    if (draw_span (planner, random, try, planner->map->width, planner->centred & ON_UPRIGHT_AXIS,
                   &room->x, &room->width)
        && draw_span (planner, random, try, planner->map->height, planner->centred & ON_LEVEL_AXIS,
                      &room->y, &room->height)
        && suits_images (planner, *room) && is_free (planner, room)
        && is_within_shape (planner, room))
      return true;
  return false;
}

/* If a room's corner covers the tile where a corridor bent (@elbow), the two arms of the bend are
 * left touching diagonally. This fills the arm that lies @outward of @elbow. If that arm was itself
 * a bend, it also fills the next tile @along the wall, which would be left touching in the same
 * way. */
static void
part_arms (MwBuild *build, MwPos elbow, MwPos outward, MwPos along)
{
  const guint8 *tiles = build->map->tiles;
  MwPos arm = elbow + outward;
  if (tiles[arm] != MW_TILE_PATH || tiles[elbow - along] != MW_TILE_PATH
      || tiles[arm - along] == MW_TILE_PATH)
    return;
  mw_build_set (build, arm, MW_TILE_WALL);
  if (tiles[arm + outward] == MW_TILE_PATH && tiles[arm + along] == MW_TILE_PATH
      && tiles[arm + outward + along] != MW_TILE_PATH)
    mw_build_set (build, arm + along, MW_TILE_WALL);
}

static void
stamp (const Planner *planner, const MwRoom *room)
{
  const MwMap *map = planner->map;
  for (int y = -1; y <= footprint (planner, room->height); y++)
    for (int x = -1; x <= footprint (planner, room->width); x++) {
      bool floor = x >= 0 && y >= 0 && x < room->width && y < room->height;
      MwTile wall = x <= room->width && y <= room->height ? MW_TILE_WALL_OUTER : MW_TILE_WALL;
      mw_build_set (planner->build, mw_map_pos (map, room->x + x, room->y + y),
                    floor ? MW_TILE_ROOM : wall);
    }
  for (int corner = 0; corner < 4; corner++) {
    bool right = corner & 1, bottom = corner & 2;
    MwPos elbow = mw_map_pos (map, room->x + (right ? room->width : -1),
                              room->y + (bottom ? room->height : -1));
    part_arms (planner->build, elbow, right ? 1 : -1, bottom ? -map->stride : map->stride);
  }
}

/* The best tile for a doorway in the wall toward @way, and its @rank: one with a path outside
 * ranks at or above LEADS_OUT. A hash of the place decides among equals. */
#define LEADS_OUT (G_GUINT64_CONSTANT (1) << 63)
static MwPos
best_doorway (const Planner *planner, const MwRoom *room, MwDirection way, const MwRandom *random,
              guint64 *rank)
{
  const MwMap *map = planner->map;
  bool across = way == MW_NORTH || way == MW_SOUTH;
  MwPos first = mw_map_pos (map, room->x + (way == MW_EAST ? room->width - 1 : 0),
                            room->y + (way == MW_SOUTH ? room->height - 1 : 0))
                + map->step[way];
  MwPos best = first;
  *rank = 0;
  for (int i = 0; i < (across ? room->width : room->height); i += planner->lattice ? 2 : 1) {
    MwPos pos = first + i * (across ? 1 : map->stride);
    guint64 own = mw_random_at (random, mw_frozen_place (pos)) >> 1
                  | (mw_map_is_open (map, pos + map->step[way]) ? LEADS_OUT : 0);
    if (own > *rank) {
      *rank = own;
      best = pos;
    }
  }
  return best;
}

/* Opens one or two doorways, in the walls whose best tiles rank highest. The second must have a
 * path outside it. The first may face rock: the room is then a region of its own, and joining digs
 * a way from it. Returns the tile outside the last one opened. */
static MwPos
open_doorways (const Planner *planner, const MwRoom *room, const MwRandom *random)
{
  MwPos doorways[4];
  guint64 ranks[4];
  for (MwDirection way = MW_NORTH; way <= MW_WEST; way++)
    doorways[way] = best_doorway (planner, room, way, random, &ranks[way]);

  int wanted =
    1 + (mw_random_at (random, mw_frozen_place (mw_map_pos (planner->map, room->x, room->y))) & 1);
  MwPos doorstep = MW_NOWHERE;
  for (int opened = 0; opened < wanted; opened++) {
    int best = 0;
    for (int way = 1; way < 4; way++)
      if (ranks[way] > ranks[best])
        best = way;
    if (opened > 0 && ranks[best] < LEADS_OUT)
      break;
    mw_build_set (planner->build, doorways[best], MW_TILE_DOORWAY);
    doorstep = doorways[best] + planner->map->step[best];
    ranks[best] = 0;
  }
  return doorstep;
}

/* In a symmetric map a room comes with its images, which are not listed yet. What the count leaves
 * over goes first: one room that is its own image, and in quarters a pair on an axis. */
static bool
place_rooms (Planner *planner, int asked)
{
  MwSymmetry symmetry = planner->build->symmetry;
  int images = mw_image_count (symmetry);
  MwRandom streams = mw_build_random (planner->build, "rooms");
  for (int left = asked, i = 0, misses = 0; left > 0 && misses < PATIENCE;) {
    int set = MIN (left & -left, images);
    left -= set;
    MwRandom random = { mw_random_at (&streams, set < images ? -set : i++) };
    planner->centred = set == images           ? 0
                       : symmetry == MW_MIRROR ? ON_UPRIGHT_AXIS
                       : set == 1              ? ON_UPRIGHT_AXIS | ON_LEVEL_AXIS
                       : planner->map->width < planner->map->height ? ON_UPRIGHT_AXIS
                                                                    : ON_LEVEL_AXIS;
    MwRoom room = { 0 };
    misses = find_place (planner, &random, &room) ? 0 : misses + 1;
    if (misses == 0) {
      stamp (planner, &room);
      g_array_append_val (planner->map->rooms, room);
    }
    if (!mw_build_progress (planner->build, i, asked))
      return false;
  }
  return true;
}

static bool
is_open (const MwMap *map, MwPos pos, G_GNUC_UNUSED const void *data)
{
  return mw_map_is_open (map, pos);
}

static bool
add_rooms (MwBuild *build)
{
  MwMap *map = build->map;
  Planner planner = { build,
                      map,
                      build->recipe->generator->lattice,
                      mw_build_param (build, "room-min"),
                      mw_build_param (build, "room-max"),
                      0 };
  if (!place_rooms (&planner, mw_build_param (build, "rooms")))
    return false;

  MwRandom random = mw_build_random (build, "doorways");
  MwPos doorstep = MW_NOWHERE;
  for (guint i = 0, placed = map->rooms->len; i < placed; i++) {
    doorstep = open_doorways (&planner, &g_array_index (map->rooms, MwRoom, i), &random);
    mw_add_room_images (map, build->symmetry, g_array_index (map->rooms, MwRoom, i), 1);
  }
  mw_build_report_rooms (build, mw_build_param (build, "rooms"));
  if (map->rooms->len == 0)
    return true;
  if (!mw_join_regions (build))
    return false;
  if (!mw_map_is_open (map, doorstep)) /* a lone room has covered the whole maze */
    mw_build_set (build, doorstep, MW_TILE_PATH);
  map->start =
    mw_map_nearest (map, mw_map_x (map, map->start), mw_map_y (map, map->start), is_open, NULL);
  return true;
}

const MwPass mw_rooms_pass = { params, add_rooms, NULL };
