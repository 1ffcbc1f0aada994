/* Repairs a map round its edits: it stays connected, and a perfect maze stays perfect. */
#include "core/union-find.h"
#include "generate/edit/editing.h"
#include "generate/passes/join.h"
#include "map/flood.h"
#include "map/place.h"

/* Tiles, less the links between them, plus the open squares of four. By Euler's formula that is the
 * number of regions less the number of loops. */
static gint64
count_regions_less_loops (const MwMap *map, gint64 *open)
{
  gint64 total = *open = 0;
  for (int y = 0; y < map->height; y++) {
    const guint8 *row = mw_map_row (map, y), *below = row + map->stride;
    gint16 sum = 0, tiles = 0;
    for (int x = 0, width = map->width; x < width; x++) {
      guint8 right = row[x] & row[x + 1] & 1, down = row[x] & below[x] & 1;
      tiles += row[x] & 1;
      sum += (right & down & below[x + 1]) - right - down;
    }
    total += tiles + sum;
    *open += tiles;
  }
  return total;
}

static void
count_level (void *reached, G_GNUC_UNUSED const MwPos *tiles, size_t count,
             G_GNUC_UNUSED int distance)
{
  *(gint64 *) reached += (gint64) count;
}

static bool
check_connected (const MwBuild *build, const MwMap *map, gint64 open, bool *connected,
                 MwReach *reach)
{
  gint64 reached = 0;
  bool flooded = mw_flood_levels (map, map->start, count_level, &reached, reach,
                                  build->observer.cancellable, build->error);
  *connected = reached == open;
  return flooded;
}

/* A generated map is always connected. */
bool
mw_editing_survey (MwEditing *editing)
{
  gint64 open, figure = count_regions_less_loops (editing->unedited, &open);
  MwReach reach;
  editing->connected = true;
  if (!mw_map_recipe (editing->unedited)
      && !check_connected (editing->build, editing->unedited, open, &editing->connected, &reach))
    return false;
  const MwBuild *build = editing->build;
  if (build->symmetry && mw_recipe_get_or (build->recipe, "braid", 1) == 0
      && !mw_build_local_values (build, MW_LOCAL_BRAID).any && !editing->unedited->rooms->len)
    editing->own_loops = (int) (1 - figure);
  editing->perfect =
    editing->connected && figure + editing->own_loops == 1 && !mw_map_is_level (editing->map);
  return true;
}

/* How hard the joining tries: each attempt may do what the one before would not. */
enum { THROUGH_ROCK, THROUGH_ROOM_WALLS, OFF_THE_LATTICE, ATTEMPTS };

static bool
is_room_wall (const MwEditing *editing, MwPos pos)
{
  MwTile tile = editing->map->tiles[pos];
  return tile != MW_TILE_WALL && !mw_tiles[tile].vein;
}

/* The joining runs on a copy that has only floor, rock that may be dug, and rock that may not. */
static bool
join_once (const MwEditing *editing, int attempt, bool some_barred)
{
  MwMap *map = editing->map;
  g_autoptr (MwMap) plain = mw_map_new (map->width, map->height, editing->build->error);
  if (!plain)
    return false;
  const guint8 *tiles = map->tiles, *marks = editing->marks;
  guint8 *copy = plain->tiles;
  for (MwPos pos = 0, size = map->size; pos < size; pos++)
    copy[pos] = tiles[pos] & 1                 ? MW_TILE_PATH
                : marks[pos] & MW_EDITED_FIXED ? MW_TILE_WALL_PERMANENT
                                               : tiles[pos];
  for (MwPos pos = 0, size = map->size; pos < size; pos++)
    if (G_UNLIKELY (!mw_tile_is_plain (copy[pos])) && copy[pos] != MW_TILE_OUTSIDE
        && !(marks[pos] & MW_EDITED_FIXED)
        && (attempt > THROUGH_ROCK || marks[pos] & MW_EDITED_DOORSTEP
            || !is_room_wall (editing, pos)))
      copy[pos] = MW_TILE_WALL;
  for (MwPos pos = 0; some_barred && pos < map->size; pos++)
    for (int n = 0; marks[pos] & MW_EDITED_BARRED && n < 9; n++) {
      MwPos near = pos + (n / 3 - 1) * map->stride + n % 3 - 1;
      copy[near] = near == pos || copy[near] == MW_TILE_WALL ? MW_TILE_WALL_PERMANENT : copy[near];
    }
  plain->shaped = map->shaped;

  MwBuild build = *editing->build;
  build.map = plain;
  build.lattice &= attempt < OFF_THE_LATTICE;
  build.observer.step = NULL;
  if (!mw_join_regions (&build))
    return false;
  MwTile door = mw_map_is_level (map) ? MW_TILE_DOOR_CLOSED : MW_TILE_DOORWAY;
  for (MwPos pos = 0, size = map->size; pos < size; pos++)
    if (G_UNLIKELY (copy[pos] & ~tiles[pos] & 1))
      map->tiles[pos] = is_room_wall (editing, pos) ? door : MW_TILE_PATH;
  return true;
}

bool
mw_editing_join_unbarred (const MwEditing *editing)
{
  for (int attempt = 0; attempt < (editing->build->lattice ? ATTEMPTS : OFF_THE_LATTICE); attempt++)
    if (!join_once (editing, attempt, true))
      return false;
  return true;
}

/* In the order of being kept. */
enum { KEPT_ALWAYS, KEPT_DOORWAY, KEPT_TRAIL, KEPT_BEND, KEPT_FAR, KEPT_NEAR, RANKS };

static inline int
rank_link (const MwEditing *editing, MwPos pos)
{
  const MwMap *map = editing->map;
  const guint8 *at = map->tiles + pos;
  if (editing->marks[pos] & MW_EDITED_FIXED || mw_map_exits (map, pos) != 2 || pos == map->start
      || pos == map->goal)
    return KEPT_ALWAYS;
  if (*at != MW_TILE_PATH)
    return *at == MW_TILE_DOORWAY && editing->doorways_yield ? KEPT_DOORWAY : KEPT_ALWAYS;
  if ((at[-1] ^ at[1]) & 1) {
    MwPos corner = (at[1] & 1 ? 1 : -1) + (at[map->stride] & 1 ? map->stride : -map->stride);
    return at[corner] & 1 ? KEPT_ALWAYS : KEPT_BEND;
  }
  if (editing->marks[pos] & MW_EDITED_TRAIL)
    return KEPT_TRAIL;
  return editing->marks[pos] & MW_EDITED_NEAR ? KEPT_NEAR : KEPT_FAR;
}

/* Whether it joins the tiles beside it, where they were not joined already. */
static inline bool
join_through (const MwMap *map, MwSets sets, MwPos pos)
{
  unsigned ways = 0;
  for (int way = 0; way < 4; way++)
    ways |= (map->tiles[pos + map->step[way]] & 1U) << way;
  bool needed = true;
  for (unsigned rest = ways & (ways - 1); rest; rest &= rest - 1)
    needed = mw_sets_join (sets, (pos + map->step[__builtin_ctz (ways)]) / 2,
                           (pos + map->step[__builtin_ctz (rest)]) / 2);
  return needed;
}

/* Kruskal's algorithm on the tiles. Coloured like a chessboard, each white tile is a link between
 * the black ones beside it; on a lattice the black ones are the cells. The links that must stay are
 * taken first, and then any other whose ends are joined already is walled up. */
static bool
cut_loops (const MwEditing *editing, bool swap_colours)
{
  MwMap *map = editing->map;
  GError **error = editing->build->error;
  g_auto (MwSets) sets = { 0 };
  g_autofree MwPos *later = mw_alloc_raw (map->size / 2 + 1, sizeof *later, error);
  g_autofree guint8 *ranks = later ? mw_alloc_raw (map->size / 2 + 1, 1, error) : NULL;
  if (!ranks || !mw_sets_init (&sets, map->size / 2 + 1, error))
    return false;
  int count = 0;
  for (int y = 0; y < map->height; y++) {
    for (MwPos pos = mw_map_pos (map, (y + !swap_colours) % 2, y),
               end = mw_map_pos (map, map->width, y);
         pos < end; pos += 2) {
      later[count] = pos;
      count += map->tiles[pos] & 1;
    }
    if (!mw_build_progress (editing->build, y, map->height))
      return false;
  }
  for (int i = 0; i < count; i++)
    ranks[i] = rank_link (editing, later[i]);
  for (int rank = 0; rank < RANKS; rank++)
    for (const guint8 *at = ranks; (at = memchr (at, rank, ranks + count - at)); at++)
      if (!join_through (map, sets, later[at - ranks]) && rank != KEPT_ALWAYS)
        mw_build_set (editing->build, later[at - ranks],
                      rank == KEPT_DOORWAY ? MW_TILE_WALL_OUTER : MW_TILE_WALL);
  return true;
}

/* A link stays as firmly as the firmest of its images. Those along a mirror's axis come early, and
 * the centre always stays: any way round them is a loop. Links across the seam of a half-turn come
 * early too, or the seam would become a wall. */
static int
rank_images (const MwEditing *editing, MwPos pos, bool spare_bends)
{
  const MwMap *map = editing->map;
  MwSymmetry symmetry = editing->build->symmetry;
  int rank = RANKS, x = mw_map_x (map, pos) - mw_axis (map->width),
      y = mw_map_y (map, pos) - mw_axis (map->height);
  /* Only a map with its ends in place has anything that tells images apart. */
  for (int i = 0; i < (map->start == MW_NOWHERE ? 1 : mw_image_count (symmetry)); i++)
    rank = MIN (rank, rank_link (editing, mw_image (map, symmetry, i, pos)));
  if ((rank == KEPT_BEND && spare_bends) || (symmetry != MW_MIRROR && !x && !y))
    return KEPT_ALWAYS;
  bool early = symmetry == MW_HALF_TURN
                 ? y >= -1
                 : (!x && mw_map_is_open (map, pos + map->stride))
                     || (symmetry == MW_QUARTERS && !y && mw_map_is_open (map, pos + 1));
  return early && rank > KEPT_BEND ? KEPT_BEND : rank;
}

/* Whether the ends of the link @pos are joined already, or one to any of the first @images of the
 * other. */
static bool
are_ends_joined (const MwBuild *build, MwSets sets, MwPos pos, int images)
{
  const MwMap *map = build->map;
  MwPos ends[MW_MOST_SIDES] = { 0 };
  mw_place_exits (map, pos, ends);
  int root = mw_sets_find (sets, ends[0] / 2);
  for (int i = 0; i < images; i++)
    if (root == mw_sets_find (sets, mw_image (map, build->symmetry, i, ends[1]) / 2))
      return true;
  return false;
}

static void
join_through_images (const MwBuild *build, MwSets sets, MwPos pos)
{
  const MwMap map = *build->map; /* a copy, so that one division serves all images */
  MwSymmetry symmetry = build->symmetry;
  for (int i = 0; i < mw_image_count (symmetry); i++)
    join_through (&map, sets, mw_image (&map, symmetry, i, pos));
}

static int
compare_keys (const void *a, const void *b)
{
  return (*(const guint64 *) a > *(const guint64 *) b)
         - (*(const guint64 *) a < *(const guint64 *) b);
}

/* The same in a symmetric map, where a link goes with its images. One that would join a piece to
 * itself or to its own image is put off, which leaves one tree for each image. Of those put off,
 * only enough stay to join these trees. Those on an axis go first, since each joins two trees once
 * and any other joins them twice. */
static bool
cut_symmetric_loops (const MwEditing *editing, bool swap_colours, bool spare_bends)
{
  MwBuild *build = editing->build;
  const MwMap *map = editing->map;
  g_auto (MwSets) sets = { 0 };
  g_autofree guint8 *ranks = mw_alloc (map->size, 1, build->error); /* each plus one */
  if (!ranks || !mw_sets_init (&sets, map->size / 2 + 1, build->error))
    return false;
  MwRoom part = mw_first_part (map, build->symmetry);
  for (int y = 0; y < part.height; y++) {
    for (MwPos pos = mw_map_pos (map, (y + !swap_colours) % 2, y);
         pos < mw_map_pos (map, part.width, y); pos += 2)
      if (mw_map_is_open (map, pos) && mw_first_image (map, build->symmetry, pos) == pos)
        ranks[pos] = 1 + rank_images (editing, pos, spare_bends);
    if (!mw_build_progress (build, y, map->height))
      return false;
  }
  MwRandom random = mw_build_random (build, "symmetry");
  g_autoptr (GArray) put_off = g_array_new (FALSE, FALSE, sizeof (guint64));
  for (int rank = 0; rank < RANKS; rank++)
    for (const guint8 *at = ranks; (at = memchr (at, 1 + rank, ranks + map->size - at)); at++) {
      MwPos pos = (MwPos) (at - ranks);
      if (rank == KEPT_ALWAYS
          || !are_ends_joined (build, sets, pos, mw_image_count (build->symmetry))) {
        join_through_images (build, sets, pos);
        continue;
      }
      guint64 off_axis = mw_own_images (map, build->symmetry, pos) == 1;
      guint64 lot =
        mw_random_at (&random, (guint64) mw_map_y (map, pos) << 32 | mw_map_x (map, pos));
      guint64 key = off_axis << 63 | (guint64) rank << 60 | lot >> 36 << 32 | pos;
      g_array_append_val (put_off, key);
    }
  g_array_sort (put_off, compare_keys);
  for (guint i = 0; i < put_off->len; i++) {
    MwPos pos = (MwPos) (g_array_index (put_off, guint64, i) & G_MAXINT32);
    if (are_ends_joined (build, sets, pos, 1))
      mw_build_set (build, pos,
                    map->tiles[pos] == MW_TILE_DOORWAY ? MW_TILE_WALL_OUTER : MW_TILE_WALL);
    else
      join_through_images (build, sets, pos);
  }
  return true;
}

/* Off the lattice a short loop may have a junction on every white tile. A symmetric maze has many
 * of those at its seams, and first tries both colours without walling up a bend. */
static bool
close_loops (const MwEditing *editing)
{
  gint64 open;
  for (int try = editing->build->lattice ? 2 : 0; editing->build->symmetry; try++) {
    if (!cut_symmetric_loops (editing, try % 2, try < 2))
      return false;
    if (editing->build->lattice || try == 3
        || count_regions_less_loops (editing->map, &open) + editing->own_loops >= 1)
      return true;
  }
  return cut_loops (editing, false)
         && (editing->build->lattice || count_regions_less_loops (editing->map, &open) >= 1
             || cut_loops (editing, true));
}

bool
mw_editing_mend (MwEditing *editing)
{
  MwMap *map = editing->map;
  MwReach reach;
  gint64 open, figure = 1;
  bool connected = false;
  for (int attempt = 0; attempt <= ATTEMPTS; attempt++) {
    figure = count_regions_less_loops (map, &open);
    if (figure <= 1 && !check_connected (editing->build, map, open, &connected, &reach))
      return false;
    if (connected || attempt == ATTEMPTS)
      break;
    if (!join_once (editing, attempt, false))
      return false;
  }
  if (!editing->perfect || (connected && figure == 1 - editing->own_loops)) {
    map->farthest = connected ? reach.farthest : MW_NOWHERE;
    map->farthest_distance = connected ? reach.distance : 0;
    return true;
  }
  if (!close_loops (editing))
    return false;
  editing->may_loop = !connected || count_regions_less_loops (map, &open) < 1 - editing->own_loops;
  return true;
}

bool
mw_close_stray_loops (MwBuild *build)
{
  MwMap *map = build->map;
  gint64 open;
  if (build->symmetry || count_regions_less_loops (map, &open) >= 1)
    return true;
  g_autofree guint8 *marks = mw_alloc (map->size, 1, build->error);
  map->corrected = true;
  return marks && close_loops (&(MwEditing){ .build = build, .map = map, .marks = marks });
}

bool
mw_close_symmetric_loops (MwBuild *build)
{
  g_autofree guint8 *marks = mw_alloc (build->map->size, 1, build->error);
  return marks && close_loops (&(MwEditing){ .build = build, .map = build->map, .marks = marks });
}
