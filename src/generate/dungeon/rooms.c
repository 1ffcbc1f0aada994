/* Chooses the rooms and places them. The map is divided into square blocks of MW_BLOCK tiles, and a
 * room claims a rectangle of whole blocks, so rooms never overlap. The largest kinds go first. A
 * room tries random places; failing those it shrinks, and then becomes the next smaller kind. The
 * last resort is a small plain room in the first free block.
 *
 * One block is held back for every room still to come. So the last resort always works, and a
 * crowded level gets smaller rooms rather than fewer.
 */
#include "generate/dungeon/rooms.h"

enum { TRIES_A_SIZE = 12, SIZES = 8, WALLS = 2 };
enum { BAND_ROWS = 12, BAND_ROOMS = 40 }; /* the least of each in a band of blocks */
enum { SURE_FLOOR = 5, SURE_INSET = 3 };  /* fits any free block, whatever lies round it */
enum { LIT_AT_TOP = 90, LIT_LOST_A_LEVEL = 5, LIT_AT_BOTTOM = 3 };

/* The largest first, which is the order of placing. */
typedef enum { VAULT, INNER, CROSS, OVERLAPPING, PILLARED, PLAIN, KINDS } Kind;

static const struct {
  const char *name;
  int share;           /* percent of the special rooms */
  MwPoint least, most; /* of the floor; no `most` leaves it to the parameters */
  bool odd;
  void (*draw) (MwDungeonDraft *draft, MwRoom area, bool lit);
} kinds[KINDS] = {
  [VAULT] = { N_ ("vault"), 12, { 0, 0 }, { 0, 0 }, false, NULL },
  [INNER] = { N_ ("inner"), 15, { 23, 9 }, { 23, 9 }, true, mw_room_draw_inner },
  [CROSS] = { N_ ("cross"), 23, { 7, 7 }, { 23, 9 }, true, mw_room_draw_cross },
  [OVERLAPPING] = { N_ ("overlapping"), 27, { 7, 6 }, { 23, 9 }, false, mw_room_draw_overlapping },
  [PILLARED] = { N_ ("pillared"), 23, { 5, 5 }, { 0, 0 }, true, mw_room_draw_pillared },
  [PLAIN] = { N_ ("plain"), 0, { 3, 3 }, { 0, 0 }, false, mw_draft_place_room },
};

typedef struct {
  MwDungeonDraft *draft;
  const GArray *vaults;
  MwPoint most;   /* of a plain room's floor */
  MwPoint origin; /* the first block's corner */
  int columns, rows;
  guint8 *claimed;
  int spare;  /* free blocks beyond one for each room to come */
  int cursor; /* every block before it is claimed */
} Site;

static int
blocks_for (int floor)
{
  return (floor + WALLS + MW_BLOCK - 1) / MW_BLOCK;
}

static bool
blocks_are_free (const Site *site, MwRoom group)
{
  for (int y = group.y; y < group.y + group.height; y++)
    for (int x = group.x; x < group.x + group.width; x++)
      if (site->claimed[y * site->columns + x])
        return false;
  return true;
}

/* Whether the ring of tiles just outside the walls of @area is plain rock. */
static bool
has_clearance (const MwDungeonDraft *draft, MwRoom area)
{
  int left = area.x - 2, right = area.x + area.width + 1;
  int top = area.y - 2, bottom = area.y + area.height + 1;
  if (!mw_draft_within_border (draft, left, top) || !mw_draft_within_border (draft, right, bottom))
    return false;
  for (int y = top; y <= bottom; y++)
    for (int x = left; x <= right; x += y == top || y == bottom ? 1 : right - left)
      if (mw_map_row (draft->map, y)[x] != MW_TILE_WALL)
        return false;
  return true;
}

static int
random_offset (MwRandom *random, int block, int floor)
{
  int slack = blocks_for (floor) * MW_BLOCK - floor - WALLS;
  return block * MW_BLOCK + 1 + mw_random_between (random, 0, slack);
}

/* Finds a place for the size of @area, and claims its blocks. */
static bool
claim (Site *site, MwRoom *area)
{
  MwRandom *random = &site->draft->random;
  MwRoom group = { .width = blocks_for (area->width), .height = blocks_for (area->height) };
  int extra = group.width * group.height - 1;
  if (extra > site->spare || group.width > site->columns || group.height > site->rows)
    return false;
  for (int i = 0; i < TRIES_A_SIZE; i++) {
    group.x = mw_random_between (random, 0, site->columns - group.width);
    group.y = mw_random_between (random, 0, site->rows - group.height);
    area->x = site->origin.x + random_offset (random, group.x, area->width);
    area->y = site->origin.y + random_offset (random, group.y, area->height);
    if (!blocks_are_free (site, group) || !has_clearance (site->draft, *area))
      continue;
    for (int y = group.y; y < group.y + group.height; y++)
      memset (&site->claimed[y * site->columns + group.x], true, group.width);
    site->spare -= extra;
    return true;
  }
  return false;
}

static void
claim_first_free (Site *site, MwRoom *area)
{
  while (site->claimed[site->cursor])
    site->cursor++;
  site->claimed[site->cursor] = true;
  area->x = site->origin.x + site->cursor % site->columns * MW_BLOCK + SURE_INSET;
  area->y = site->origin.y + site->cursor / site->columns * MW_BLOCK + SURE_INSET;
  area->width = MIN (area->width, SURE_FLOOR);
  area->height = MIN (area->height, SURE_FLOOR);
}

static bool
is_open (const MwMap *map, MwPos pos, G_GNUC_UNUSED const void *data)
{
  return mw_map_is_open (map, pos);
}

static void
record (MwDungeonDraft *draft, MwRoom area, Kind kind)
{
  MwPos centre =
    mw_map_nearest (draft->map, area.x + area.width / 2, area.y + area.height / 2, is_open, NULL);
  area.kind = kinds[kind].name;
  g_array_append_val (draft->map->rooms, area);
  g_array_append_val (draft->centres, centre);
}

static bool
add_vault (Site *site, bool lit)
{
  MwDungeonDraft *draft = site->draft;
  for (int i = 0; i < SIZES; i++) {
    int index = mw_random_below (&draft->random, (int) site->vaults->len);
    int orientation = mw_random_below (&draft->random, MW_VAULT_ORIENTATIONS);
    const MwVault *vault = &g_array_index (site->vaults, MwVault, index);
    MwPoint size = mw_vault_size (vault, orientation);
    MwRoom area = { .width = size.x, .height = size.y };
    if (claim (site, &area)) {
      mw_vault_draw (draft, vault, orientation, area, lit);
      record (draft, area, VAULT);
      return true;
    }
  }
  return false;
}

/* Draws a size, and shrinks it until it fits. A plain room always does. */
static bool
add_shape (Site *site, Kind kind, bool lit)
{
  MwDungeonDraft *draft = site->draft;
  MwPoint most = kinds[kind].most.x ? kinds[kind].most : site->most;
  MwPoint least = { MIN (kinds[kind].least.x, most.x), MIN (kinds[kind].least.y, most.y) };
  int width = mw_random_between (&draft->random, least.x, most.x);
  int height = mw_random_between (&draft->random, least.y, most.y);
  MwRoom area = { 0 };
  bool placed = false;
  for (int i = SIZES - 1; i >= 0 && !placed; i--) {
    area.width = least.x + (width - least.x) * i / (SIZES - 1);
    area.height = least.y + (height - least.y) * MIN (2 * i, SIZES - 1) / (SIZES - 1);
    if (kinds[kind].odd) {
      area.width = (area.width - 1) | 1;
      area.height = (area.height - 1) | 1;
    }
    placed = claim (site, &area);
  }
  if (!placed && kind != PLAIN)
    return false;
  if (!placed) {
    area.width = width;
    area.height = height;
    claim_first_free (site, &area);
  }
  kinds[kind].draw (draft, area, lit);
  record (draft, area, kind);
  return true;
}

/* A kind that does not fit gives way to the next smaller. */
static void
add_room (Site *site, Kind kind)
{
  int chance = MAX (LIT_AT_TOP - (site->draft->depth - 1) * LIT_LOST_A_LEVEL, LIT_AT_BOTTOM);
  bool lit = mw_random_percent (&site->draft->random, chance);
  while (!(kind == VAULT ? add_vault (site, lit) : add_shape (site, kind, lit)))
    kind++;
}

static void
count_kinds (MwDungeonDraft *draft, int rooms, int counts[KINDS])
{
  int special = mw_build_param (draft->build, "special-rooms");
  int specials = (rooms * special + mw_random_below (&draft->random, 100)) / 100;
  counts[PLAIN] = rooms - specials;
  for (int i = 0; i < specials; i++) {
    Kind kind = VAULT;
    for (int roll = mw_random_below (&draft->random, 100); roll >= kinds[kind].share; kind++)
      roll -= kinds[kind].share;
    counts[kind]++;
  }
}

/* Places @rooms of the level's @total in @rows of blocks, from the row @first down. */
static bool
fill_band (MwDungeonDraft *draft, const GArray *vaults, int first, int rows, int rooms, int total)
{
  MwBuild *build = draft->build;
  const MwMap *map = draft->map;
  int columns = map->width / MW_BLOCK;
  g_autofree guint8 *claimed = mw_alloc (columns, rows, build->error);
  if (!claimed)
    return false;
  Site site = {
    .draft = draft,
    .vaults = vaults,
    .most = { mw_build_param (build, "room-max-width"), mw_build_param (build, "room-max-height") },
    .origin = { map->width % MW_BLOCK / 2, map->height % MW_BLOCK / 2 + first * MW_BLOCK },
    .columns = columns,
    .rows = rows,
    .claimed = claimed,
    .spare = columns * rows - rooms,
  };
  int counts[KINDS] = { 0 };
  count_kinds (draft, rooms, counts);
  for (Kind kind = VAULT; kind < KINDS; kind++)
    for (int i = 0; i < counts[kind]; i++) {
      if (!mw_build_progress (build, map->rooms->len, total))
        return false;
      add_room (&site, kind);
    }
  return true;
}

/* A large map is filled a band at a time, which keeps the work on each room within the cache. */
bool
mw_draft_place_rooms (MwDungeonDraft *draft)
{
  int columns = draft->map->width / MW_BLOCK, rows = draft->map->height / MW_BLOCK;
  int asked = mw_build_param (draft->build, "rooms"), rooms = MIN (asked, columns * rows);
  int bands = MAX (MIN (rows / BAND_ROWS, rooms / BAND_ROOMS), 1);
  g_autoptr (GArray) vaults = mw_vaults_load ();
  draft->random = mw_build_random (draft->build, "rooms");
  for (int band = 0; band < bands; band++) {
    int first = rows * band / bands, end = rows * (band + 1) / bands;
    if (!fill_band (draft, vaults, first, end - first, rooms * end / rows - rooms * first / rows,
                    rooms))
      return false;
  }
  mw_build_report_rooms (draft->build, asked);
  return true;
}
