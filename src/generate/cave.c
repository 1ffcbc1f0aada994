/* A cellular automaton: scatter rock at random, let each tile follow its eight neighbours for a few
 * rounds, and join the hollows that are left. The border counts as rock and stays so.
 */
#include "generate/passes/join.h"
#include "generate/passes/passes.h"

enum { LARGEST_POCKET = 50 };
enum { BIRTH = 5, SURVIVAL = 4 }; /* the defaults, at which rock and floor are in balance */
enum { LEAST_OPEN_PERCENT = 10, MOST_OPEN_PERCENT = 95 };

static const MwParam params[] = {
  MW_SIZE_PARAMS (MW_MIN_SIDE, MW_MIN_SIDE, 81, 51),
  MW_PERCENT ("fill", N_ ("Fill"), N_ ("Rock"), 47, N_ ("Share of the tiles that begin as rock"),
              .slider_min = 35, .slider_max = 60),
  MW_INT ("rounds", N_ ("Rounds"), N_ ("Rock"), 0, 20, 4,
          N_ ("How many times the rock is smoothed"), .slider_max = 10),
  MW_INT ("birth", N_ ("Birth"), N_ ("Rock"), 0, 8, BIRTH,
          N_ ("Floor turns to rock when at least this many of its eight neighbours are rock"),
          .slider_min = 4, .needs = "rounds"),
  MW_INT ("survival", N_ ("Survival"), N_ ("Rock"), 0, 8, SURVIVAL,
          N_ ("Rock stays when at least this many of its eight neighbours are rock"),
          .slider_max = 6, .needs = "rounds"),
  MW_INT ("pocket", N_ ("Pockets"), N_ ("Rock"), 0, LARGEST_POCKET, 8,
          N_ ("Hollows of up to this many tiles are filled in instead of joined")),
  { 0 },
};

/* The loops below add tiles up to count the open ones. */
G_STATIC_ASSERT (MW_TILE_WALL == 0 && MW_TILE_PATH == 1);

enum { TILES_A_DRAW = 8 };

/* Replaces the inside of row @y with that of @next; false when cancelled. */
static bool
put_row (MwBuild *build, int y, const guint8 *next)
{
  MwMap *map = build->map;
  guint8 *row = mw_map_row (map, y);
  if (build->observer.step)
    for (int x = 1; x < map->width - 1; x++)
      if (next[x] != row[x])
        mw_build_show (build, mw_map_pos (map, x, y), next[x]);
  memcpy (row + 1, next + 1, map->width - 2);
  return mw_build_progress (build, y, map->height);
}

/* How far apart rows are in the hash. Every released cave depends on it. */
enum { FROZEN_HASH_STRIDE = 16385 };

/* A tile begins as rock if one byte of a hash of its place is below the `fill` threshold. The byte
 * depends on neither `fill` nor the size, so moving those reshapes the same cave. */
static bool
scatter_rock (MwBuild *build, guint8 *next)
{
  MwRandom random = mw_build_random (build, "cave");
  int width = build->map->width, rock = mw_build_param (build, "fill") * 256 / 100;
  for (int y = 1; y < build->map->height - 1; y++) {
    for (int x = 0; x < width; x += TILES_A_DRAW) {
      guint64 draws = GUINT64_TO_LE (mw_random_at (&random, (guint64) y * FROZEN_HASH_STRIDE + x));
      memcpy (next + x, &draws, TILES_A_DRAW);
    }
    for (int x = 0; x < width; x++)
      next[x] = next[x] >= rock;
    if (!put_row (build, y, next))
      return false;
  }
  return true;
}

/* One row of the next round: a tile is rock if enough of its eight neighbours are, which is @birth
 * for floor and @survival for rock. The loop has only bytes, no branch and no overlapping arrays,
 * so the compiler does 16 tiles or more at a time. */
static void
smooth_row (const guint8 *restrict above, const guint8 *restrict row, const guint8 *restrict below,
            guint8 *restrict next, int width, guint8 birth, guint8 survival)
{
  for (int x = 1; x < width - 1; x++) {
    guint8 rock = 8 - above[x - 1] - above[x] - above[x + 1] - row[x - 1] - row[x + 1]
                  - below[x - 1] - below[x] - below[x + 1];
    guint8 enough = row[x] ? birth : survival;
    next[x] = rock < enough;
  }
}

/* One round, in place: @above keeps the previous row as it was before the round. */
static bool
smooth (MwBuild *build, guint8 *above, guint8 *next)
{
  const MwMap *map = build->map;
  int birth = mw_build_param (build, "birth"), survival = mw_build_param (build, "survival");
  memset (above, MW_TILE_WALL, map->width);
  for (int y = 1; y < map->height - 1; y++) {
    const guint8 *row = mw_map_row (map, y);
    smooth_row (above, row, row + map->stride, next, map->width, birth, survival);
    memcpy (above, row, map->width);
    if (!put_row (build, y, next))
      return false;
  }
  return true;
}

/* Fills the hollow whose first tile in reading order is @first, if it has at most @most tiles. The
 * flood marks tiles by filling them, and backs out on finding one too many or an earlier one. */
static void
fill_pocket (MwBuild *build, MwPos first, int most)
{
  const MwMap map = *build->map;
  MwPos found[LARGEST_POCKET + 4] = { first };
  int count = 1, next = 0;
  map.tiles[first] = MW_TILE_WALL;
  for (; next < count && count <= most && found[next] >= first; next++)
    for (MwDirection way = MW_NORTH; way <= MW_WEST; way++) {
      MwPos pos = found[next] + map.step[way];
      found[count] = pos;
      count += map.tiles[pos];
      map.tiles[pos] = MW_TILE_WALL;
    }
  for (int i = 0; i < count; i++)
    if (next < count)
      map.tiles[found[i]] = MW_TILE_PATH;
    else
      mw_build_show (build, found[i], MW_TILE_WALL);
}

/* Fills the hollows of up to `pocket` tiles, since a tunnel to so small a hole looks artificial. To
 * save floods, it tries only tiles that could be the first of a hollow in reading order: those with
 * rock to the north and west, and no way up through the east neighbour. @corners flags them for a
 * row, and memchr() skips from one to the next. */
static bool
fill_pockets (MwBuild *build, guint8 *restrict corners)
{
  const MwMap map = *build->map;
  int most = mw_build_param (build, "pocket");
  for (int y = 1; y < map.height - 1; y++) {
    const guint8 *row = mw_map_row (&map, y), *end = corners + map.width;
    for (int x = 0; x < map.width; x++)
      corners[x] =
        row[x] & ~row[x - 1] & ~row[x - map.stride] & ~(row[x + 1] & row[x + 1 - map.stride]);
    for (const guint8 *at = corners; (at = memchr (at, 1, end - at)); at++)
      if (row[at - corners])
        fill_pocket (build, mw_map_pos (&map, (int) (at - corners), y), most);
    if (!mw_build_progress (build, y, map.height))
      return false;
  }
  return true;
}

static bool
is_floor (const MwMap *map, MwPos pos, G_GNUC_UNUSED const void *data)
{
  return mw_map_is_open (map, pos);
}

/* The floor nearest the centre. Where the rock left no room for a start and a goal, it digs some.
 */
static void
place_start (MwBuild *build)
{
  MwMap *map = build->map;
  int x = map->width / 2, y = map->height / 2;
  bool solid = !memchr (map->tiles, MW_TILE_PATH, map->size);
  map->start = solid ? mw_map_pos (map, x, y) : mw_map_nearest (map, x, y, is_floor, NULL);
  if (mw_map_exits (map, map->start) == 0) {
    mw_build_set (build, map->start, MW_TILE_PATH);
    mw_build_set (build, map->start + (mw_map_x (map, map->start) < x ? 1 : -1), MW_TILE_PATH);
  }
}

/* Says so if nearly all is rock or nearly all is floor, and names the setting most to blame. Rooms
 * are dug later, and make a map even of solid rock. */
static void
report_collapse (MwBuild *build)
{
  MwMap *map = build->map;
  gint64 percent = (gint64) 100 * mw_map_count_open (map) / ((map->width - 2) * (map->height - 2));
  bool smoothed = mw_build_param (build, "rounds") > 0;
  int birth = mw_build_param (build, "birth"), survival = mw_build_param (build, "survival");
  if (percent < LEAST_OPEN_PERCENT && mw_build_param (build, "rooms") == 0)
    mw_map_add_notice (map, _ ("Rock has filled nearly all of the cave. %s"),
                       smoothed && birth < BIRTH         ? _ ("Raise Birth.")
                       : smoothed && survival < SURVIVAL ? _ ("Raise Survival, or lower Fill.")
                                                         : _ ("Lower Fill."));
  else if (percent > MOST_OPEN_PERCENT)
    mw_map_add_notice (map, _ ("Almost no rock is left in the cave. %s"),
                       smoothed && survival > SURVIVAL ? _ ("Lower Survival.")
                       : smoothed && birth > BIRTH     ? _ ("Lower Birth, or raise Fill.")
                                                       : _ ("Raise Fill."));
}

static bool
carve (MwBuild *build)
{
  int length = build->map->width + TILES_A_DRAW;
  g_autofree guint8 *rows = mw_alloc (length, 2, build->error);
  if (!rows || !scatter_rock (build, rows))
    return false;
  /* Smoothing keeps a symmetry, and leaves no seam. Its own pass then joins the hollows. */
  MwSymmetry symmetry = mw_recipe_symmetry (build->recipe);
  if (symmetry)
    mw_copy_first_images (build, symmetry);
  for (int round = mw_build_param (build, "rounds"); round > 0; round--)
    if (!smooth (build, rows, rows + length))
      return false;
  if (!fill_pockets (build, rows) || (!symmetry && !mw_join_regions (build)))
    return false;
  place_start (build);
  report_collapse (build);
  return true;
}

static const MwPass *const passes[] = {
  &mw_before_symmetry_pass, &mw_shape_pass,  &mw_symmetry_pass,  &mw_rooms_pass,
  &mw_start_pass,           &mw_places_pass, &mw_entrances_pass, NULL,
};

const MwGenerator mw_cave_generator = {
  .name = "cave",
  .label = N_ ("Cave"),
  .blurb = N_ ("Rounded caverns joined by narrow squeezes"),
  .family = N_ ("Caves and dungeons"),
  .revision = 1,
  .cave = true,
  .params = params,
  .carve = carve,
  .passes = passes,
};
