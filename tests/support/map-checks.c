#include "support/map-checks.h"

#include "support/plain-flood.h"
#include "support/recipes.h"

void
fail_on_map (const MwMap *map, const char *where, const char *condition)
{
  g_error ("%s: expected %s of %s", where, condition,
           mw_map_recipe (map) ? mw_design_to_string (map->design) : "an imported map");
  g_assert_not_reached ();
}

bool
same_tiles (const MwMap *a, const MwMap *b)
{
  return a->width == b->width && a->height == b->height
         && memcmp (a->tiles, b->tiles, a->size) == 0;
}

int
count_changed_tiles (const MwMap *a, const MwMap *b)
{
  int changes = 0;
  for (MwPos pos = 0; pos < a->size; pos++)
    changes += a->tiles[pos] != b->tiles[pos];
  return changes;
}

static bool
passes_are_off (const MwRecipe *recipe)
{
  for (const MwPass *const *pass = recipe->generator->passes; *pass; pass++)
    for (const MwParam *param = (*pass)->params; param && param->name; param++)
      if (mw_recipe_get (recipe, param->name) != param->initial)
        return false;
  return true;
}

/* A connected map is a tree when it has one link fewer than it has tiles. */
static void
check_lattice_tree (const MwMap *map, bool entrances)
{
  int tiles = 0, links = 0;
  for (int y = 0; y < map->height; y++)
    for (int x = 0; x < map->width; x++) {
      MwPos pos = mw_map_pos (map, x, y);
      if (!mw_map_is_open (map, pos))
        continue;
      tiles++;
      links += mw_map_is_open (map, pos + 1) + mw_map_is_open (map, pos + map->stride);
      EXPECT (map, x % 2 == 1 || y % 2 == 1);
      bool opening = entrances && (pos == map->start || pos == map->goal);
      EXPECT (map, (x % 2 == 1 && y % 2 == 1) || mw_map_exits (map, pos) == 2 - opening);
    }
  EXPECT (map, links == tiles - 1);
}

static void
check_every_cell_is_open (const MwMap *map)
{
  for (int y = 1; y < map->height - 1; y += 2)
    for (int x = 1; x < map->width - 1; x += 2)
      EXPECT (map, mw_map_is_open (map, mw_map_pos (map, x, y)));
}

static void
check_tiles (const MwMap *map, const int *distances, bool entrances)
{
  for (int y = -MW_MAP_PADDING; y < map->height + MW_MAP_PADDING; y++)
    for (int x = -MW_MAP_PADDING; x < map->width + MW_MAP_PADDING; x++) {
      MwPos pos = mw_map_pos (map, x, y);
      EXPECT (map, mw_tile_exists (map->tiles[pos]));
      if (!mw_map_is_open (map, pos))
        continue;
      EXPECT (map, distances[pos] >= 0);
      bool inside = x > 0 && y > 0 && x < map->width - 1 && y < map->height - 1;
      for (int n = 0; inside && n < 9; n++)
        inside = map->tiles[mw_map_pos (map, x + n % 3 - 1, y + n / 3 - 1)] != MW_TILE_OUTSIDE;
      EXPECT (map, inside || (entrances && (pos == map->start || pos == map->goal)));
    }
}

static void
check_things (const MwMap *map)
{
  MwPos last = MW_NOWHERE;
  for (guint i = 0; i < map->things->len; i++) {
    MwPos pos = g_array_index (map->things, MwThing, i).pos;
    EXPECT (map, pos > last && mw_map_is_open (map, pos));
    last = pos;
  }
}

void
check_map (const MwMap *map, const MwRecipe *recipe)
{
  EXPECT (map, map->width == mw_recipe_get (recipe, "width"));
  EXPECT (map, map->height == mw_recipe_get (recipe, "height"));
  EXPECT (map, mw_map_is_open (map, map->start) && mw_map_is_open (map, map->goal));
  EXPECT (map, map->start != map->goal);

  g_autofree int *distances = plain_distances (map, map->start);
  bool entrances = recipe_value_or (recipe, "entrances", 0);
  check_tiles (map, distances, entrances);
  check_things (map);
  EXPECT (map, map->farthest == plain_farthest (map, distances));
  EXPECT (map, map->farthest_distance == distances[map->farthest]);

  bool goal_chosen =
    entrances || map->hides_picture || recipe_value_or (recipe, "detour", 0) > 0
    || recipe_value_or (recipe, "trails", 0) > 0
    || (recipe_value_or (recipe, "visit-rooms", 0) && recipe_value_or (recipe, "rooms", 0))
    || recipe_value_or (recipe, "goal-x", -1) >= 0 || recipe_value_or (recipe, "goal-y", -1) >= 0;
  if (map->style == MW_STYLE_MAZE && !goal_chosen)
    EXPECT (map, map->goal == map->farthest);

  bool bare_lattice = recipe->generator->lattice && passes_are_off (recipe);
  if (bare_lattice) {
    if (!map->shaped)
      check_every_cell_is_open (map);
    check_lattice_tree (map, entrances);
  }
}

int
count_loops (const MwMap *map)
{
  int loops = 1;
  for (MwPos pos = 0; pos < map->size; pos++)
    if (mw_map_is_open (map, pos)) {
      bool right = mw_map_is_open (map, pos + 1), down = mw_map_is_open (map, pos + map->stride);
      loops += right + down - 1 - (right && down && mw_map_is_open (map, pos + map->stride + 1));
    }
  return loops;
}

bool
tells_of_parting (const MwMap *map)
{
  const MwFinding *finding;
  for (guint i = 0; (finding = mw_map_finding (map, i)); i++)
    if (finding->pos != MW_NOWHERE && finding->sentence
        && (strstr (finding->sentence, "no path") || strstr (finding->sentence, "cut off")))
      return true;
  return false;
}
