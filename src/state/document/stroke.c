#include "state/document/stroke.h"

#include "generate/passes/entrances.h"
#include "generate/shape/shape.h"
#include "generate/symmetry.h"
#include "map/monsters.h"
#include "map/place.h"
#include "render/symbol.h"
#include "state/document/cell-stroke.h"

#include <math.h>

/* In cells: the longest leg of a route, and how far the drawn line may stray from a leg. */
static const double longest_leg = 5, most_bend = 0.65;

bool
mw_placing_get (int index, MwPlacing *placing)
{
  static const MwTile doors[] = { MW_TILE_DOOR_CLOSED, MW_TILE_DOOR_OPEN,   MW_TILE_DOOR_BROKEN,
                                  MW_TILE_DOOR_LOCKED, MW_TILE_DOOR_JAMMED, MW_TILE_DOOR_SECRET };
  int thing = index - (int) G_N_ELEMENTS (doors), keyed = thing - MW_THING_MONSTER;
  int rank = keyed - 2 * MW_LOCK_COUNT;
  if (rank >= 0) {
    const MwMonsterKind *kind = mw_monster_kind_of_rank (rank);
    *placing = (MwPlacing){ .label = _ (kind->name), .symbol = MW_SYMBOL_MONSTER };
    g_snprintf (placing->text, sizeof placing->text, "monster:%c", kind->letter);
    return kind->rank == rank;
  }
  const char *name;
  if (thing < 0 || (keyed >= 0 && keyed % 2)) {
    const MwTileInfo *door = &mw_tiles[thing < 0 ? doors[index] : mw_gate_tile (keyed / 2)];
    name = door->name;
    placing->symbol = door->symbol;
  } else {
    const MwThingInfo *info = &mw_things[keyed < 0 ? thing : MW_THING_KEY + keyed / 2];
    name = info->name;
    placing->symbol = info->symbol;
  }
  placing->keyed = keyed >= 0;
  placing->label = mw_symbol_label (placing->symbol);
  g_strlcpy (placing->text, name, sizeof placing->text);
  return true;
}

static MwSpot
spot_at (const MwStroke *stroke, guint index)
{
  return g_array_index (stroke->line, MwSpot, index);
}

static MwSpot
last_spot (const MwStroke *stroke)
{
  return spot_at (stroke, stroke->line->len - 1);
}

static double
distance (MwSpot a, MwSpot b)
{
  return hypot (a.x - b.x, a.y - b.y);
}

static MwSpot
onto_map (const MwMap *map, MwSpot spot)
{
  return (MwSpot){ CLAMP (spot.x, 0, map->width - 1), CLAMP (spot.y, 0, map->height - 1) };
}

MwStroke *
mw_stroke_new (const MwGrip *grip, MwDesign *design, MwMap *map, bool lattice, MwSpot at)
{
  MwStroke *stroke = g_new (MwStroke, 1);
  *stroke = (MwStroke){ .grip = *grip,
                        .map = mw_map_ref (map),
                        .design = mw_design_ref (design),
                        .lattice = lattice,
                        .line = g_array_new (FALSE, FALSE, sizeof (MwSpot)),
                        .brushed = mw_design_ref (design) };
  at = onto_map (map, at);
  g_array_append_val (stroke->line, at);
  return stroke;
}

void
mw_stroke_free (MwStroke *stroke)
{
  mw_map_unref (stroke->map);
  mw_design_unref (stroke->design);
  mw_design_unref (stroke->brushed);
  g_clear_pointer (&stroke->paint, mw_mask_unref);
  g_array_unref (stroke->line);
  g_free (stroke);
}

void
mw_stroke_extend (MwStroke *stroke, MwSpot to)
{
  MwSpot from = last_spot (stroke);
  to = onto_map (stroke->map, to);
  int steps = (int) ceil (2 * distance (from, to));
  for (int i = 1; i <= steps; i++) {
    MwSpot spot = { from.x + (to.x - from.x) * i / steps, from.y + (to.y - from.y) * i / steps };
    g_array_append_val (stroke->line, spot);
  }
}

bool
mw_stroke_is_live (const MwStroke *stroke)
{
  MwTool tool = stroke->grip.tool;
  return tool == MW_TOOL_DIG || tool == MW_TOOL_BLOCK
           ? !stroke->grip.rectangle
           : tool == MW_TOOL_ERASE || tool == MW_TOOL_SHAPE || tool == MW_TOOL_REGION;
}

static MwEdit
tile_under (MwEditKind kind, MwSpot spot)
{
  return (MwEdit){ kind, (int) lround (spot.x), (int) lround (spot.y), 1, 1, NULL };
}

/* The odd number nearest to @at that lies within a side's outer walls. */
static int
nearest_cell (double at, int side)
{
  return MIN ((int) (at / 2), (side - 3) / 2) * 2 + 1;
}

static MwEdit
cell_under (const MwMap *map, MwEditKind kind, MwSpot spot)
{
  return tile_under (
    kind, (MwSpot){ nearest_cell (spot.x, map->width), nearest_cell (spot.y, map->height) });
}

/* Dig and Block by drag */

/* Adds a tile that may be edited, once, and to the last area if it carries that on in a line. */
static void
add_tile (const MwMap *map, GArray *areas, GHashTable *seen, MwEdit tile)
{
  if (!mw_edit_may_change (map, tile.x, tile.y)
      || !g_hash_table_add (seen, GINT_TO_POINTER (mw_map_pos (map, tile.x, tile.y))))
    return;
  MwEdit *last = areas->len ? &g_array_index (areas, MwEdit, areas->len - 1) : NULL;
  if (last && last->height == 1 && tile.y == last->y
      && (tile.x == last->x - 1 || tile.x == last->x + last->width)) {
    last->x = MIN (last->x, tile.x);
    last->width++;
  } else if (last && last->width == 1 && tile.x == last->x
             && (tile.y == last->y - 1 || tile.y == last->y + last->height)) {
    last->y = MIN (last->y, tile.y);
    last->height++;
  } else {
    g_array_append_val (areas, tile);
  }
}

/* On a lattice a click means a passage, the tile between two cells: the nearest one, and from a
 * cell or a post the nearest that the tool would change. In a room it means the tile itself. */
static MwEdit
aim_at_passage (const MwMap *map, MwEditKind kind, MwSpot spot)
{
  MwEdit under = tile_under (kind, spot), best = under;
  if ((under.x + under.y) % 2 || mw_tile_is_room (mw_map_row (map, under.y)[under.x]))
    return under;
  double least = INFINITY;
  for (MwDirection way = MW_NORTH; way <= MW_WEST; way++) {
    MwSpot next = { under.x + (way == MW_EAST) - (way == MW_WEST),
                    under.y + (way == MW_SOUTH) - (way == MW_NORTH) };
    MwEdit tile = tile_under (kind, next);
    if (mw_edit_may_change (map, tile.x, tile.y) && distance (spot, next) < least
        && mw_map_is_open (map, mw_map_pos (map, tile.x, tile.y)) != (kind == MW_EDIT_DIG)) {
      least = distance (spot, next);
      best = tile;
    }
  }
  return best;
}

/* Follows the line in steps along one axis at a time, so that what is dug can be walked. On a
 * lattice Dig strides from cell to cell and Block from post to post. A stride is taken only when
 * the line is well past its middle, so that a trembling hand stays on its row. */
static void
follow_line (const MwStroke *stroke, MwEditKind kind, GArray *areas)
{
  const MwMap *map = stroke->map;
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  MwSpot first = spot_at (stroke, 0);
  int stride = stroke->lattice ? 2 : 1;
  MwEdit pressed = tile_under (kind, first), at = pressed;
  if (stroke->lattice)
    at = kind == MW_EDIT_DIG
           ? cell_under (map, kind, first)
           : tile_under (kind, (MwSpot){ round (first.x / 2) * 2, round (first.y / 2) * 2 });
  bool moved = false;
  for (guint i = 1; i < stroke->line->len; i++) {
    double across = spot_at (stroke, i).x - at.x, down = spot_at (stroke, i).y - at.y;
    if (MAX (fabs (across), fabs (down)) < 0.7 * stride)
      continue;
    moved = true;
    add_tile (map, areas, seen, at);
    bool sideways = fabs (across) > fabs (down);
    for (int step = 0; step < stride; step++) {
      *(sideways ? &at.x : &at.y) += (sideways ? across : down) > 0 ? 1 : -1;
      add_tile (map, areas, seen, at);
    }
  }
  if (!moved)
    add_tile (map, areas, seen, stroke->lattice ? aim_at_passage (map, kind, first) : pressed);
}

/* Rectangles */

/* The span between two coordinates, within @margin of a side's ends, and grown to @least. */
static void
span (int from, int to, int least, int side, int margin, int *first, int *length)
{
  *length = MIN (MAX (ABS (to - from) + 1, least), side - 2 * margin);
  *first = CLAMP (to < from ? from - *length + 1 : from, margin, side - margin - *length);
}

static MwEdit
rectangle_of (const MwStroke *stroke, MwEditKind kind)
{
  const MwMap *map = stroke->map;
  MwSpot ends[2] = { spot_at (stroke, 0), last_spot (stroke) };
  bool room = kind == MW_EDIT_ROOM;
  int margin = (room || mw_map_recipe (map)) && MIN (map->width, map->height) > 2;
  MwEdit corners[2], area = { .kind = kind };
  for (int i = 0; i < 2; i++)
    corners[i] =
      stroke->lattice
        ? cell_under (map, kind, ends[i])
        : tile_under (kind, (MwSpot){ CLAMP (ends[i].x, margin, map->width - 1 - margin),
                                      CLAMP (ends[i].y, margin, map->height - 1 - margin) });
  span (corners[0].x, corners[1].x, room ? 3 : 1, map->width, margin, &area.x, &area.width);
  span (corners[0].y, corners[1].y, room ? 3 : 1, map->height, margin, &area.y, &area.height);
  /* Blocked cells take the passages to them along, or those would be left as stubs. */
  if (stroke->lattice && kind == MW_EDIT_BLOCK)
    area = (MwEdit){ kind, area.x - 1, area.y - 1, area.width + 2, area.height + 2, NULL };
  return area;
}

/* Adds the parts of @area that may be edited: runs along its rows, joined where they repeat. */
static void
add_clipped (const MwMap *map, MwEdit area, GArray *areas)
{
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++) {
      MwEdit run = { area.kind, x, y, 0, 1, NULL };
      for (; x < area.x + area.width && mw_edit_may_change (map, x, y); x++)
        run.width++;
      MwEdit *last = areas->len ? &g_array_index (areas, MwEdit, areas->len - 1) : NULL;
      if (last && last->x == run.x && last->width == run.width && last->y + last->height == y)
        last->height++;
      else if (run.width)
        g_array_append_val (areas, run);
    }
}

/* Routes */

static double
distance_to_leg (MwSpot spot, MwSpot from, MwSpot to)
{
  double across = to.x - from.x, down = to.y - from.y, square = across * across + down * down;
  double along = square > 0 ? ((spot.x - from.x) * across + (spot.y - from.y) * down) / square : 0;
  along = CLAMP (along, 0, 1);
  return distance (spot, (MwSpot){ from.x + along * across, from.y + along * down });
}

static void
add_point (const MwMap *map, GArray *points, MwSpot spot)
{
  MwEdit point = cell_under (map, MW_EDIT_VIA, spot);
  if (map->cells) {
    MwPos cell = mw_place_at (map, spot.x + 0.5, spot.y + 0.5);
    if (cell == MW_NOWHERE)
      return;
    mw_place_locate (map, cell, &point.x, &point.y);
  }
  const MwEdit *last = points->len ? &g_array_index (points, MwEdit, points->len - 1) : NULL;
  if (mw_edit_may_change (map, point.x, point.y)
      && !(last && last->x == point.x && last->y == point.y))
    g_array_append_val (points, point);
}

/* Thins the line by Douglas and Peucker's method: a leg is split at the spot that strays farthest
 * from it, until none strays far. A leg that is still long is then cut into equal parts. */
static void
thin_line (const MwStroke *stroke, GArray *points)
{
  g_autoptr (GArray) ends = g_array_new (FALSE, FALSE, sizeof (guint));
  guint from = 0, last = stroke->line->len - 1;
  g_array_append_val (ends, last);
  add_point (stroke->map, points, spot_at (stroke, 0));
  while (ends->len) {
    guint to = g_array_index (ends, guint, ends->len - 1), farthest = from;
    MwSpot a = spot_at (stroke, from), b = spot_at (stroke, to);
    double most = most_bend * mw_map_pitch (stroke->map);
    for (guint i = from + 1; i < to; i++) {
      double stray = distance_to_leg (spot_at (stroke, i), a, b);
      farthest = stray > most ? i : farthest;
      most = MAX (most, stray);
    }
    if (farthest != from) {
      g_array_append_val (ends, farthest);
      continue;
    }
    int parts = (int) ceil (distance (a, b) / (longest_leg * mw_map_pitch (stroke->map)));
    for (int i = 1; i <= parts; i++)
      add_point (stroke->map, points,
                 (MwSpot){ a.x + (b.x - a.x) * i / parts, a.y + (b.y - a.y) * i / parts });
    from = to;
    g_array_set_size (ends, ends->len - 1);
  }
}

static bool
has_entrances (const MwDesign *design)
{
  return !design->imported && mw_recipe_get_or (&design->recipe, "entrances", false);
}

static bool
is_chosen (const MwDesign *design, const char *which)
{
  const char *opening = g_str_equal (which, "goal") ? "exit" : "entrance";
  return has_entrances (design) ? mw_recipe_get (&design->recipe, opening) != MW_END_AUTO
                                : mw_design_pins (design, which);
}

/* Puts the start or the goal at @point, or its opening as near as can be. Does nothing where the
 * generator decides the place. */
static void
pin (const MwStroke *stroke, MwDesign **design, const char *which, const MwEdit *point)
{
  MwRecipe recipe = (*design)->recipe;
  if (has_entrances (*design))
    mw_recipe_move_opening (&recipe, stroke->map, which, point->x, point->y);
  MwDesign *pinned = has_entrances (*design)
                       ? mw_design_with_recipe (*design, &recipe)
                       : mw_design_with_place (*design, which, point->x, point->y, NULL);
  if (pinned) {
    mw_design_unref (*design);
    *design = pinned;
  }
}

/* Whether the start or the goal is free to go with a route: nobody chose its place, or else it went
 * to the @end of the route before. */
static bool
goes_with_route (const MwStroke *stroke, const char *which, const MwEdit *end)
{
  g_autoptr (MwDesign) pinned = mw_design_ref (stroke->design);
  if (end)
    pin (stroke, &pinned, which, end);
  return !is_chosen (stroke->design, which) || (end && mw_design_equal (pinned, stroke->design));
}

static MwDesign *
with_more (const MwStroke *stroke, const GArray *edits, const GArray *more, GError **error)
{
  g_autoptr (GArray) all =
    mw_edits_add (edits, (const MwEdit *) more->data, (int) more->len, error);
  return all ? mw_design_with_edits (stroke->design, all) : NULL;
}

/* A click adds a point to the route, and so does a line that begins where the route ends. Any other
 * line replaces it. */
static MwDesign *
with_route (const MwStroke *stroke, const GArray *points, GError **error)
{
  const GArray *edits = stroke->design->edits;
  const MwEdit *first = (const MwEdit *) points->data, *old_first = NULL, *old_last = NULL;
  g_autoptr (GArray) others = g_array_new (FALSE, FALSE, sizeof (MwEdit));
  for (guint i = 0; edits && i < edits->len; i++) {
    const MwEdit *edit = &g_array_index (edits, MwEdit, i);
    if (edit->kind != MW_EDIT_VIA) {
      g_array_append_vals (others, edit, 1);
      continue;
    }
    old_first = old_first ? old_first : edit;
    old_last = edit;
  }
  bool drawn = points->len > 1;
  bool adds = old_last
              && (!drawn
                  || MAX (ABS (first->x - old_last->x), ABS (first->y - old_last->y))
                       <= mw_map_pitch (stroke->map));
  MwDesign *design = with_more (stroke, adds ? edits : others, points, error);
  if (design && drawn && !adds && goes_with_route (stroke, "start", old_first))
    pin (stroke, &design, "start", first);
  if (design && (drawn || is_chosen (stroke->design, "goal"))
      && goes_with_route (stroke, "goal", old_last))
    pin (stroke, &design, "goal", first + points->len - 1);
  return design;
}

/* Brushes */

static MwEdit
brush_at (const MwStroke *stroke, MwSpot spot)
{
  int size = stroke->grip.size;
  MwEdit area = tile_under (MW_EDIT_DIG, spot);
  return (MwEdit){ area.kind, area.x - size / 2, area.y - size / 2, size, size, NULL };
}

static MwDesign *
dab (const MwStroke *stroke, MwEdit area, GError **error)
{
  int radius = stroke->grip.size / 2;
  if (stroke->grip.tool == MW_TOOL_SHAPE)
    return mw_design_with_brush (stroke->brushed, area.x + radius, area.y + radius, radius,
                                 stroke->grip.adding, error);
  /* In a symmetric map an edit shows on every side, and can be erased on any. */
  MwSymmetry symmetry = mw_recipe_symmetry (mw_map_recipe (stroke->map));
  g_autoptr (GArray) edits = NULL;
  for (int i = 0; i < mw_image_count (symmetry); i++) {
    MwRoom image = mw_image_of_area (
      stroke->map, symmetry, i,
      (MwRoom){ .x = area.x, .y = area.y, .width = area.width, .height = area.height });
    g_autoptr (GArray) before = edits;
    edits = mw_edits_erase (i ? before : stroke->brushed->edits, image.x, image.y, image.width,
                            image.height);
  }
  return mw_design_with_edits (stroke->brushed, edits);
}

/* A dab costs time in proportion to the mask, so each is made once, and a wide brush makes few. */
static MwDesign *
with_brush (MwStroke *stroke, GError **error)
{
  bool shaping = stroke->grip.tool == MW_TOOL_SHAPE;
  if (shaping && !mw_design_takes_shape (stroke->design)) {
    mw_fail (error, MW_ERROR_USAGE, _ ("Only a generated maze or cave can be given a shape."));
    return NULL;
  }
  if (shaping && stroke->grip.adding && !mw_design_shape (stroke->design)) {
    mw_fail (error, MW_ERROR_USAGE,
             _ ("The shape already fills the map. Cut from it, or choose another shape first."));
    return NULL;
  }
  for (guint i = stroke->brushed_spots; i < stroke->line->len; i++) {
    MwEdit area = brush_at (stroke, spot_at (stroke, i));
    MwEdit last = brush_at (stroke, spot_at (stroke, MAX (stroke->brushed_spots, 1) - 1));
    if (i > 0 && MAX (ABS (area.x - last.x), ABS (area.y - last.y)) <= stroke->grip.size / 8)
      continue;
    MwDesign *design = dab (stroke, area, error);
    if (!design)
      return NULL;
    mw_design_unref (stroke->brushed);
    stroke->brushed = design;
    stroke->brushed_spots = i + 1;
  }
  if (shaping || !mw_design_equal (stroke->brushed, stroke->design))
    return mw_design_ref (stroke->brushed);
  mw_fail (error, MW_ERROR_USAGE, _ ("Erase takes back edits, and there are none here."));
  return NULL;
}

GArray *
mw_stroke_areas (const MwStroke *stroke)
{
  GArray *areas = g_array_new (FALSE, FALSE, sizeof (MwEdit));
  MwTool tool = stroke->grip.tool;
  if (tool == MW_TOOL_DIG || tool == MW_TOOL_BLOCK) {
    MwEditKind kind = tool == MW_TOOL_DIG ? MW_EDIT_DIG : MW_EDIT_BLOCK;
    if (stroke->map->cells && stroke->grip.rectangle)
      g_array_append_vals (areas, (MwEdit[]){ rectangle_of (stroke, kind) }, 1);
    else if (stroke->map->cells)
      mw_cell_stroke_follow (stroke, kind, areas);
    else if (stroke->grip.rectangle)
      add_clipped (stroke->map, rectangle_of (stroke, kind), areas);
    else
      follow_line (stroke, kind, areas);
  } else if (tool == MW_TOOL_ROUTE) {
    thin_line (stroke, areas);
  } else {
    MwEdit area = tool == MW_TOOL_KEEP    ? rectangle_of (stroke, MW_EDIT_KEEP)
                  : tool == MW_TOOL_ROOM  ? rectangle_of (stroke, MW_EDIT_ROOM)
                  : tool == MW_TOOL_PLACE ? tile_under (MW_EDIT_PLACE, last_spot (stroke))
                                          : brush_at (stroke, last_spot (stroke));
    g_array_append_val (areas, area);
  }
  return areas;
}

MwDesign *
mw_stroke_design (MwStroke *stroke, GError **error)
{
  MwTool tool = stroke->grip.tool;
  if (tool == MW_TOOL_ERASE || tool == MW_TOOL_SHAPE)
    return with_brush (stroke, error);
  if (tool == MW_TOOL_REGION)
    return mw_stroke_with_region (stroke, error);
  g_autoptr (GArray) areas = mw_stroke_areas (stroke);
  if (!areas->len) {
    mw_fail (error, MW_ERROR_USAGE, _ ("Only what lies within the outer wall can be edited."));
    return NULL;
  }
  if (tool == MW_TOOL_ROUTE)
    return with_route (stroke, areas, error);
  MwEdit *area = (MwEdit *) areas->data;
  if (tool == MW_TOOL_KEEP) {
    g_autoptr (GArray) edits = mw_edits_keep (stroke->design->edits, stroke->map, area->x, area->y,
                                              area->width, area->height, error);
    return edits ? mw_design_with_edits (stroke->design, edits) : NULL;
  }
  MwPlacing placing;
  if (tool == MW_TOOL_PLACE && mw_placing_get (stroke->grip.placing, &placing))
    area->text = placing.text;
  return mw_edit_fits (area, stroke->map, error)
           ? with_more (stroke, stroke->design->edits, areas, error)
           : NULL;
}
