/* A level of a classic text roguelike: walled rooms, doors, thin corridors and two staircases.
 * rooms.c cuts the map into bands of slots and puts a room in each slot. corridors.c joins each
 * room to a neighbour and then adds loops, and route.c tests and digs each corridor that it
 * proposes. The stairs go on the start and the goal. */
#include "generate/rogue/rogue.h"

#include "generate/passes/passes.h"
#include "map/flood.h"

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
          N_ ("Fewest rows of floor in a room"), .slider_max = 12, .at_most = "room-max-height"),
  MW_INT ("room-max-height", N_ ("Max height"), N_ ("Rooms"), LEAST_FLOOR, MOST_FLOOR, 5,
          N_ ("Most rows of floor in a room"), .slider_max = 12),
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

static bool
holds (const MwMap *map, const MwRoom *room, MwPos pos)
{
  int x = mw_map_x (map, pos), y = mw_map_y (map, pos);
  return x >= room->x && x < room->x + room->width && y >= room->y && y < room->y + room->height;
}

typedef struct {
  MwMap *map;
  MwRoom home; /* the start's room; empty if it is in none */
} GoalSearch;

/* The goal is the farthest floor outside the start's room, the first in reading order on a tie. */
static void
look_for_goal (void *data, const MwPos *tiles, size_t count, G_GNUC_UNUSED int distance)
{
  const GoalSearch *search = data;
  MwMap *map = search->map;
  MwPos first = map->size;
  for (size_t i = 0; i < count; i++)
    if (tiles[i] < first && mw_tile_is_room (map->tiles[tiles[i]])
        && !holds (map, &search->home, tiles[i]))
      first = tiles[i];
  if (first < map->size)
    map->goal = first;
}

/* The same flood finds the farthest tile. */
static bool
find_goal (MwBuild *build)
{
  MwMap *map = build->map;
  GoalSearch search = { .map = map };
  for (guint i = 0; i < map->rooms->len; i++)
    if (holds (map, &g_array_index (map->rooms, MwRoom, i), map->start))
      search.home = g_array_index (map->rooms, MwRoom, i);
  MwReach reach;
  if (!mw_flood_levels (map, map->start, look_for_goal, &search, &reach,
                        build->observer.cancellable, build->error))
    return false;
  map->farthest = reach.farthest;
  map->farthest_distance = reach.distance;
  return true;
}

static bool
place_stairs (MwBuild *build)
{
  MwMap *map = build->map;
  if (map->goal == MW_NOWHERE && !find_goal (build))
    return false;
  const MwThing stairs[] = { { map->start, MW_THING_STAIRS_UP, 0 },
                             { map->goal, MW_THING_STAIRS_DOWN, 0 } };
  g_array_append_vals (map->things, stairs, G_N_ELEMENTS (stairs));
  return true;
}

static const MwPass stairs_pass = { NULL, place_stairs, NULL };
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
