#include "render/stamp.h"

#include "core/glyph.h"

#include <math.h>

/* A shortest path never runs beside itself, so its neighbours on it are where it goes on. */
static guint8
solution_links (const MwScene *scene, MwPos pos)
{
  guint8 links = 0;
  for (int way = 0; way < 4; way++)
    links |= scene->solution[pos + scene->map->step[way]] << way;
  return links;
}

static void
add_tile_symbols (const MwScene *scene, MwPos first, int count, MwStamp *stamps)
{
  const MwMap *map = scene->map;
  for (int i = 0; i < count; i++) {
    MwTile tile = map->tiles[first + i];
    if (tile < MW_TILE_DOOR_OPEN)
      continue;
    stamps[i].symbol = mw_symbol_of_tile (tile);
    if (!mw_tile_is_door (tile))
      continue;
    stamps[i].turned = tile != MW_TILE_DOOR_SECRET && mw_map_is_open (map, first + i - 1)
                       && mw_map_is_open (map, first + i + 1);
    if (stamps[i].shade == tile)
      stamps[i].shade = MW_TILE_PATH;
  }
  for (guint i = mw_map_things_from (map, first); i < map->things->len; i++) {
    const MwThing *thing = &g_array_index (map->things, MwThing, i);
    if (thing->pos >= first + count)
      break;
    stamps[thing->pos - first].symbol = mw_symbol_of_thing (thing->kind);
  }
}

/* Stairs show a start or goal that is on them. */
static void
add_marker (MwStamp *stamps, int count, int index, MwSymbol marker)
{
  if (index >= 0 && index < count && stamps[index].symbol == MW_SYMBOL_NONE)
    stamps[index].symbol = marker;
}

void
mw_stamps_read (const MwScene *scene, MwPos first, int count, MwStamp *stamps)
{
  const MwMap *map = scene->map;
  guint show = scene->look.show;
  for (int i = 0; i < count; i++)
    stamps[i] = (MwStamp){ .shade = scene->shades[first + i] };
  if (map->style != MW_STYLE_MAZE)
    add_tile_symbols (scene, first, count, stamps);
  for (int i = 0; scene->solution && i < count; i++)
    if (scene->solution[first + i])
      stamps[i].solution = solution_links (scene, first + i);
  if (show & (MW_SHOW_MARKERS | MW_SHOW_TEXT)) {
    add_marker (stamps, count, map->start - first, MW_SYMBOL_START);
    add_marker (stamps, count, map->goal - first, MW_SYMBOL_GOAL);
  }
  for (int i = 0; show & MW_SHOW_TEXT && i < count; i++)
    stamps[i].letter = stamps[i].symbol ? mw_glyph_at (map, first + i)
                       : stamps[i].solution && map->style != MW_STYLE_ROGUE
                         ? 'o'
                         : mw_glyph_of_tile (map->style, map->tiles[first + i]);
}

MwColour
mw_stamp_colour (const MwScene *scene, MwStamp stamp)
{
  if (stamp.symbol)
    return mw_symbol_colour (stamp.symbol, &scene->look.theme);
  return stamp.solution ? scene->look.theme.inks[MW_INK_SOLUTION] : scene->palette[stamp.shade];
}

/* Bars from the centre to the linked sides, a whole number of pixels wide so that they are crisp.
 */
static void
add_bars (cairo_t *cr, guint links, double width, int scale)
{
  double inset = round (scale * (1 - width) / 2) / scale, bar = 1 - 2 * inset;
  double top = links & 1 << MW_NORTH ? 0 : inset, bottom = links & 1 << MW_SOUTH ? 1 : 1 - inset;
  double left = links & 1 << MW_WEST ? 0 : inset, right = links & 1 << MW_EAST ? 1 : 1 - inset;
  cairo_rectangle (cr, inset, top, bar, bottom - top);
  cairo_rectangle (cr, left, inset, right - left, bar);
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
  mw_colour_set_source (
    cr, stamp.symbol || stamp.solution || kind ? mw_stamp_colour (scene, stamp) : inks[MW_INK_WALL],
    1);
  /* Widened toward the square tile, so that a row of dashes reads as a wall. */
  double stretch = stamp.letter == '-' ? 2.2 : 1.3;
  cairo_save (cr);
  cairo_transform (cr, &(cairo_matrix_t){ .xx = stretch, .yy = 1, .x0 = (1 - stretch) / 2 });
  mw_symbol_draw_text (cr, (char[]){ (char) stamp.letter, '\0' }, 1.1);
  cairo_restore (cr);
}

void
mw_stamp_draw (cairo_t *cr, const MwScene *scene, MwStamp stamp, int scale)
{
  const MwTheme *theme = &scene->look.theme;
  cairo_rectangle (cr, 0, 0, 1, 1);
  if (stamp.letter && scale >= MW_LEAST_SHAPED_SCALE) {
    draw_letter (cr, scene, stamp);
    return;
  }
  bool flat = scale < MW_LEAST_SHAPED_SCALE;
  mw_colour_set_source (cr, flat ? mw_stamp_colour (scene, stamp) : scene->palette[stamp.shade], 1);
  cairo_fill (cr);
  if (flat)
    return;

  if (stamp.solution) {
    add_bars (cr, stamp.solution, 0.5, scale);
    mw_colour_set_source (cr, theme->inks[MW_INK_SOLUTION], 1);
    cairo_fill (cr);
  }
  cairo_save (cr);
  if (stamp.turned)
    cairo_transform (cr, &(cairo_matrix_t){ .yx = 1, .xy = 1 });
  mw_symbol_draw (cr, stamp.symbol, theme);
  cairo_restore (cr);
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
