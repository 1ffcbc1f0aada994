#include "views/game/exits.h"

#include "map/steer.h"

#include <math.h>

/* Of the arrows that lead to @side, one that serves it alone; and of those the nearest. While
 * aiming it is the farthest, since the two keys across the aim tell its exits apart best. */
static int
find_arrow (const unsigned taken[4], int side, double bearing, bool aiming)
{
  int best = MW_NORTH;
  double most = -G_MAXDOUBLE;
  for (int way = 0; way < 4; way++) {
    double near = cos (bearing - way * G_PI_2);
    double worth =
      (taken[way] >> side & 1) * 10 + (taken[way] == 1U << side) * 10 + (aiming ? -near : near);
    best = worth > most ? way : best;
    most = MAX (most, worth);
  }
  return best;
}

void
mw_exits_draw (cairo_t *cr, const MwMap *map, const MwView *view, const MwTheme *theme, MwPos cell,
               unsigned aim, double least)
{
  MwMapPoint centre = mw_view_place (view, map, cell);
  double size = MAX (mw_view_place_size (view, map) * 0.8, least * 1.15);
  unsigned taken[4];
  for (int way = 0; way < 4; way++)
    taken[way] = mw_steer (map, cell, aim, way);
  MW_EACH_SIDE (side, aim ? aim : mw_place_open_sides (map, cell)) {
    double bearing = mw_place_bearing (map, cell, (int) side);
    cairo_save (cr);
    cairo_translate (cr, centre.x + size * sin (bearing), centre.y - size * cos (bearing));
    cairo_rotate (cr, find_arrow (taken, (int) side, bearing, aim) * G_PI_2);
    cairo_scale (cr, size * (aim ? 1.25 : 1), size * (aim ? 1.25 : 1));
    cairo_move_to (cr, 0, -0.28);
    cairo_line_to (cr, 0.25, 0.2);
    cairo_line_to (cr, 0, 0.08);
    cairo_line_to (cr, -0.25, 0.2);
    cairo_close_path (cr);
    cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width (cr, 0.14);
    mw_colour_set_source (cr, theme->inks[MW_INK_PATH], 1);
    cairo_stroke_preserve (cr);
    mw_colour_set_source (cr, theme->inks[MW_INK_PLAYER], 1);
    cairo_fill (cr);
    cairo_restore (cr);
  }
}
