/* A level that is planned first and dug second: rooms that fill the map, a way through them to a
 * large last room, locks on that way, and keys off it. Locks are placed by what a door cuts off, an
 * idea from Brian Walker's Brogue. */
#include "generate/quest/plan.h"

enum { LEAST_SIDE = 15, MOST_ROOMS = 10000, LARGEST_ROOM = 31 };

#define AMOUNT(name, label, help)                                                                  \
  MW_INT (name, label, N_ ("Contents"), 0, 400, 100, help, .percent = true, .folded = true)

static const MwParam params[] = {
  MW_SIZE_PARAMS (LEAST_SIDE, LEAST_SIDE, 61, 41),
  MW_INT ("rooms", N_ ("Count"), N_ ("Rooms"), 2, MOST_ROOMS, 12,
          N_ ("How many rooms to place; they shrink as the map gets crowded"), .slider_max = 60),
  MW_INT ("room-min", N_ ("Smallest"), N_ ("Rooms"), 3, LARGEST_ROOM, 4,
          N_ ("Fewest tiles along a side of a room’s floor"), .at_most = "room-max",
          .folded = true),
  MW_INT ("room-max", N_ ("Largest"), N_ ("Rooms"), 3, LARGEST_ROOM, 13,
          N_ ("Most tiles along a side of a room’s floor"), .folded = true),
  MW_INT ("keys", N_ ("Keys"), N_ ("Quest"), 0, MW_LOCK_COUNT, 2,
          N_ ("Locked doors that must be opened, each with its key in a side room")),
  MW_PERCENT ("loops", N_ ("Loops"), N_ ("Quest"), 30,
              N_ ("Share of the possible extra corridors that are dug; none leads round a lock")),
  MW_PERCENT ("secrets", N_ ("Secrets"), N_ ("Quest"), 20,
              N_ ("Share of the spare side rooms and short cuts that lie behind secret doors")),
  MW_INT ("corridor-width", N_ ("Corridor width"), N_ ("Rooms"), 1, 3, 1,
          N_ ("Width of corridors and doors in tiles"), .folded = true),
  MW_INT ("level", N_ ("Floor"), N_ ("Floors"), 1, MW_MAX_FLOORS, 1,
          N_ ("Which floor this is; its way up lies under the way down of the floor above"),
          .at_most = "levels", .slider_max = 10),
  MW_INT ("levels", N_ ("Floors"), N_ ("Floors"), 1, MW_MAX_FLOORS, 3,
          N_ ("How many floors there are; the last has a hoard and a stronger guardian"),
          .slider_max = 10),
  AMOUNT ("traps", N_ ("Traps"), N_ ("Traps, as a share of the normal amount")),
  AMOUNT ("treasure", N_ ("Treasure"), N_ ("Gold and items, as a share of the normal amount")),
  AMOUNT ("monsters", N_ ("Monsters"), N_ ("Monsters, as a share of the normal amount")),
  { 0 },
};

static bool
check (const MwRecipe *recipe, GError **error)
{
  int width = mw_recipe_get (recipe, "width"), height = mw_recipe_get (recipe, "height");
  int walled = mw_recipe_get (recipe, "room-min") + 2;
  int across = MAX (walled + 2, LEAST_SIDE);
  int along = 2 * walled + mw_recipe_get (recipe, "corridor-width") + 2;
  if (MAX (width, height) >= along && MIN (width, height) >= across)
    return true;
  return mw_fail (error, MW_ERROR_USAGE,
                  _ ("A %dx%d map is too small for two rooms. It must be at least %dx%d or %dx%d."),
                  width, height, along, across, across, along);
}

/* In a crowd of small rooms with wide corridors, the last room may find no way to the first. Then
 * fewer rooms are tried. Two can always be joined. */
static bool
lay_out (MwQuestPlan *plan)
{
  mw_quest_place_stairs (plan);
  for (int count = mw_build_param (plan->build, "rooms");; count = plan->room_count * 7 / 8) {
    g_assert (count >= 2);
    mw_quest_place_rooms (plan, count);
    if (!mw_quest_route_corridors (plan))
      return false;
    if (mw_quest_grow_tree (plan))
      return true;
  }
}

static bool (*const steps[]) (MwQuestPlan *plan) = {
  lay_out,
  mw_quest_place_locks,
  mw_quest_hide_rooms,
  mw_quest_add_loops,
  mw_quest_dig_rooms,
  mw_quest_dig_corridors,
  mw_quest_stock_rooms,
  mw_quest_number_rooms,
};

static bool
carve (MwBuild *build)
{
  g_autofree guint8 *marks = mw_alloc_raw (build->map->size, 1, build->error);
  g_autoptr (GArray) links = g_array_new (false, false, sizeof (MwQuestLink));
  g_autoptr (GArray) order = g_array_new (false, false, sizeof (int));
  g_autofree MwQuestRoom *rooms = g_new (MwQuestRoom, mw_build_param (build, "rooms"));
  MwQuestPlan plan = {
    .build = build,
    .least = mw_build_param (build, "room-min"),
    .most = mw_build_param (build, "room-max"),
    .lane = mw_build_param (build, "corridor-width"),
    .rooms = rooms,
    .links = links,
    .order = order,
    .marks = marks,
  };
  for (int i = 0; marks && i < (int) G_N_ELEMENTS (steps); i++)
    if (!mw_build_progress (build, i, G_N_ELEMENTS (steps)) || !steps[i](&plan))
      return false;
  return marks != NULL;
}

static const MwPass *const passes[] = { NULL };

const MwGenerator mw_quest_generator = {
  .name = "quest",
  .label = N_ ("Quest"),
  .blurb = N_ ("A planned level, with keys, locked doors and floors"),
  .family = N_ ("Caves and dungeons"),
  .revision = 1,
  .style = MW_STYLE_DUNGEON,
  .params = params,
  .check = check,
  .carve = carve,
  .passes = passes,
};
