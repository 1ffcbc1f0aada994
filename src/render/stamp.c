#include "render/stamp.h"

#include "map/around.h"
#include "map/glyph.h"
#include "render/inked.h"

#include <math.h>

/* The middle leaf of a wide door has a leaf on each side, and the passage runs the other way. */
static bool
is_turned (const MwMap *map, MwPos door)
{
  const guint8 *tile = map->tiles + door;
  bool between_leaves =
    tile[-1] == *tile && tile[1] == *tile && mw_map_is_open (map, door - map->stride);
  return *tile != MW_TILE_DOOR_SECRET && !between_leaves && mw_map_is_open (map, door - 1)
         && mw_map_is_open (map, door + 1);
}

/* A door's leaf touches two sides of its tile, and a secret door all four. */
guint
mw_stamp_doors_held (const MwMap *map, MwPos pos)
{
  guint doors = 0;
  for (int way = 0; mw_map_has_symbols (map) && way < 4; way++) {
    MwPos door = pos + map->step[way];
    MwTile tile = map->tiles[door];
    if (mw_tile_is_door (tile) && mw_tiles[tile].symbol
        && (tile == MW_TILE_DOOR_SECRET
            || is_turned (map, door) == (way == MW_NORTH || way == MW_SOUTH)))
      doors |= 1 << way;
  }
  return doors;
}

static void
add_tile_symbols (const MwScene *scene, MwPos first, int count, MwStamp *stamps)
{
  const MwMap *map = scene->map;
  for (int i = 0; i < count; i++) {
    MwTile tile = map->tiles[first + i];
    bool shut = tile == MW_TILE_DOORWAY && scene->look.show & MW_SHOW_DOORWAYS;
    if (!mw_tiles[tile].symbol && !shut)
      continue;
    stamps[i].symbol = shut ? MW_SYMBOL_DOOR_CLOSED : mw_tiles[tile].symbol;
    if (!mw_tile_is_door (tile))
      continue;
    stamps[i].turned = !mw_tiles[tile].needs && is_turned (map, first + i);
    if (stamps[i].shade == tile)
      stamps[i].shade = MW_TILE_PATH;
  }
  for (guint i = mw_map_things_from (map, first); i < map->things->len; i++) {
    const MwThing *thing = &g_array_index (map->things, MwThing, i);
    if (thing->pos >= first + count)
      break;
    if (!mw_map_has_blind_stairs (map, thing->pos))
      stamps[thing->pos - first].symbol = mw_things[thing->kind].symbol;
  }
}

/* Stairs show a start or goal that is on them. A door drawn in a doorway gives way. */
static void
add_marker (const MwMap *map, MwStamp *stamps, int count, int index, MwSymbol marker)
{
  if (index >= 0 && index < count
      && (stamps[index].symbol == MW_SYMBOL_NONE || !mw_map_is_level (map)))
    stamps[index].symbol = marker;
}

static void
add_thin_walls (const MwMap *map, MwPos first, int count, MwStamp *stamps)
{
  const int *dx = mw_around_x, *dy = mw_around_y;
  int x = mw_map_x (map, first), y = mw_map_y (map, first);
  for (int i = 0; i < count; i++) {
    stamps[i].thin = !mw_map_is_open (map, first + i);
    for (int k = 0; k < 8; k++)
      if (mw_map_contains (map, x + i + dx[k], y + dy[k])
          && mw_tile_is_wall (map->tiles[first + i + dy[k] * map->stride + dx[k]]))
        stamps[i].walls |= 1 << k;
    if (stamps[i].thin) {
      stamps[i].doors = mw_stamp_doors_held (map, first + i);
    } else {
      /* An open tile keeps only the corners that a diagonal wall cuts across. */
      guint sides = stamps[i].walls & 15;
      stamps[i].walls = sides & (sides >> 1 | sides << 3) & ~(stamps[i].walls >> 4);
    }
  }
}

/* Between thin walls a cell reaches to their middles, and so has a corner of each tile round it. */
static void
add_filled_corners (const MwScene *scene, MwPos first, int count, MwStamp *stamps)
{
  const MwMap *map = scene->map;
  int x = mw_map_x (map, first), down = mw_map_y (map, first) % 2 ? 0 : map->stride;
  for (int i = 0; i < count; i++) {
    const guint8 *on = scene->solution + first + i;
    int across = (x + i + 1) % 2;
    if (*on)
      continue;
    stamps[i].solution = (on[-down - across] != 0) | (on[-down + across] != 0) << 1
                         | (on[down - across] != 0) << 2 | (on[down + across] != 0) << 3;
    stamps[i].filled = stamps[i].solution != 0;
  }
}

/* A number sits where four tiles meet, and each has a quarter of it. */
static void
add_room_numbers (const MwScene *scene, MwPos first, int count, MwStamp *stamps)
{
  for (int lower = 0; lower < 2; lower++) {
    MwPos from = lower ? first : first + scene->map->stride;
    guint end = mw_scene_numbers_from (scene, from + count + 1);
    for (guint k = mw_scene_numbers_from (scene, from); k < end; k++) {
      MwRoomNumber room = g_array_index (scene->numbers, MwRoomNumber, k);
      int left = room.pos - from - 1;
      for (int i = MAX (left, 0); room.number <= G_MAXUINT16 && i < MIN (left + 2, count); i++) {
        stamps[i].number = room.number;
        stamps[i].quarter = 2 * lower + i - left;
      }
    }
  }
}

void
mw_stamps_read (const MwScene *scene, MwPos first, int count, MwStamp *stamps)
{
  const MwMap *map = scene->map;
  guint show = scene->look.show;
  for (int i = 0; i < count; i++)
    stamps[i] = (MwStamp){ .shade = scene->shades[first + i] };
  if (mw_map_has_symbols (map) || show & MW_SHOW_DOORWAYS)
    add_tile_symbols (scene, first, count, stamps);
  for (int i = 0; scene->solution && i < count; i++)
    stamps[i].solution = scene->solution[first + i];
  if (show & MW_SHOW_THIN_WALLS && !(show & MW_SHOW_TEXT))
    add_thin_walls (map, first, count, stamps);
  if (show & MW_SHOW_THIN_WALLS && scene->solution && mw_scene_fills_solution (scene))
    add_filled_corners (scene, first, count, stamps);
  if (show & MW_SHOW_NUMBER_STAMPS)
    add_room_numbers (scene, first, count, stamps);
  for (int i = 0; show & MW_SHOW_GRID && i < count; i++)
    stamps[i].grid = mw_map_is_open (map, first + i);
  if (show & (MW_SHOW_MARKERS | MW_SHOW_TEXT)) {
    if (!mw_emblem_replaces_marker (&scene->pictures[0]))
      add_marker (map, stamps, count, map->start - first, MW_SYMBOL_START);
    if (!mw_emblem_replaces_marker (&scene->pictures[1]))
      add_marker (map, stamps, count, map->goal - first, MW_SYMBOL_GOAL);
  }
  if (show & MW_SHOW_INKED)
    mw_inked_read (scene, first, count, stamps);
  for (int i = 0; show & MW_SHOW_TEXT && i < count; i++)
    stamps[i].letter = mw_map_has_blind_stairs (map, first + i) ? MW_LAST_GOAL_GLYPH
                       : stamps[i].symbol                       ? mw_glyph_at (map, first + i)
                       : stamps[i].solution && mw_map_style (map)->solution
                         ? mw_map_style (map)->solution
                         : mw_glyph_of_tile (map->style, map->tiles[first + i]);
  for (int i = 0; map->shaped && !(show & MW_SHOW_INKED) && i < count; i++)
    if (map->tiles[first + i] == MW_TILE_OUTSIDE)
      stamps[i] = (MwStamp){ .shade = stamps[i].shade };
}

guint
mw_stamp_hash (const void *key)
{
  return (*(const guint64 *) key * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)) >> 32;
}

MwColour
mw_stamp_colour (const MwScene *scene, MwStamp stamp)
{
  if (stamp.symbol)
    return mw_symbol_colour (stamp.symbol, &scene->look.theme);
  if (stamp.inked > MW_INKED_AS_FLOOR)
    return mw_theme_pen (&scene->look.theme);
  if (stamp.filled && stamp.solution == 15) /* a wall within a picture, which it would darken */
    return mw_colour_mix (scene->look.theme.inks[MW_INK_SOLUTION], scene->palette[stamp.shade], 30);
  return stamp.solution && !stamp.filled ? scene->look.theme.inks[MW_INK_SOLUTION]
                                         : scene->palette[stamp.shade];
}

/* Bars from the centre to the linked sides, a whole number of pixels wide so that they are crisp.
 */
static void
add_bars (cairo_t *cr, guint links, double width, int scale)
{
  double inset = MIN (round (scale * (1 - width) / 2), (scale - 1) >> 1) / scale,
         bar = 1 - 2 * inset;
  double top = links & 1 << MW_NORTH ? 0 : inset, bottom = links & 1 << MW_SOUTH ? 1 : 1 - inset;
  double left = links & 1 << MW_WEST ? 0 : inset, right = links & 1 << MW_EAST ? 1 : 1 - inset;
  cairo_rectangle (cr, inset, top, bar, bottom - top);
  cairo_rectangle (cr, left, inset, right - left, bar);
}

/* Lines to the walls and doors beside it. A mass of wall stays solid, and walls that touch only at
 * a corner are joined there, or the gap would look like a way through. */
static void
draw_thin_wall (cairo_t *cr, const MwScene *scene, MwStamp stamp, int scale)
{
  double width = scene->look.thickness / 100.0;
  mw_colour_set_source (cr, scene->palette[stamp.shade], 1);
  add_bars (cr, stamp.walls | stamp.doors, width, scale);
  cairo_fill (cr);
  for (int way = 0; way < 4; way++) {
    int sides = (stamp.walls >> way & 1) + (stamp.walls >> (way + 1) % 4 & 1);
    double x = way < 2, y = way == 1 || way == 2;
    if (!(stamp.walls >> (4 + way) & 1) || sides == 1)
      continue;
    if (sides == 2) {
      cairo_rectangle (cr, x / 2, y / 2, 0.5, 0.5);
      cairo_fill (cr);
    } else {
      cairo_move_to (cr, 0.5, 0.5);
      cairo_line_to (cr, 2 * x - 0.5, 2 * y - 0.5);
      cairo_set_line_width (cr, width);
      cairo_stroke (cr);
    }
  }
}

static void
draw_cut_corners (cairo_t *cr, const MwScene *scene, MwStamp stamp)
{
  for (int way = 0; way < 4; way++) {
    double x = way < 2, y = way == 1 || way == 2;
    if (stamp.walls >> way & 1) {
      cairo_move_to (cr, 0.5, 2 * y - 0.5);
      cairo_line_to (cr, 2 * x - 0.5, 0.5);
    }
  }
  mw_colour_set_source (cr, scene->palette[MW_TILE_WALL], 1);
  cairo_set_line_width (cr, scene->look.thickness / 100.0);
  cairo_stroke (cr);
}

static void
draw_grid (cairo_t *cr, const MwScene *scene, MwStamp stamp, int scale)
{
  double line = ceil (scale / 40.0) / scale;
  cairo_rectangle (cr, 0, 0, 1, line);
  cairo_rectangle (cr, 0, 0, line, 1);
  mw_colour_set_source (
    cr, mw_colour_mix (scene->palette[stamp.shade], mw_theme_pen (&scene->look.theme), 22), 1);
  cairo_fill (cr);
}

/* Small tiles need all four for a number that can be read. */
static void
draw_number (cairo_t *cr, const MwScene *scene, MwStamp stamp, int scale)
{
  double size = CLAMP (22.0 / scale, stamp.inked ? 1.3 : 1, 1.75);
  cairo_save (cr);
  cairo_translate (cr, !(stamp.quarter & 1) - size / 2, !(stamp.quarter & 2) - size / 2);
  cairo_scale (cr, size, size);
  mw_look_draw_number (cr, &scene->look, stamp.number);
  cairo_restore (cr);
}

/* Characters stand on the path's colour, as on paper; an overlay's tint stays behind them. */
static void
draw_letter (cairo_t *cr, const MwScene *scene, MwStamp stamp)
{
  const MwColour *inks = scene->look.theme.inks;
  bool tinted = stamp.shade >= MW_TILE_LIMIT;
  bool kind = scene->look.show & MW_SHOW_WALL_KINDS && !tinted && !mw_tile_is_open (stamp.shade);
  mw_colour_set_source (cr, tinted ? scene->palette[stamp.shade] : inks[MW_INK_PATH], 1);
  cairo_fill (cr);
  mw_colour_set_source (cr,
                        stamp.symbol || stamp.solution || kind ? mw_stamp_colour (scene, stamp)
                                                               : mw_theme_pen (&scene->look.theme),
                        1);
  /* Widened toward the square tile, so that a row of dashes reads as a wall. */
  double stretch = stamp.letter == '-' ? 2.2 : 1.3;
  cairo_save (cr);
  cairo_transform (cr, &(cairo_matrix_t){ .xx = stretch, .yy = 1, .x0 = (1 - stretch) / 2 });
  mw_symbol_draw_text (cr, (char[]){ (char) stamp.letter, '\0' }, 1.1);
  cairo_restore (cr);
}

void
mw_look_draw_symbol (cairo_t *cr, const MwLook *look, MwStamp stamp)
{
  if (!stamp.symbol
      || (look->show & MW_SHOW_INKED && mw_inked_draw_symbol (cr, stamp, &look->theme)))
    return;
  cairo_save (cr);
  if (stamp.turned)
    cairo_transform (cr, &(cairo_matrix_t){ .yx = 1, .xy = 1 });
  mw_symbol_draw (cr, stamp.symbol, &look->theme);
  cairo_restore (cr);
}

void
mw_look_draw_number (cairo_t *cr, const MwLook *look, int number)
{
  (look->show & MW_SHOW_INKED ? mw_inked_draw_number : mw_symbol_draw_number) (cr, number,
                                                                               &look->theme);
}

static void
draw_inked (cairo_t *cr, const MwScene *scene, MwStamp stamp, int scale)
{
  for (MwInkedLayer layer = MW_INKED_HATCH; layer <= MW_INKED_FLOOR; layer++)
    if ((stamp.inked == MW_INKED_AS_ROCK) == (layer != MW_INKED_FLOOR))
      mw_inked_draw (cr, scene, layer, &stamp, 1, 1.0 / scale);
}

void
mw_stamp_draw (cairo_t *cr, const MwScene *scene, MwStamp stamp, int scale)
{
  const MwTheme *theme = &scene->look.theme;
  cairo_rectangle (cr, 0, 0, 1, 1);
  if (stamp.letter && !stamp.inked && scale >= MW_LEAST_SHAPED_SCALE) {
    draw_letter (cr, scene, stamp);
    return;
  }
  bool flat = scale < MW_LEAST_SHAPED_SCALE;
  mw_colour_set_source (cr,
                        flat ? mw_stamp_colour (scene, stamp)
                             : scene->palette[stamp.thin ? MW_TILE_PATH : stamp.shade],
                        1);
  cairo_fill (cr);
  if (flat)
    return;

  MW_EACH_SIDE (corner, stamp.filled ? stamp.solution : 0)
    cairo_rectangle (cr, corner & 1 ? 0.5 : 0, corner & 2 ? 0.5 : 0, 0.5, 0.5);
  mw_colour_set_source (cr, theme->inks[MW_INK_SOLUTION], 1);
  cairo_fill (cr);
  if (stamp.inked)
    draw_inked (cr, scene, stamp, scale);
  else if (stamp.thin)
    draw_thin_wall (cr, scene, stamp, scale);
  else if (stamp.walls)
    draw_cut_corners (cr, scene, stamp);
  if (stamp.grid && !stamp.inked)
    draw_grid (cr, scene, stamp, scale);
  if (stamp.solution && !stamp.filled) {
    add_bars (cr, stamp.solution, 0.5, scale);
    mw_colour_set_source (cr, theme->inks[MW_INK_SOLUTION], 1);
    cairo_fill (cr);
  }
  if (stamp.number)
    draw_number (cr, scene, stamp, scale);
  mw_look_draw_symbol (cr, &scene->look, stamp);
}

cairo_surface_t *
mw_stamp_render (const MwScene *scene, MwStamp stamp, int scale, cairo_antialias_t antialias)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, scale, scale);
  cairo_t *cr = cairo_create (image);
  cairo_set_antialias (cr, antialias);
  cairo_scale (cr, scale, scale);
  mw_stamp_draw (cr, scene, stamp, scale);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return image;
}
