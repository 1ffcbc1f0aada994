/* A level of a classic text roguelike: walled rooms, doors, thin corridors and two staircases. */
#include "generate/rogue.h"

#include "core/flood.h"
#include "generate/passes/passes.h"

enum { LEAST_ROOMS = 2, MOST_ROOMS = 10000, LEAST_FLOOR = 2, MOST_FLOOR = 100 };

static const MwParam params[] = {
  MW_SIZE_PARAMS (MW_MIN_SIDE, MW_MIN_SIDE, 78, 24),
  MW_INT ("rooms", N_ ("Count"), N_ ("Rooms"), LEAST_ROOMS, MOST_ROOMS, 8,
          N_ ("How many rooms to place"), .slider_max = 100),
  MW_INT ("room-min-width", N_ ("Min width"), N_ ("Rooms"), LEAST_FLOOR, MOST_FLOOR, 2,
          N_ ("Fewest columns of floor in a room"), .slider_max = 40, .at_most = "room-max-width"),
  MW_INT ("room-max-width", N_ ("Max width"), N_ ("Rooms"), LEAST_FLOOR, MOST_FLOOR, 20,
          N_ ("Most columns of floor in a room"), .slider_max = 40),
  MW_INT ("room-min-height", N_ ("Min height"), N_ ("Rooms"), LEAST_FLOOR, MOST_FLOOR, 2,
          N_ ("Fewest rows of floor in a room"), .slider_max = 20, .at_most = "room-max-height"),
  MW_INT ("room-max-height", N_ ("Max height"), N_ ("Rooms"), LEAST_FLOOR, MOST_FLOOR, 5,
          N_ ("Most rows of floor in a room"), .slider_max = 20),
  MW_PERCENT ("second-door", N_ ("Second door"), N_ ("Corridors"), 50,
              N_ ("Chance that a room starts a second corridor")),
  { 0 },
};

static bool
check (const MwRecipe *recipe, GError **error)
{
  int width = mw_recipe_get (recipe, "width"), height = mw_recipe_get (recipe, "height");
  int columns = mw_recipe_get (recipe, "room-min-width");
  int rows = mw_recipe_get (recipe, "room-min-height");
  if (mw_rogue_fit (width, columns) * mw_rogue_fit (height, rows) >= LEAST_ROOMS)
    return true;
  int across = mw_rogue_span (columns), down = mw_rogue_span (rows);
  return mw_fail (error, MW_ERROR_USAGE,
                  _ ("A %dx%d map is too small for two rooms with %dx%d tiles of floor. "
                     "It must be at least %dx%d or %dx%d."),
                  width, height, columns, rows, 2 * across - 1, MAX (down - 1, MW_MIN_SIDE),
                  MAX (across - 1, MW_MIN_SIDE), 2 * down - 1);
}

static bool
carve (MwBuild *build)
{
  g_autofree MwRoguePlan *plan = mw_rogue_place_rooms (build);
  return plan && mw_rogue_dig_corridors (build, plan);
}

static const MwRoom *
room_at (const MwMap *map, MwPos pos)
{
  int x = mw_map_x (map, pos), y = mw_map_y (map, pos);
  for (guint i = 0; i < map->rooms->len; i++) {
    const MwRoom *room = &g_array_index (map->rooms, MwRoom, i);
    if (x >= room->x && x < room->x + room->width && y >= room->y && y < room->y + room->height)
      return room;
  }
  return NULL;
}

/* Puts the goal on the farthest floor outside @home, the first in reading order on a tie. */
static bool
find_goal_outside (MwBuild *build, const MwRoom *home)
{
  MwMap *map = build->map;
  g_autofree guint32 *depths =
    mw_flood_depths (map, map->start, build->observer.cancellable, build->error);
  if (!depths)
    return false;
  MwPos best = MW_NOWHERE;
  for (guint i = 0; i < map->rooms->len; i++) {
    const MwRoom *room = &g_array_index (map->rooms, MwRoom, i);
    for (int y = room->y; room != home && y < room->y + room->height; y++)
      for (MwPos pos = mw_map_pos (map, room->x, y), end = pos + room->width; pos < end; pos++)
        if (depths[pos] > depths[best] || (depths[pos] == depths[best] && pos < best))
          best = pos;
  }
  map->goal = best;
  return true;
}

static bool
place_stairs (MwBuild *build)
{
  MwMap *map = build->map;
  if (map->goal == MW_NOWHERE) {
    /* The farthest tile of all is nearly always floor in another room, which spares a flood. */
    if (!mw_build_find_farthest (build))
      return false;
    const MwRoom *home = room_at (map, map->start), *far = room_at (map, map->goal);
    if ((!far || far == home) && !find_goal_outside (build, home))
      return false;
  }
  const MwThing stairs[] = { { map->start, MW_THING_STAIRS_UP, 0 },
                             { map->goal, MW_THING_STAIRS_DOWN, 0 } };
  g_array_append_vals (map->things, stairs, G_N_ELEMENTS (stairs));
  return true;
}

static const MwPass stairs_pass = { NULL, place_stairs };
static const MwPass *const passes[] = { &mw_start_pass, &mw_places_pass, &stairs_pass, NULL };

const MwGenerator mw_rogue_generator = {
  .name = "rogue",
  .label = N_ ("Rogue"),
  .blurb = N_ ("Walled rooms and thin corridors, as in a text roguelike"),
  .family = N_ ("Caves and dungeons"),
  .revision = 1,
  .style = MW_STYLE_ROGUE,
  .params = params,
  .check = check,
  .carve = carve,
  .passes = passes,
};
