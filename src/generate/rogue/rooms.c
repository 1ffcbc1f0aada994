/* The rooms of a rogue level: one in each slot of the plan, of any size and place that fits it. */
#include "generate/rogue/rogue.h"

/* What the recipe says of the map's width, or of its height. */
typedef struct {
  int side;
  int least, most; /* tiles of floor */
} Axis;

/* Where part @index of @count begins. The rock after the last part lies outside the map. */
static int
part_start (const Axis *axis, int index, int count)
{
  return index * (axis->side + 1) / count;
}

/* Draws a floor's first tile and length within part @index of @count. */
static void
draw_extent (const Axis *axis, int index, int count, MwRandom *random, int *first, int *length)
{
  int start = part_start (axis, index, count);
  int space = part_start (axis, index + 1, count) - start - mw_rogue_span (0);
  *length = mw_random_between (random, axis->least, MIN (axis->most, space));
  *first = start + 1 + mw_random_between (random, 0, space - *length);
}

/* Tries every number of bands at which @rooms of the least size fit. It takes the one whose slots
 * hold the greatest share of the largest room, on the tighter of the two axes. */
static int
choose_band_count (const Axis *across, const Axis *down, int rooms)
{
  int most_slots = mw_rogue_fit (across->side, across->least);
  int most_bands = MIN (rooms, mw_rogue_fit (down->side, down->least));
  int best = most_bands, best_score = 0;
  for (int bands = (rooms + most_slots - 1) / most_slots; bands <= most_bands; bands++) {
    int slot_width = part_start (across, 1, (rooms + bands - 1) / bands);
    int score = MIN (slot_width * mw_rogue_span (down->most),
                     part_start (down, 1, bands) * mw_rogue_span (across->most));
    if (score > best_score) {
      best_score = score;
      best = bands;
    }
  }
  return best;
}

static void
stamp_room (MwBuild *build, const MwRoom *room)
{
  for (int row = -1; row <= room->height; row++) {
    bool across = row < 0 || row == room->height;
    MwPos first = mw_map_pos (build->map, room->x, room->y + row);
    mw_build_set (build, first - 1, across ? MW_TILE_WALL_ACROSS : MW_TILE_WALL_SIDE);
    for (int column = 0; column < room->width; column++)
      mw_build_set (build, first + column, across ? MW_TILE_WALL_ACROSS : MW_TILE_ROOM_LIT);
    mw_build_set (build, first + room->width, across ? MW_TILE_WALL_ACROSS : MW_TILE_WALL_SIDE);
  }
  g_array_append_val (build->map->rooms, *room);
}

static void
choose_start (MwMap *map, MwRandom *random)
{
  int index = mw_random_below (random, (int) map->rooms->len);
  const MwRoom *room = &g_array_index (map->rooms, MwRoom, index);
  int x = room->x + mw_random_below (random, room->width);
  int y = room->y + mw_random_below (random, room->height);
  map->start = mw_map_pos (map, x, y);
}

MwRoguePlan *
mw_rogue_place_rooms (MwBuild *build)
{
  MwMap *map = build->map;
  const Axis across = { map->width, mw_build_param (build, "room-min-width"),
                        mw_build_param (build, "room-max-width") };
  const Axis down = { map->height, mw_build_param (build, "room-min-height"),
                      mw_build_param (build, "room-max-height") };
  int asked = mw_build_param (build, "rooms");
  int rooms =
    MIN (asked, mw_rogue_fit (across.side, across.least) * mw_rogue_fit (down.side, down.least));
  int count = choose_band_count (&across, &down, rooms);
  g_autofree MwRoguePlan *plan =
    mw_alloc (sizeof *plan + count * sizeof (MwRogueBand), 1, build->error);
  if (!plan)
    return NULL;
  plan->count = count;

  MwRandom random = mw_build_random (build, "rogue-rooms");
  for (int i = 0, spare = rooms % count; i < count; i++) {
    /* The rooms that do not divide evenly go to random bands, one each. */
    int extra = mw_random_below (&random, count - i) < spare;
    spare -= extra;
    MwRogueBand *band = &plan->bands[i];
    *band =
      (MwRogueBand){ (int) map->rooms->len, rooms / count + extra, part_start (&down, i, count) };
    for (int slot = 0; slot < band->count; slot++) {
      MwRoom room = { 0 };
      draw_extent (&across, slot, band->count, &random, &room.x, &room.width);
      draw_extent (&down, i, count, &random, &room.y, &room.height);
      stamp_room (build, &room);
    }
    if (!mw_build_progress (build, i, count))
      return NULL;
  }
  choose_start (map, &random);
  mw_build_report_rooms (build, asked);
  return g_steal_pointer (&plan);
}
