/* A full dungeon level, made in stages that share an MwDungeonDraft. rooms.c places rooms of six
 * kinds in solid rock. network.c chooses the pairs to join and has a tunnel dug for each, then
 * floods the map and digs to any room that was missed. Doors at junctions, veins, stairs and the
 * start follow. Traps, treasure and monsters come last, after the shared passes have had the chance
 * to move the start and the goal. */
#include "generate/dungeon/contents.h"
#include "generate/dungeon/rooms.h"
#include "generate/dungeon/tunnel.h"
#include "generate/passes/passes.h"

enum { LEAST_ROOMS = 2, MOST_ROOMS = 10000 };

/* In the order of MwTunnelStyle. */
static const char *const styles[] = { N_ ("winding"), N_ ("cave"), N_ ("catacomb"), N_ ("mixed"),
                                      NULL };

#define WINDING_ONLY                                                                               \
  .needs = "tunnels", .needs_one_of = 1 << MW_TUNNELS_WINDING | 1 << MW_TUNNELS_MIXED

#define AMOUNT(name, label, help)                                                                  \
  MW_INT (name, label, N_ ("Contents"), 0, 400, 100, help, .percent = true, .folded = true)

static const MwParam params[] = {
  MW_SIZE_PARAMS (MW_BLOCK, MW_BLOCK, 198, 66),
  MW_INT ("rooms", N_ ("Count"), N_ ("Rooms"), LEAST_ROOMS, MOST_ROOMS, 40,
          N_ ("How many rooms to place; they shrink as the map gets crowded"), .slider_max = 100),
  MW_INT ("room-max-width", N_ ("Max width"), N_ ("Rooms"), MW_LEAST_FLOOR, MW_MOST_FLOOR_WIDTH, 23,
          N_ ("Most columns of floor in a plain or pillared room")),
  MW_INT ("room-max-height", N_ ("Max height"), N_ ("Rooms"), MW_LEAST_FLOOR, MW_MOST_FLOOR_HEIGHT,
          8, N_ ("Most rows of floor in a plain or pillared room")),
  MW_PERCENT ("special-rooms", N_ ("Special rooms"), N_ ("Rooms"), 25,
              N_ ("Share of rooms that are not plain: pillared halls, crosses, vaults and more"),
              .folded = true),
  MW_CHOICE ("tunnels", N_ ("Style"), N_ ("Tunnels"), styles, MW_TUNNELS_WINDING,
             N_ ("Winding corridors, ragged caves, catacombs lined with niches, or some of each")),
  MW_PERCENT ("turn", N_ ("Turn"), N_ ("Tunnels"), 40,
              N_ ("Chance at each step that a winding tunnel takes aim again"), WINDING_ONLY),
  MW_PERCENT ("wander", N_ ("Wander"), N_ ("Tunnels"), 12,
              N_ ("Chance that a winding tunnel aims at random instead of at its room"),
              WINDING_ONLY),
  MW_PERCENT ("early-stop", N_ ("Early stop"), N_ ("Tunnels"), 75,
              N_ ("Chance that a winding tunnel ends where it meets another"), WINDING_ONLY,
              .folded = true),
  MW_PERCENT ("room-doors", N_ ("Rooms"), N_ ("Doors"), 50,
              N_ ("Chance of a door where a tunnel enters a room"), .folded = true),
  MW_PERCENT ("junction-doors", N_ ("Junctions"), N_ ("Doors"), 75,
              N_ ("Chance of a door on each side of a meeting of tunnels"), .folded = true),
  MW_PERCENT ("secret-doors", N_ ("Secret"), N_ ("Doors"), 20,
              N_ ("Share of the tunnels' doors that are secret; special rooms keep their own"),
              .folded = true),
  MW_INT ("veins", N_ ("Veins"), N_ ("Contents"), 0, 100, 10,
          N_ ("How many veins of magma and quartz run through the rock"), .folded = true),
  AMOUNT ("traps", N_ ("Traps"), N_ ("Traps, as a share of the normal amount")),
  AMOUNT ("treasure", N_ ("Treasure"), N_ ("Gold and items, as a share of the normal amount")),
  AMOUNT ("monsters", N_ ("Monsters"), N_ ("Monsters, as a share of the normal amount")),
  MW_INT ("depth", N_ ("Depth"), N_ ("Contents"), 1, 100, 1,
          N_ ("Deeper levels have fewer lit rooms and stronger monsters"), .slider_max = 20,
          .folded = true),
  { 0 },
};

static bool
check (const MwRecipe *recipe, GError **error)
{
  int width = mw_recipe_get (recipe, "width"), height = mw_recipe_get (recipe, "height");
  if ((width / MW_BLOCK) * (height / MW_BLOCK) >= LEAST_ROOMS)
    return true;
  return mw_fail (error, MW_ERROR_USAGE,
                  _ ("A %dx%d map is too small for two rooms. It must be at least %dx%d or %dx%d."),
                  width, height, 2 * MW_BLOCK, MW_BLOCK, MW_BLOCK, 2 * MW_BLOCK);
}

static bool
carve (MwBuild *build)
{
  MwDungeonDraft *draft = mw_draft_new (build);
  if (!draft || !mw_draft_place_rooms (draft) || !mw_draft_dig_tunnels (draft)
      || !mw_draft_repair (draft))
    return false;
  mw_draft_place_junction_doors (draft);
  if (!mw_draft_add_veins (draft))
    return false;
  mw_draft_place_stairs (draft);
  mw_draft_place_start (draft);
  return true;
}

static bool
populate (MwBuild *build)
{
  return mw_draft_settle_stairs (build->shared) && mw_draft_place_contents (build->shared);
}

static const MwPass populate_pass = { NULL, populate, NULL };
static const MwPass *const passes[] = { &mw_start_pass, &mw_places_pass, &populate_pass,
                                        &mw_fair_pass, NULL };

const MwGenerator mw_dungeon_generator = {
  .name = "dungeon",
  .label = N_ ("Dungeon"),
  .blurb = N_ ("Halls, vaults and tunnels, with doors, traps, treasure and monsters"),
  .family = N_ ("Caves and dungeons"),
  .revision = 1,
  .style = MW_STYLE_DUNGEON,
  .params = params,
  .check = check,
  .carve = carve,
  .passes = passes,
};
