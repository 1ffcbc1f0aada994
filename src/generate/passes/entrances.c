/* Openings in the outer wall, as on a printed puzzle. Each is a straight shaft from an open tile to
 * the outside, with wall on both sides, so it adds no loop. On a lattice it starts from a cell.
 */
#include "generate/passes/entrances.h"

#include "generate/cells/stages.h"
#include "generate/passes/passes.h"

enum { SIDES = (1 << MW_END_CENTRE) - (1 << MW_END_TOP) };
static const char *const places[] = { N_ ("auto"), N_ ("top"),    N_ ("right"), N_ ("bottom"),
                                      N_ ("left"), N_ ("centre"), NULL };

#define GROUP N_ ("Start and goal")
#define PARAMS(on, entrance_help, exit_help)                                                       \
  {                                                                                                \
    MW_SWITCH ("entrances", N_ ("Entrances"), GROUP, on,                                           \
               N_ ("Start and finish at openings in the outer wall"), .folded = true),             \
      MW_CHOICE ("entrance", N_ ("Entrance"), GROUP, places, MW_END_AUTO, entrance_help,           \
                 .folded = true, .added = true, .needs = "entrances"),                             \
      MW_PERCENT ("entrance-at", N_ ("Along its side"), GROUP, 50,                                 \
                  N_ ("How far along its side the entrance is, from the left or the top"),         \
                  .folded = true, .added = true, .needs = "entrance", .needs_one_of = SIDES),      \
      MW_CHOICE ("exit", N_ ("Exit"), GROUP, places, MW_END_AUTO, exit_help, .folded = true,       \
                 .added = true, .needs = "entrances"),                                             \
      MW_PERCENT ("exit-at", N_ ("Along its side"), GROUP, 50,                                     \
                  N_ ("How far along its side the exit is, from the left or the top"),             \
                  .folded = true, .added = true, .needs = "exit", .needs_one_of = SIDES),          \
      { 0 },                                                                                       \
  }

static const MwParam params[] =
  PARAMS (false, N_ ("The side of the entrance; auto is the top, as far left as there is"),
          N_ ("The side of the exit; auto is the bottom, as far right as there is"));
static const MwParam hub_params[] = PARAMS (true, N_ ("The side of the entrance; auto is the top"),
                                            N_ ("The side of the exit; auto is the centre"));
static const MwParam own_params[] =
  PARAMS (true, N_ ("The side of the entrance; auto is where the picture comes near the edge"),
          N_ ("The side of the exit; auto is opposite the entrance"));

typedef struct {
  const MwMap *map;
  bool lattice;
  int low[2], high[2]; /* the columns and the rows that have open tiles within the outer wall */
} Outline;

static Outline
find_outline (const MwMap *map, bool lattice)
{
  Outline outline = { map, lattice, { map->width, map->height }, { 0, 0 } };
  for (int y = 1; y < map->height - 1; y++) {
    int left = 1, right = map->width - 2;
    MwPos row = mw_map_pos (map, 0, y);
    while (left <= right
           && !(mw_map_is_open (map, row + left) && mw_map_is_inner (map, row + left)))
      left++;
    while (left < right
           && !(mw_map_is_open (map, row + right) && mw_map_is_inner (map, row + right)))
      right--;
    if (left <= right)
      outline = (Outline){ map,
                           lattice,
                           { MIN (outline.low[0], left), MIN (outline.low[1], y) },
                           { MAX (outline.high[0], right), y } };
  }
  return outline;
}

/* The last tile of the map, or of its shape, from @pos toward @way. */
static MwPos
find_mouth (const MwMap *map, MwPos pos, MwDirection way)
{
  for (MwPos next; next = pos + map->step[way],
                   mw_map_contains (map, mw_map_x (map, next), mw_map_y (map, next))
                     && map->tiles[next] != MW_TILE_OUTSIDE;)
    pos = next;
  return pos;
}

/* Whether a shaft from the open tile @foot meets the outer wall only at its mouth, and head on. */
static bool
is_shaft_within (const MwMap *map, MwPos foot, MwDirection way)
{
  MwPos mouth = find_mouth (map, foot, way), aside = map->step[(way + 1) % 4];
  for (MwPos pos = foot; pos != mouth; pos += map->step[way])
    if (!mw_map_is_inner (map, pos))
      return false;
  return foot != mouth && map->tiles[mouth - aside] != MW_TILE_OUTSIDE
         && map->tiles[mouth + aside] != MW_TILE_OUTSIDE;
}

/* The first open tile that is met coming in from the side @way along column or row @line, if a
 * shaft from it would have wall on both sides. */
static MwPos
find_foot (const Outline *outline, MwDirection way, int line)
{
  const MwMap *map = outline->map;
  bool upright = way % 2 == 0;
  int length = upright ? map->height : map->width,
      end = way == MW_NORTH || way == MW_WEST ? 0 : length - 1;
  if (line < outline->low[!upright] || line > outline->high[!upright]
      || (outline->lattice && line % 2 == 0))
    return MW_NOWHERE;
  MwPos pos = upright ? mw_map_pos (map, line, end) : mw_map_pos (map, end, line);
  MwPos aside = map->step[(way + 1) % 4];
  for (int i = 0; i < length; i++, pos -= map->step[way]) {
    if (mw_map_is_open (map, pos))
      return is_shaft_within (map, pos, way) ? pos : MW_NOWHERE;
    if (mw_map_is_open (map, pos - aside) || mw_map_is_open (map, pos + aside))
      break;
  }
  return MW_NOWHERE;
}

/* The same on the line nearest to @percent of the way along the side. */
static MwPos
find_foot_near (const Outline *outline, MwDirection way, int percent)
{
  int low = outline->low[way % 2], span = outline->high[way % 2] - low;
  int line = low + (span * percent + 50) / 100;
  MwPos foot = MW_NOWHERE;
  for (int i = 0; i <= 2 * span && foot == MW_NOWHERE; i++)
    foot = find_foot (outline, way, i % 2 ? line - (i + 1) / 2 : line + i / 2);
  return foot;
}

/* Returns the opening. */
static MwPos
dig_out (MwBuild *build, MwPos pos, MwDirection way)
{
  const MwMap *map = build->map;
  for (MwPos mouth = find_mouth (map, pos, way); pos != mouth;) {
    pos += map->step[way];
    mw_build_set (build, pos,
                  map->tiles[pos] == MW_TILE_WALL_OUTER ? MW_TILE_DOORWAY : MW_TILE_PATH);
  }
  return pos;
}

/* From the first or the last open tile in reading order, where no wall is thinner. In a shape
 * there may be no such shaft. */
static MwPos
dig_at_end (MwBuild *build, bool up)
{
  MwPos pos = up ? 0 : build->map->size - 1;
  while (!mw_map_is_open (build->map, pos))
    pos += up ? 1 : -1;
  MwDirection way = up ? MW_NORTH : MW_SOUTH;
  return is_shaft_within (build->map, pos, way) ? dig_out (build, pos, way) : MW_NOWHERE;
}

static bool
may_hold (const MwMap *map, MwPos pos, const void *taken)
{
  return mw_map_is_open (map, pos) && pos != *(const MwPos *) taken;
}

/* A side with no room left passes the opening on to the next one. */
static MwPos
make_end (MwBuild *build, const Outline *outline, int place, int percent, MwPos taken)
{
  const MwMap *map = build->map;
  for (int turn = 0; turn < 4 && place != MW_END_CENTRE; turn++) {
    MwDirection way = (place - MW_END_TOP + turn) % 4;
    MwPos foot = find_foot_near (outline, way, percent);
    if (foot != MW_NOWHERE)
      return dig_out (build, foot, way);
  }
  int odd = outline->lattice;
  return mw_map_nearest (map, (outline->low[0] + outline->high[0]) / 2 | odd,
                         (outline->low[1] + outline->high[1]) / 2 | odd, may_hold, &taken);
}

static bool
open_entrances (MwBuild *build)
{
  MwMap *map = build->map;
  if (!mw_build_param (build, "entrances"))
    return true;
  int in = mw_build_param (build, "entrance"), out = mw_build_param (build, "exit");
  map->start = in == MW_END_AUTO ? dig_at_end (build, true) : MW_NOWHERE;
  map->goal = out == MW_END_AUTO ? dig_at_end (build, false) : MW_NOWHERE;
  if (map->start != MW_NOWHERE && map->goal != MW_NOWHERE)
    return true;
  Outline outline = find_outline (map, build->lattice);
  if (map->start == MW_NOWHERE)
    map->start =
      make_end (build, &outline, in == MW_END_AUTO ? MW_END_TOP : in,
                in == MW_END_AUTO ? 0 : mw_build_param (build, "entrance-at"), map->goal);
  if (map->goal == MW_NOWHERE)
    map->goal = make_end (build, &outline, out == MW_END_AUTO ? MW_END_BOTTOM : out,
                          out == MW_END_AUTO ? 100 : mw_build_param (build, "exit-at"), map->start);
  return true;
}

const MwPass mw_entrances_pass = { params, open_entrances, mw_cells_open_entrances };
const MwPass mw_hub_entrances_pass = { hub_params, NULL, mw_cells_open_entrances };
const MwPass mw_own_entrances_pass = { own_params, NULL, NULL };

void
mw_recipe_move_opening (MwRecipe *recipe, const MwMap *map, const char *which, int x, int y)
{
  bool is_exit = g_str_equal (which, "goal");
  int *values =
    &recipe->values[mw_generator_find_param (recipe->generator, is_exit ? "exit" : "entrance")];
  if (map->cells) {
    mw_cells_find_opening (map, x, y, &values[0], &values[1]);
    return;
  }
  const Outline outline = find_outline (map, recipe->generator->lattice);
  gint64 across = x - (outline.low[0] + outline.high[0]) / 2,
         down = y - (outline.low[1] + outline.high[1]) / 2;
  gint64 least = 4 * (across * across + down * down); /* the centre draws less than an edge */
  values[0] = MW_END_CENTRE;
  for (MwDirection way = MW_NORTH; way <= MW_WEST; way++) {
    int low = outline.low[way % 2], span = MAX (outline.high[way % 2] - low, 1);
    int percent = CLAMP ((100 * ((way % 2 ? y : x) - low) + span / 2) / span, 0, 100);
    MwPos foot = find_foot_near (&outline, way, percent);
    across = mw_map_x (map, foot) - x;
    down = mw_map_y (map, foot) - y;
    if (foot != MW_NOWHERE && across * across + down * down < least) {
      least = across * across + down * down;
      values[0] = MW_END_TOP + (int) way;
      values[1] = percent;
    }
  }
}
