/* Connects the separate regions of open tiles by digging through plain wall. A union-find forest
 * says which region a tile is in, and a connection is dug only between two that are still apart, as
 * in Kruskal's algorithm. There are three stages, and it stops when one region is left:
 *
 * First, cuts: straight lines through up to LONGEST_CUT walls. They are taken shortest first, and
 * then by a hash of their place, so a change to one part of the map leaves the cuts elsewhere where
 * they were. Second, short tunnels that may bend, but must be tidy: they make no open 2x2 square
 * and no paths that touch at a corner. Third, tunnels of any length and shape.
 */
#include "generate/passes/join.h"

enum {
  LONGEST_CUT = 2 * MW_MAP_PADDING + 1, /* too short to cross from one row's end to the next */
  LONGEST_TIDY_TUNNEL = 8,
  ROOM_MARGIN = 5, /* how far from a room's floor a cut may begin */
};

typedef struct {
  MwBuild *build;
  MwMap *map;
  bool lattice;
  MwRandom random;
  MwPos *links; /* union-find by tile: the next toward the root, and there minus the size */
  int regions;
} Joiner;

static inline MwPos
find_root (MwPos *links, MwPos pos)
{
  for (MwPos next; (next = links[pos]) >= 0; pos = next)
    if (links[next] >= 0)
      next = links[pos] = links[next];
  return pos;
}

static inline bool
are_apart (const Joiner *joiner, MwPos a, MwPos b)
{
  return find_root (joiner->links, a) != find_root (joiner->links, b);
}

static inline void
unite (Joiner *joiner, MwPos a, MwPos b)
{
  MwPos *links = joiner->links;
  a = find_root (links, a);
  b = find_root (links, b);
  if (a == b)
    return;
  MwPos larger = links[a] <= links[b] ? a : b, smaller = a + b - larger;
  links[larger] += links[smaller];
  links[smaller] = larger;
  joiner->regions--;
}

/* In a symmetric map, the images of the tile @pos that was just dug join those of the open tile
 * @end. An opening in the outer wall has none. */
static void
link_images (const Joiner *joiner, MwPos pos, MwPos end)
{
  MwSymmetry symmetry = joiner->build->symmetry;
  for (int i = 1; i < mw_image_count (symmetry); i++)
    if (mw_is_inner_with (joiner->map, symmetry, end))
      joiner->links[mw_image (joiner->map, symmetry, i, pos)] =
        mw_image (joiner->map, symmetry, i, end);
}

/* Unites two open tiles, and their images. */
static void
unite_images (Joiner *joiner, MwPos a, MwPos b)
{
  const MwMap *map = joiner->map;
  MwSymmetry symmetry = joiner->build->symmetry;
  unite (joiner, a, b);
  for (int i = 1; i < mw_image_count (symmetry); i++)
    if (mw_is_inner_with (map, symmetry, a) && mw_is_inner_with (map, symmetry, b))
      unite (joiner, mw_image (map, symmetry, i, a), mw_image (map, symmetry, i, b));
}

/* Builds the forest, a row at a time. Each run of open tiles begins as a region of its own: its
 * tiles point to its first, which holds minus its length. `meetings` notes where each stretch of
 * contact with open tiles in the row above begins, and the two regions are united there afterwards.
 * The scan of a row uses masks and counts in place of branches, which a maze would mispredict. */
static bool
find_regions (Joiner *joiner)
{
  const MwMap map = *joiner->map;
  MwPos *links = joiner->links;
  g_autofree MwPos *meetings = mw_alloc_raw (map.width, sizeof (MwPos), joiner->build->error);
  if (!meetings)
    return false;
  for (int y = 0; y < map.height; y++) {
    int count = 0, runs = 0, was_open = 0, was_meeting = 0;
    MwPos run = 0, end = mw_map_pos (&map, map.width, y);
    for (MwPos pos = mw_map_pos (&map, 0, y); pos < end; pos++) {
      int open = map.tiles[pos] & 1, meeting = open & map.tiles[pos - map.stride];
      run = pos + ((run - pos) & -(open & was_open));
      links[pos] = run;
      links[run] = run - pos - 1;
      runs += open & ~was_open;
      meetings[count] = pos;
      count += meeting & ~was_meeting;
      was_open = open;
      was_meeting = meeting;
    }
    joiner->regions += runs;
    for (int i = 0; i < count; i++)
      unite (joiner, meetings[i] - map.stride, meetings[i]);
    if (!mw_build_progress (joiner->build, y, map.height))
      return false;
  }
  return true;
}

/* How many walls lie between the open tile @from and another region, straight toward @way with
 * wall on both sides; 0 if there is no such cut. */
static inline int
measure_cut (const Joiner *joiner, MwPos from, MwDirection way)
{
  const MwMap *map = joiner->map;
  MwPos ahead = map->step[way], side = map->step[way + 1], pos = from + ahead;
  int length = 0;
  for (; map->tiles[pos] == MW_TILE_WALL; pos += ahead)
    if (++length > LONGEST_CUT || pos + ahead >= map->size || mw_map_is_open (map, pos - side)
        || mw_map_is_open (map, pos + side))
      return 0;
  if (!length || !mw_map_is_open (map, pos) || !are_apart (joiner, from, pos))
    return 0;
  for (pos -= ahead; map->shaped && pos != from; pos -= ahead)
    if (!mw_map_is_inner (map, pos))
      return 0;
  return length;
}

/* A cut, packed so that sorting the numbers gives the order in which cuts are taken. From the top:
 * 4 bits of length, 30 of hash, 29 for the tile it starts from, and 1 for south or 0 for east. */
typedef guint64 Cut;

static int
compare_cuts (const void *a, const void *b)
{
  return (*(const Cut *) a > *(const Cut *) b) - (*(const Cut *) a < *(const Cut *) b);
}

static inline Cut *
note_cut (const Joiner *joiner, MwPos from, MwDirection way, Cut *next)
{
  Cut length = measure_cut (joiner, from, way),
      place = 2 * mw_frozen_place (from) + (way == MW_SOUTH);
  if (!length)
    return next;
  /* A corridor along a mirror's axis is mended first, since any way round it is a loop. */
  MwSymmetry symmetry = joiner->lattice ? joiner->build->symmetry : MW_NO_SYMMETRY;
  if (mw_own_images (joiner->map, symmetry, from) > 1
      && mw_own_images (joiner->map, symmetry, from + joiner->map->step[way]) > 1)
    length = 0;
  *next++ = length << 60 | mw_random_at (&joiner->random, place) >> 34 << 30 | place;
  return next;
}

/* The part of the map's inside where cuts are looked for: round room @index, or all of it, less
 * what only has the images of cuts. */
static MwRoom
search_area (const Joiner *joiner, guint index)
{
  const MwMap *map = joiner->map;
  MwRoom room = mw_first_part (map, joiner->build->symmetry);
  if (index < map->rooms->len)
    room = g_array_index (map->rooms, MwRoom, index);
  MwRoom area = { .x = MAX (room.x - ROOM_MARGIN, 1), .y = MAX (room.y - ROOM_MARGIN, 1) };
  area.width = MIN (room.x + room.width + ROOM_MARGIN, map->width - 1) - area.x;
  area.height = MIN (room.y + room.height + ROOM_MARGIN, map->height - 1) - area.y;
  return area;
}

static Cut *
note_cuts_in_row (const Joiner *joiner, const MwRoom *area, int y, Cut *next)
{
  for (int x = area->x; x < area->x + area->width; x++) {
    MwPos pos = mw_map_pos (joiner->map, x, y);
    if (!mw_map_is_open (joiner->map, pos))
      continue;
    if (!joiner->lattice || y % 2)
      next = note_cut (joiner, pos, MW_EAST, next);
    if (!joiner->lattice || x % 2)
      next = note_cut (joiner, pos, MW_SOUTH, next);
  }
  return next;
}

/* An earlier cut may have spoilt this one or made it needless, so it is measured again. */
static void
take_cut (Joiner *joiner, Cut cut)
{
  MwPos from = (cut & ((1 << 30) - 1)) / 2;
  MwDirection way = cut & 1 ? MW_SOUTH : MW_EAST;
  int length = measure_cut (joiner, from, way), ahead = joiner->map->step[way];
  for (int i = 1; i <= length; i++) {
    mw_build_set (joiner->build, from + i * ahead, MW_TILE_PATH);
    joiner->links[from + i * ahead] = from;
    link_images (joiner, from + i * ahead, from);
  }
  if (length)
    unite_images (joiner, from, from + (length + 1) * ahead);
}

static bool
join_by_cuts (Joiner *joiner)
{
  guint areas = MAX (joiner->map->rooms->len, 1);
  size_t most = 0; /* each way, a cut begins on every other tile at most */
  for (guint i = 0; i < areas; i++) {
    MwRoom area = search_area (joiner, i);
    most += (size_t) (area.width + 1) * (area.height + 1);
  }
  g_autofree Cut *cuts = mw_alloc_raw (most, sizeof (Cut), joiner->build->error);
  if (!cuts)
    return false;

  Cut *end = cuts;
  for (guint i = 0; i < areas; i++) {
    MwRoom area = search_area (joiner, i);
    for (int row = 0; row < area.height; row++) {
      end = note_cuts_in_row (joiner, &area, area.y + row, end);
      if (!mw_build_progress (joiner->build, i * area.height + row, areas * area.height))
        return false;
    }
  }
  qsort (cuts, end - cuts, sizeof (Cut), compare_cuts);
  for (const Cut *cut = cuts; cut < end && joiner->regions > 1; cut++)
    take_cut (joiner, *cut);
  return true;
}

/* Tunnels are found by one breadth-first search through the wall, from the regions all at once. The
 * wall tiles reached from a region are its wave, and count as part of it in the forest. Where a
 * wave meets another region or its wave, the ways back from both sides are dug as the tunnel. */
typedef struct {
  Joiner *joiner;
  bool tidy;    /* refuse a tunnel that makes a 2x2 square or paths that touch at a corner */
  guint8 *came; /* by tile: 1 + the MwDirection in which a wave entered it, or 0 */
  MwPos *queue;
  int queued;
} Waves;

static inline MwPos
wave_back (const Waves *waves, MwPos pos)
{
  return pos - waves->joiner->map->step[waves->came[pos] - 1];
}

static bool
may_dig (const Joiner *joiner, MwPos pos)
{
  const MwMap *map = joiner->map;
  int x = mw_map_x (map, pos), y = mw_map_y (map, pos);
  return map->tiles[pos] == MW_TILE_WALL && mw_is_inner_with (map, joiner->build->symmetry, pos)
         && (!joiner->lattice || (x | y) & 1);
}

/* Whether the open tile @pos is in no open 2x2 square and touches no path only at a corner. Both
 * faults have an open diagonal neighbour: the two tiles between are both open in a square, and both
 * wall in a touch. */
static bool
is_tidy (const MwMap *map, MwPos pos)
{
  for (int way = 0; way < 4; way++) {
    MwPos one = map->step[way], other = map->step[(way + 1) % 4];
    if (mw_map_is_open (map, pos + one + other)
        && mw_map_is_open (map, pos + one) == mw_map_is_open (map, pos + other))
      return false;
  }
  return true;
}

/* Tries the tunnel through @ends on the map, and leaves the map as it was. */
static bool
would_be_tidy (const Waves *waves, const MwPos ends[2])
{
  MwMap *map = waves->joiner->map;
  MwPos tunnel[2 * (LONGEST_TIDY_TUNNEL + 1)];
  int length = 0;
  for (int i = 0; i < 2; i++)
    for (MwPos pos = ends[i]; !mw_map_is_open (map, pos); pos = wave_back (waves, pos)) {
      map->tiles[pos] = MW_TILE_PATH;
      tunnel[length++] = pos;
    }
  bool tidy = true;
  for (int i = 0; i < length; i++)
    tidy = tidy && is_tidy (map, tunnel[i]);
  for (int i = 0; i < length; i++)
    map->tiles[tunnel[i]] = MW_TILE_WALL;
  return tidy;
}

static void
dig_tunnel (const Waves *waves, const MwPos ends[2])
{
  Joiner *joiner = waves->joiner;
  MwPos mouths[2] = { ends[0], ends[1] };
  for (int i = 0; i < 2; i++)
    while (!mw_map_is_open (joiner->map, mouths[i]))
      mouths[i] = wave_back (waves, mouths[i]);
  for (int i = 0; i < 2; i++)
    for (MwPos pos = ends[i]; pos != mouths[i]; pos = wave_back (waves, pos)) {
      mw_build_set (joiner->build, pos, MW_TILE_PATH);
      link_images (joiner, pos, mouths[i]);
    }
  unite_images (joiner, mouths[0], mouths[1]);
}

static void
spread (Waves *waves, MwPos from, MwDirection way)
{
  Joiner *joiner = waves->joiner;
  MwPos to = from + joiner->map->step[way], ends[] = { from, to };
  if (!mw_map_is_open (joiner->map, to) && !waves->came[to]) {
    if (may_dig (joiner, to)) {
      waves->came[to] = 1 + way;
      joiner->links[to] = find_root (joiner->links, from);
      waves->queue[waves->queued++] = to;
    }
  } else if (are_apart (joiner, from, to) && (!waves->tidy || would_be_tidy (waves, ends))) {
    dig_tunnel (waves, ends);
  }
}

/* Queues the open tiles from which the waves start. A region with more than half of all open tiles
 * is left out, which saves most of the work: the other waves will reach it. A run of open tiles
 * lies in one region, so only its first tile is looked up. */
static void
start_waves (Waves *waves)
{
  const guint8 *tiles = waves->joiner->map->tiles;
  MwPos size = waves->joiner->map->size, *links = waves->joiner->links, *queue = waves->queue;
  int open = 0, runs = 0, queued = 0;
  for (MwPos pos = 0; pos < size; pos++)
    open += tiles[pos] & 1;
  /* To save an array, the first tile of each run is listed at the far end of the queue. The loop
   * after this one reads that list while it fills the queue from the front. */
  for (MwPos pos = size - 1; pos > 0; pos--) {
    queue[size - 1 - runs] = pos;
    runs += tiles[pos] & ~tiles[pos - 1] & 1;
  }
  for (int i = size - runs; i < size; i++)
    if (-links[find_root (links, queue[i])] <= open / 2)
      for (MwPos pos = queue[i]; tiles[pos] & 1; pos++)
        queue[queued++] = pos;
  waves->queued = queued;
}

static bool
join_by_tunnels (Joiner *joiner, bool tidy)
{
  MwPos size = joiner->map->size;
  g_autofree guint8 *came = mw_alloc (size, 1, joiner->build->error);
  g_autofree MwPos *queue = came ? mw_alloc_raw (size, sizeof (MwPos), joiner->build->error) : NULL;
  if (!queue)
    return false;
  Waves waves = { .joiner = joiner, .tidy = tidy, .came = came, .queue = queue };
  start_waves (&waves);

  int longest = tidy ? LONGEST_TIDY_TUNNEL : size;
  for (int length = 0, next = 0; length <= longest && next < waves.queued; length++)
    for (int end = waves.queued; next < end; next++) {
      for (MwDirection way = MW_NORTH; way <= MW_WEST; way++)
        spread (&waves, queue[next], way);
      if (joiner->regions == 1)
        return true;
      if (next % MW_BUILD_STRIDE == 0 && !mw_build_progress (joiner->build, next, size))
        return false;
    }
  return true;
}

bool
mw_join_regions (MwBuild *build)
{
  g_autofree MwPos *links = mw_alloc_raw (build->map->size, sizeof (MwPos), build->error);
  Joiner joiner = {
    .build = build,
    .map = build->map,
    .lattice = build->lattice,
    .random = mw_build_random (build, "join"),
    .links = links,
  };
  if (!links || !find_regions (&joiner) || (joiner.regions > 1 && !join_by_cuts (&joiner))
      || (joiner.regions > 1 && !join_by_tunnels (&joiner, true)))
    return false;
  /* The image of a tunnel may cut a wave off from its region, which then needs another search. */
  for (int before = G_MAXINT; joiner.regions > 1 && joiner.regions < before;) {
    before = build->symmetry ? joiner.regions : 0;
    if (!join_by_tunnels (&joiner, false))
      return false;
  }
  return true;
}
