/* Draws a map as cairo shapes, one unit a tile, in layers: floors, tints, grid, walls, the
 * solution, room numbers and symbols. Lines and the floors between them come from the drawing.
 *
 * Whole tiles of one colour are merged into a rectangle for each run across or down, which keeps
 * files small. Where two shapes only share an edge, a viewer's antialiasing shows a hairline
 * between them, so shapes are made to overlap instead.
 */
#include "render/vector.h"

#include "render/inked.h"
#include "render/linework.h"
#include "render/pen.h"

/* One path holds this many rows at most, because XML readers limit an attribute's length. */
enum { BAND_ROWS = 64 };

/* Sets of MwTile are a bit each. */
#define OPEN_TILES G_GUINT64_CONSTANT (0xaaaaaaaaaaaaaaaa)
#define WALL_TILES (~OPEN_TILES & ~(G_GUINT64_CONSTANT (1) << MW_TILE_OUTSIDE))
G_STATIC_ASSERT (MW_TILE_LIMIT <= 64);

typedef struct {
  cairo_t *cr;
  const MwScene *scene;
  int left, top, right, bottom; /* the last two are just past it */
} Area;

/* The tiles whose value in a layer belongs to a set. */
typedef struct {
  const guint8 *layer;
  guint64 values;
} Selection;

static bool
holds (const MwMap *map, Selection selection, int x, int y)
{
  return mw_map_contains (map, x, y)
         && selection.values >> selection.layer[mw_map_pos (map, x, y)] & 1;
}

static bool
is_wall (const MwMap *map, int x, int y)
{
  return holds (map, (Selection){ map->tiles, WALL_TILES }, x, y);
}

/* Adds a rectangle for each run of selected tiles across, and for each run of two or more down. A
 * single tile that a run down covers needs none of its own. The two kinds overlap where they meet.
 */
static void
add_runs (const Area *area, Selection selection)
{
  const MwMap *map = area->scene->map;
  for (int y = area->top; y < area->bottom; y++)
    for (int x = area->left; x < area->right; x++) {
      int from = x;
      while (x < area->right && holds (map, selection, x, y))
        x++;
      bool in_column = x == from + 1
                       && ((y > area->top && holds (map, selection, from, y - 1))
                           || (y + 1 < area->bottom && holds (map, selection, from, y + 1)));
      if (x > from && !in_column)
        cairo_rectangle (area->cr, from, y, x - from, 1);
    }
  for (int x = area->left; x < area->right; x++)
    for (int y = area->top; y < area->bottom; y++) {
      int from = y;
      while (y < area->bottom && holds (map, selection, x, y))
        y++;
      if (y > from + 1)
        cairo_rectangle (area->cr, x, from, 1, y - from);
    }
}

/* Fills the runs a band of rows at a time. Each band overlaps the next by a row, so that no
 * hairline shows between them. */
static void
fill_runs (const Area *area, Selection selection)
{
  for (Area band = *area; band.top < area->bottom; band.top += BAND_ROWS) {
    band.bottom = MIN (band.top + BAND_ROWS + 1, area->bottom);
    add_runs (&band, selection);
    mw_pen_fill (area->cr);
  }
}

/* Makes the colour of the lowest kind in the set @tiles cairo's source. Removes all the kinds of
 * that colour from the set, and returns them. */
static guint64
take_colour (const Area *area, guint64 *tiles)
{
  const MwColour *palette = area->scene->palette;
  MwColour colour = palette[__builtin_ctzll (*tiles)];
  guint64 alike = 0;
  for (int tile = 0; tile < MW_TILE_LIMIT; tile++)
    alike |= *tiles & (guint64) (palette[tile] == colour) << tile;
  *tiles &= ~alike;
  mw_colour_set_source (area->cr, colour, 1);
  return alike;
}

/* All of the area, less what lies outside a shape. */
static void
add_ground (const Area *area)
{
  const MwMap *map = area->scene->map;
  if (map->shaped)
    add_runs (area, (Selection){ map->tiles, OPEN_TILES | WALL_TILES });
  else
    cairo_rectangle (area->cr, area->left, area->top, area->right - area->left,
                     area->bottom - area->top);
}

static void
draw_floors (const Area *area)
{
  const MwMap *map = area->scene->map;
  guint64 tiles = 0;
  for (int tile = 1; tile < MW_TILE_LIMIT; tile += 2) /* Doors are symbols on the path. */
    if (mw_tile_exists (tile) && !mw_tiles[tile].symbol)
      tiles |= G_GUINT64_CONSTANT (1) << tile;
  take_colour (area, &tiles);
  add_ground (area);
  mw_pen_fill (area->cr);
  while (tiles)
    fill_runs (area, (Selection){ map->tiles, take_colour (area, &tiles) });
}

static bool
is_tinted (const Area *area, int x, int y)
{
  return x < area->right && y < area->bottom
         && area->scene->shades[mw_map_pos (area->scene->map, x, y)] >= MW_TILE_LIMIT;
}

/* In reading order. A run reaches under the tinted tiles to its right and below it, which are drawn
 * later, so that no hairline shows between them. */
static void
draw_tints (const Area *area)
{
  const MwScene *scene = area->scene;
  for (int y = area->top; y < area->bottom; y++) {
    const guint8 *shades = scene->shades + mw_map_pos (scene->map, 0, y);
    for (int x = area->left; x < area->right;) {
      int from = x;
      if (!is_tinted (area, x++, y))
        continue;
      while (x < area->right && shades[x] == shades[from])
        x++;
      cairo_rectangle (area->cr, from, y, x - from + 0.5 * is_tinted (area, x, y), 1);
      for (int column = from; column < x; column++)
        if (is_tinted (area, column, y + 1))
          cairo_rectangle (area->cr, column, y, 1, 1.5);
      mw_colour_set_source (area->cr, scene->palette[shades[from]], 1);
      mw_pen_fill (area->cr);
    }
  }
}

/* The edges of open tiles that lie along line @line: a row's top, or if @upright a column's left.
 */
static void
rule_line (const Area *area, int line, bool upright)
{
  const MwMap *map = area->scene->map;
  Selection open = { map->tiles, OPEN_TILES };
  int end = upright ? area->bottom : area->right;
  for (int at = upright ? area->top : area->left; at < end; at++) {
    int from = at;
    while (at < end
           && (upright ? holds (map, open, line, at) || holds (map, open, line - 1, at)
                       : holds (map, open, at, line) || holds (map, open, at, line - 1)))
      at++;
    if (at > from) {
      cairo_move_to (area->cr, upright ? line : from, upright ? from : line);
      cairo_line_to (area->cr, upright ? line : at, upright ? at : line);
    }
  }
  mw_pen_stroke (area->cr);
}

static void
draw_grid (const Area *area)
{
  const MwScene *scene = area->scene;
  mw_colour_set_source (
    area->cr, mw_colour_mix (scene->palette[MW_TILE_PATH], mw_theme_pen (&scene->look.theme), 30),
    1);
  cairo_set_line_width (area->cr, 0.04);
  for (int y = area->top; y <= area->bottom; y++)
    rule_line (area, y, false);
  for (int x = area->left; x <= area->right; x++)
    rule_line (area, x, true);
}

static void
add_door_jambs (const Area *area, int x, int y, double width)
{
  const MwMap *map = area->scene->map;
  guint doors = mw_stamp_doors_held (map, mw_map_pos (map, x, y));
  double inset = (1 - width) / 2;
  for (int way = 0; way < 4; way++)
    if (doors >> way & 1)
      cairo_rectangle (area->cr, x + (way == MW_WEST ? 0 : inset),
                       y + (way == MW_NORTH ? 0 : inset), way % 2 ? 1 - inset : width,
                       way % 2 ? width : 1 - inset);
}

/* One tile's share of the thin walls. The tile is cut into 3x3 parts. The middle is always filled,
 * a side part if the neighbour there is wall, and a corner part if all three tiles round that
 * corner are. */
static void
add_thin_tile (const Area *area, int x, int y, double width)
{
  const MwMap *map = area->scene->map;
  double edges[4] = { 0, (1 - width) / 2, (1 + width) / 2, 1 };
  for (int row = 0; row < 3; row++)
    for (int column = 0; column < 3; column++)
      if (is_wall (map, x + column - 1, y) && is_wall (map, x, y + row - 1)
          && is_wall (map, x + column - 1, y + row - 1))
        cairo_rectangle (area->cr, x + edges[column], y + edges[row],
                         edges[column + 1] - edges[column], edges[row + 1] - edges[row]);
  add_door_jambs (area, x, y, width);
}

static void
fill_tiles (const Area *area, Selection selection, double width,
            void (*add) (const Area *area, int x, int y, double width))
{
  for (int y = area->top; y < area->bottom; y++) {
    for (int x = area->left; x < area->right; x++)
      if (holds (area->scene->map, selection, x, y))
        add (area, x, y, width);
    if (y % BAND_ROWS == BAND_ROWS - 1 || y == area->bottom - 1)
      mw_pen_fill (area->cr);
  }
}

static MwMeshArea
bounds_of (const Area *area)
{
  return (MwMeshArea){ area->left, area->top, area->right, area->bottom };
}

/* All are first drawn as plain rock, so that no floor shows between two kinds of wall. */
static void
draw_walls (const Area *area)
{
  const MwScene *scene = area->scene;
  const guint8 *layer = scene->map->tiles;
  bool thin = scene->look.show & MW_SHOW_THIN_WALLS;
  guint64 tiles = WALL_TILES;
  take_colour (area, &tiles);
  if (thin) {
    mw_linework_fill_places (area->cr, scene, bounds_of (area), false);
    mw_linework_draw_walls (area->cr, scene, bounds_of (area));
    fill_tiles (area, (Selection){ layer, WALL_TILES }, scene->drawing.wall, add_door_jambs);
  } else {
    fill_runs (area, (Selection){ layer, WALL_TILES });
  }
  while (tiles) {
    Selection alike = { layer, take_colour (area, &tiles) };
    if (thin)
      fill_tiles (area, alike, scene->drawing.wall, add_thin_tile);
    else
      fill_runs (area, alike);
  }
}

static void
draw_numbers (const Area *area, double tile_size)
{
  const MwScene *scene = area->scene;
  const MwMap *map = scene->map;
  /* Larger where tiles are small, to be read. */
  double size = CLAMP (11 / tile_size, scene->look.show & MW_SHOW_INKED ? 1.4 : 1, 1.75);
  guint end = mw_scene_numbers_from (scene, mw_map_pos (map, 0, area->bottom + 1));
  for (guint i = mw_scene_numbers_from (scene, mw_map_pos (map, 0, area->top)); i < end; i++) {
    MwRoomNumber room = g_array_index (scene->numbers, MwRoomNumber, i);
    int x = mw_map_x (map, room.pos), y = mw_map_y (map, room.pos);
    if (x < area->left || x > area->right)
      continue;
    cairo_save (area->cr);
    cairo_translate (area->cr, x - size / 2, y - size / 2);
    cairo_scale (area->cr, size, size);
    mw_look_draw_number (area->cr, &scene->look, (int) room.number);
    cairo_restore (area->cr);
  }
}

void
mw_vector_draw_symbol (cairo_t *cr, const MwScene *scene, MwPos pos, MwStamp stamp)
{
  const MwMap *map = scene->map;
  MwMapPoint at = mw_drawing_centre (&scene->drawing, pos);
  cairo_save (cr);
  for (int way = 0; !scene->drawing.tiled && way < 4; way++) {
    MwPos post = pos + map->step[(way + 2) % 4];
    if (!mw_tile_is_wall (map->tiles[post]) || !(mw_stamp_doors_held (map, post) >> way & 1))
      continue;
    MwMapPoint jamb = mw_drawing_centre (&scene->drawing, post);
    cairo_move_to (cr, jamb.x, jamb.y);
    cairo_line_to (cr, 0.4 * jamb.x + 0.6 * at.x, 0.4 * jamb.y + 0.6 * at.y);
    cairo_set_line_width (cr, scene->drawing.wall);
    mw_colour_set_source (cr, scene->palette[MW_TILE_WALL], 1);
    mw_pen_stroke (cr);
  }
  cairo_translate (cr, at.x - 0.5, at.y - 0.5);
  mw_look_draw_symbol (cr, &scene->look, stamp);
  cairo_restore (cr);
}

static void
draw_symbols (const Area *area)
{
  const MwScene *scene = area->scene;
  int count = area->right - area->left;
  if (count <= 0
      || !(mw_map_has_symbols (scene->map)
           || scene->look.show & (MW_SHOW_MARKERS | MW_SHOW_DOORWAYS)))
    return;
  g_autofree MwStamp *stamps = g_new (MwStamp, count);
  for (int y = area->top; y < area->bottom; y++) {
    MwPos first = mw_map_pos (scene->map, area->left, y);
    mw_stamps_read (scene, first, count, stamps);
    for (int i = 0; i < count; i++)
      if (stamps[i].symbol)
        mw_vector_draw_symbol (area->cr, scene, first + i, stamps[i]);
  }
}

static void
draw_inked_layer (const Area *area, MwInkedLayer layer, double finest)
{
  const MwScene *scene = area->scene;
  int count = area->right - area->left;
  g_autofree MwStamp *stamps = g_new (MwStamp, count);
  for (int y = area->top; y < area->bottom; y++) {
    mw_stamps_read (scene, mw_map_pos (scene->map, area->left, y), count, stamps);
    cairo_save (area->cr);
    cairo_translate (area->cr, area->left, y);
    mw_inked_draw (area->cr, scene, layer, stamps, count, finest);
    cairo_restore (area->cr);
  }
}

/* Under the floor's colour lie the paper, the hatching and the outline. */
static void
draw_inked (const Area *area, double tile_size)
{
  const double least_hatched = 2.5, finest = MIN (0.25 / tile_size, 0.3);
  const MwScene *scene = area->scene;
  const MwMap *map = scene->map;
  cairo_rectangle (area->cr, area->left, area->top, area->right - area->left,
                   area->bottom - area->top);
  mw_colour_set_source (area->cr, scene->palette[MW_SHADE_PAPER], 1);
  mw_pen_fill (area->cr);
  guint64 kinds = scene->look.show & MW_SHOW_WALL_KINDS ? WALL_TILES : 0;
  if (kinds)
    take_colour (area, &kinds);
  while (kinds)
    fill_runs (area, (Selection){ map->tiles, take_colour (area, &kinds) });
  if (tile_size >= least_hatched)
    draw_inked_layer (area, MW_INKED_HATCH, finest);
  draw_inked_layer (area, MW_INKED_OUTLINE, tile_size >= least_hatched ? finest : 0.4);

  mw_colour_set_source (area->cr, scene->palette[MW_TILE_PATH], 1);
  for (int y = area->top; y < area->bottom; y++)
    for (int x = area->left; x < area->right; x++)
      if (mw_inked_is_column (map, mw_map_pos (map, x, y)))
        cairo_rectangle (area->cr, x - 0.25, y - 0.25, 1.5, 1.5);
  mw_pen_fill (area->cr);
  fill_runs (area, (Selection){ map->tiles, OPEN_TILES });
  if (scene->shades != map->tiles)
    draw_tints (area);
  draw_inked_layer (area, MW_INKED_FLOOR, finest);
}

static void
draw_plain (const Area *area)
{
  MwScene wide = *area->scene;
  draw_floors (area);
  if (wide.shades != wide.map->tiles)
    draw_tints (area);
  wide.drawing.way = 2; /* from the middle of one thin wall to that of the next */
  if (wide.solution && mw_scene_fills_solution (&wide) && wide.look.show & MW_SHOW_THIN_WALLS)
    mw_linework_draw_way (area->cr, &wide,
                          (MwMeshArea){ area->left, area->top, area->right, area->bottom });
  if (area->scene->look.show & MW_SHOW_GRID)
    draw_grid (area);
}

/* With a ring of neighbours, whose lines reach into it. */
static Area
area_round (cairo_t *cr, const MwScene *scene, MwMeshArea bounds)
{
  double ring = scene->drawing.tiled ? 1 : 4;
  return (Area){ cr,
                 scene,
                 (int) MAX (bounds.left - ring, 0),
                 (int) MAX (bounds.top - ring, 0),
                 (int) MIN (bounds.right + ring, scene->map->width),
                 (int) MIN (bounds.bottom + ring, scene->map->height) };
}

void
mw_vector_fill_floor (cairo_t *cr, const MwScene *scene, MwMeshArea bounds)
{
  Area area = area_round (cr, scene, bounds);
  if (scene->look.show & MW_SHOW_INKED)
    fill_runs (&area, (Selection){ scene->map->tiles, OPEN_TILES });
  else
    mw_linework_fill_places (cr, scene, bounds, true);
}

void
mw_vector_draw_layers (cairo_t *cr, const MwScene *scene, MwMeshArea bounds, guint layers)
{
  Area area = area_round (cr, scene, bounds);
  bool tiled = scene->drawing.tiled, inked = scene->look.show & MW_SHOW_INKED;
  double across = 1, down = 0;
  cairo_user_to_device_distance (cr, &across, &down);
  cairo_save (cr);
  if (layers & MW_LAYER_FLOOR && !tiled)
    mw_linework_draw_floor (cr, scene);
  else if (layers & MW_LAYER_FLOOR && inked)
    draw_inked (&area, ABS (across) + ABS (down));
  else if (layers & MW_LAYER_FLOOR)
    draw_plain (&area);
  if (layers & MW_LAYER_WALLS && !tiled)
    mw_linework_draw_walls (cr, scene, bounds);
  else if (layers & MW_LAYER_WALLS && !inked)
    draw_walls (&area);
  if (layers & MW_LAYER_WAY && scene->solution && !mw_scene_fills_solution (scene))
    mw_linework_draw_way (cr, scene, bounds);
  if (layers & MW_LAYER_SYMBOLS && scene->look.show & MW_SHOW_NUMBER_STAMPS)
    draw_numbers (&area, ABS (across) + ABS (down));
  if (layers & MW_LAYER_SYMBOLS && scene->map->tiles)
    draw_symbols (&area);
  cairo_restore (cr);
}

void
mw_vector_draw (cairo_t *cr, const MwScene *scene, cairo_rectangle_int_t area)
{
  cairo_save (cr);
  if (area.width < scene->map->width || area.height < scene->map->height) {
    cairo_rectangle (cr, 0, 0, area.width, area.height);
    cairo_clip (cr);
  }
  cairo_translate (cr, -area.x, -area.y);
  mw_vector_draw_layers (cr, scene,
                         (MwMeshArea){ area.x, area.y, area.x + area.width, area.y + area.height },
                         MW_LAYER_ALL);
  cairo_restore (cr);
}
