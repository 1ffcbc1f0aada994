#include "views/game/pieces.h"

#include "render/scene.h"
#include "render/symbol.h"

static void
fill_in (cairo_t *cr, MwColour colour)
{
  mw_colour_set_source (cr, colour, 1);
  cairo_fill (cr);
}

static void
draw_disc (cairo_t *cr, double radius, MwColour colour)
{
  cairo_arc (cr, 0.5, 0.5, radius, 0, 2 * G_PI);
  fill_in (cr, colour);
}

static void
draw_line (cairo_t *cr, double x, double y, double to_x, double to_y, double width)
{
  cairo_move_to (cr, x, y);
  cairo_line_to (cr, to_x, to_y);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
draw_scroll (cairo_t *cr, MwColour colour)
{
  cairo_rectangle (cr, 0.24, 0.16, 0.52, 0.68);
  fill_in (cr, colour);
  draw_line (cr, 0.18, 0.18, 0.72, 0.18, 0.16);
  draw_line (cr, 0.28, 0.82, 0.82, 0.82, 0.16);
  mw_colour_set_source (cr, mw_colour_against (colour), 1);
  draw_line (cr, 0.38, 0.41, 0.62, 0.41, 0.07);
  draw_line (cr, 0.38, 0.59, 0.62, 0.59, 0.07);
}

static void
draw_sword (cairo_t *cr, MwColour colour)
{
  mw_colour_set_source (cr, colour, 1);
  draw_line (cr, 0.18, 0.82, 0.82, 0.18, 0.16);
  draw_line (cr, 0.2, 0.5, 0.5, 0.8, 0.12);
}

static void
draw_shield (cairo_t *cr, MwColour colour)
{
  cairo_move_to (cr, 0.5, 0.1);
  cairo_line_to (cr, 0.84, 0.22);
  cairo_curve_to (cr, 0.84, 0.6, 0.72, 0.8, 0.5, 0.92);
  cairo_curve_to (cr, 0.28, 0.8, 0.16, 0.6, 0.16, 0.22);
  fill_in (cr, colour);
}

static void
draw_amulet (cairo_t *cr, const MwColour *inks)
{
  draw_disc (cr, 0.5, inks[MW_INK_WALL]);
  draw_disc (cr, 0.44, inks[MW_INK_SOLUTION]);
  cairo_translate (cr, 0.2, 0.2);
  cairo_scale (cr, 0.6, 0.6);
  mw_symbol_marker_path (cr, MW_SYMBOL_GOAL);
  fill_in (cr, inks[MW_INK_GOAL]);
}

void
mw_piece_draw_object (cairo_t *cr, MwObject object, const MwTheme *theme)
{
  static const MwInk scroll_inks[] = { [MW_OBJECT_FIRE] = MW_INK_GOAL,
                                       [MW_OBJECT_BLINK] = MW_INK_FARTHEST,
                                       [MW_OBJECT_REVEAL] = MW_INK_START };
  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  if (object >= MW_OBJECT_FIRE && object <= MW_OBJECT_REVEAL)
    draw_scroll (cr, theme->inks[scroll_inks[object]]);
  else if (object == MW_OBJECT_WEAPON)
    draw_sword (cr, theme->inks[MW_INK_PLAYER]);
  else if (object == MW_OBJECT_ARMOUR)
    draw_shield (cr, theme->inks[MW_INK_PLAYER]);
  else if (object == MW_OBJECT_AMULET)
    draw_amulet (cr, theme->inks);
  else
    mw_symbol_draw (cr, mw_things[mw_object_kind (object)->thing].symbol, theme);
  cairo_restore (cr);
}

void
mw_piece_draw_monster (cairo_t *cr, const MwMonster *monster, const MwTheme *theme)
{
  MwColour colour = mw_symbol_colour (MW_SYMBOL_MONSTER, theme);
  draw_disc (cr, 0.49, colour);
  if (!monster->awake)
    draw_disc (cr, 0.41, theme->inks[MW_INK_PATH]);
  mw_colour_set_source (cr, monster->awake ? mw_colour_against (colour) : colour, 1);
  mw_symbol_draw_text (cr, (char[]){ monster->kind->letter, '\0' }, 0.8);
  if (monster->health == monster->kind->health)
    return;
  cairo_rectangle (cr, 0, 0.86, 1, 0.16);
  fill_in (cr, MW_FOG_COLOUR);
  cairo_rectangle (cr, 0, 0.86, (double) monster->health / monster->kind->health, 0.16);
  fill_in (cr, theme->inks[MW_INK_GOAL]);
}

void
mw_piece_draw_player (cairo_t *cr, double angle, const MwTheme *theme)
{
  draw_disc (cr, 0.52, theme->inks[MW_INK_PATH]);
  draw_disc (cr, 0.44, theme->inks[MW_INK_PLAYER]);
  cairo_save (cr);
  cairo_translate (cr, 0.5, 0.5);
  cairo_rotate (cr, angle);
  cairo_move_to (cr, 0, -0.3);
  cairo_line_to (cr, 0.22, 0.22);
  cairo_line_to (cr, 0, 0.1);
  cairo_line_to (cr, -0.22, 0.22);
  fill_in (cr, theme->inks[MW_INK_PATH]);
  cairo_restore (cr);
}
