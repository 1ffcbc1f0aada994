#include "render/symbol.h"

#include "render/pen.h"

static const struct {
  const char *label;
  MwInk ink;
} symbols[MW_RELEASE_1_SYMBOLS] = {
  [MW_SYMBOL_START] = { N_ ("Start"), MW_INK_START },
  [MW_SYMBOL_GOAL] = { N_ ("Goal"), MW_INK_GOAL },
  [MW_SYMBOL_FARTHEST] = { N_ ("Farthest"), MW_INK_FARTHEST },
  [MW_SYMBOL_PLAYER] = { N_ ("You"), MW_INK_PLAYER },
  [MW_SYMBOL_DOOR_OPEN] = { N_ ("Open door"), MW_INK_DOOR },
  [MW_SYMBOL_DOOR_BROKEN] = { N_ ("Broken door"), MW_INK_DOOR },
  [MW_SYMBOL_DOOR_CLOSED] = { N_ ("Door"), MW_INK_DOOR },
  [MW_SYMBOL_DOOR_LOCKED] = { N_ ("Locked door"), MW_INK_DOOR },
  [MW_SYMBOL_DOOR_JAMMED] = { N_ ("Jammed door"), MW_INK_DOOR },
  [MW_SYMBOL_DOOR_SECRET] = { N_ ("Secret door"), MW_INK_FARTHEST },
  [MW_SYMBOL_STAIRS_UP] = { N_ ("Stairs up"), MW_INK_START },
  [MW_SYMBOL_STAIRS_DOWN] = { N_ ("Stairs down"), MW_INK_GOAL },
  [MW_SYMBOL_TRAP] = { N_ ("Trap"), MW_INK_GOAL },
  [MW_SYMBOL_GOLD] = { N_ ("Gold"), MW_INK_SOLUTION },
  [MW_SYMBOL_ITEM] = { N_ ("Item"), MW_INK_PLAYER },
  [MW_SYMBOL_MONSTER] = { N_ ("Monster"), MW_INK_FARTHEST },
  [MW_SYMBOL_VEIN_TREASURE] = { N_ ("Treasure in a vein"), MW_INK_SOLUTION },
};

/* The lock whose gate or key @symbol is, or -1. */
static int
lock_of (MwSymbol symbol)
{
  return symbol < MW_SYMBOL_GATE ? -1 : (int) (symbol - MW_SYMBOL_GATE) % MW_LOCK_COUNT;
}

const char *
mw_symbol_label (MwSymbol symbol)
{
  int lock = lock_of (symbol);
  if (lock >= 0)
    return _ (symbol < MW_SYMBOL_KEY ? mw_tiles[mw_gate_tile (lock)].label
                                     : mw_locks[lock].key_label);
  return _ (symbols[symbol].label);
}

MwColour
mw_symbol_colour (MwSymbol symbol, const MwTheme *theme)
{
  int lock = lock_of (symbol);
  return lock >= 0 ? mw_locks[lock].colour : theme->inks[symbols[symbol].ink];
}

/* Corners in hundredths of the tile. */
static void
polygon (cairo_t *cr, const int *xy, size_t count)
{
  cairo_new_sub_path (cr);
  for (size_t i = 0; i < count; i += 2)
    cairo_line_to (cr, xy[i] / 100.0, xy[i + 1] / 100.0);
  cairo_close_path (cr);
}
#define POLYGON(cr, ...)                                                                           \
  polygon (cr, (const int[]){ __VA_ARGS__ }, G_N_ELEMENTS (((const int[]){ __VA_ARGS__ })))

static void
circle (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
}

static void
cross (cairo_t *cr, double inset)
{
  cairo_move_to (cr, inset, inset);
  cairo_line_to (cr, 1 - inset, 1 - inset);
  cairo_move_to (cr, 1 - inset, inset);
  cairo_line_to (cr, inset, 1 - inset);
}

void
mw_symbol_marker_path (cairo_t *cr, MwSymbol marker)
{
  if (marker == MW_SYMBOL_START)
    cairo_rectangle (cr, 0.1, 0.1, 0.8, 0.8);
  else if (marker == MW_SYMBOL_GOAL)
    POLYGON (cr, 50, 0, 100, 50, 50, 100, 0, 50);
  else if (marker == MW_SYMBOL_FARTHEST)
    POLYGON (cr, 50, 2, 98, 88, 2, 88);
  else
    circle (cr, 0.5, 0.5, 0.4);
}

static void
draw_door (cairo_t *cr, MwSymbol symbol, const MwTheme *theme)
{
  if (symbol == MW_SYMBOL_DOOR_OPEN) {
    cairo_rectangle (cr, 0, 0.25, 0.22, 0.5);
    cairo_rectangle (cr, 0.78, 0.25, 0.22, 0.5);
  } else if (symbol == MW_SYMBOL_DOOR_BROKEN) {
    POLYGON (cr, 0, 25, 42, 25, 22, 50, 34, 75, 0, 75);
    POLYGON (cr, 100, 25, 72, 25, 82, 50, 58, 75, 100, 75);
  } else if (symbol == MW_SYMBOL_DOOR_SECRET) {
    cairo_rectangle (cr, 0, 0, 1, 1);
  } else {
    cairo_rectangle (cr, 0, 0.2, 1, 0.6);
  }
  mw_pen_fill (cr);

  mw_colour_set_source (cr, mw_colour_against (mw_symbol_colour (symbol, theme)), 1);
  cairo_set_line_width (cr, 0.1);
  if (symbol == MW_SYMBOL_DOOR_LOCKED) {
    circle (cr, 0.5, 0.5, 0.17);
    mw_pen_fill (cr);
  } else if (symbol == MW_SYMBOL_DOOR_JAMMED) {
    cross (cr, 0.31);
    mw_pen_stroke (cr);
  } else if (symbol == MW_SYMBOL_DOOR_SECRET) {
    mw_symbol_draw_text (cr, "S", 0.95);
  }
}

static void
draw_thing (cairo_t *cr, MwSymbol symbol, const MwTheme *theme)
{
  cairo_set_line_width (cr, 0.16);
  switch (symbol) {
  case MW_SYMBOL_STAIRS_UP:
    POLYGON (cr, 8, 92, 8, 64, 36, 64, 36, 36, 64, 36, 64, 8, 92, 8, 92, 92);
    break;
  case MW_SYMBOL_STAIRS_DOWN:
    POLYGON (cr, 92, 92, 92, 64, 64, 64, 64, 36, 36, 36, 36, 8, 8, 8, 8, 92);
    break;
  case MW_SYMBOL_TRAP:
    cross (cr, 0.22);
    mw_pen_stroke (cr);
    break;
  case MW_SYMBOL_GOLD:
    circle (cr, 0.5, 0.5, 0.29);
    mw_pen_paint (cr, true, false);
    mw_colour_set_source (cr, theme->inks[MW_INK_DOOR], 1);
    cairo_set_line_width (cr, 0.09);
    mw_pen_stroke (cr);
    break;
  case MW_SYMBOL_ITEM: /* a flask */
    POLYGON (cr, 36, 12, 64, 12, 60, 42, 84, 86, 16, 86, 40, 42);
    break;
  case MW_SYMBOL_MONSTER: /* a horned head, with holes for eyes */
    POLYGON (cr, 12, 8, 34, 26, 66, 26, 88, 8, 88, 62, 66, 90, 34, 90, 12, 62);
    POLYGON (cr, 25, 42, 44, 52, 42, 62, 27, 60);
    POLYGON (cr, 75, 42, 56, 52, 58, 62, 73, 60);
    cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
    break;
  default: /* a glint */
    POLYGON (cr, 50, 12, 60, 40, 88, 50, 60, 60, 50, 88, 40, 60, 12, 50, 40, 40);
  }
  mw_pen_fill (cr);
}

void
mw_symbol_emblem_path (cairo_t *cr, int lock, double x, double y, double size)
{
  cairo_save (cr);
  cairo_translate (cr, x - size / 2, y - size / 2);
  cairo_scale (cr, size, size);
  if (lock == 0)
    POLYGON (cr, 50, 0, 102, 90, -2, 90);
  else if (lock == 1)
    POLYGON (cr, 10, 10, 90, 10, 90, 90, 10, 90);
  else if (lock == 2)
    circle (cr, 0.5, 0.5, 0.47);
  else if (lock == 3)
    POLYGON (cr, 50, -4, 104, 50, 50, 104, -4, 50);
  else if (lock == 4)
    POLYGON (cr, 50, -6, 66, 30, 106, 34, 76, 61, 85, 100, 50, 80, 15, 100, 24, 61, -6, 34, 34, 30);
  else
    POLYGON (cr, 32, 0, 68, 0, 68, 32, 100, 32, 100, 68, 68, 68, 68, 100, 32, 100, 32, 68, 0, 68, 0,
             32, 32, 32);
  cairo_restore (cr);
}

static void
draw_gate (cairo_t *cr, int lock)
{
  cairo_rectangle (cr, 0, 0, 1, 1);
  mw_pen_fill (cr);
  mw_colour_set_source (cr, mw_colour_against (mw_locks[lock].colour), 1);
  mw_symbol_emblem_path (cr, lock, 0.5, 0.5, 0.6);
  mw_pen_fill (cr);
}

/* Its bow is the lock's emblem, with a hole. An outline sets it off from floor of any colour. */
static void
draw_key (cairo_t *cr, int lock, const MwTheme *theme)
{
  mw_symbol_emblem_path (cr, lock, 0.5, 0.33, 0.56);
  POLYGON (cr, 41, 46, 59, 46, 59, 67, 82, 67, 82, 78, 68, 78, 68, 85, 82, 85, 82, 96, 41, 96);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 0.07);
  mw_colour_set_source (cr, mw_theme_pen (theme), 1);
  mw_pen_paint (cr, false, true);
  mw_colour_set_source (cr, mw_locks[lock].colour, 1);
  mw_pen_fill (cr);
  circle (cr, 0.5, lock == 0 ? 0.38 : 0.33, 0.09);
  mw_colour_set_source (cr, 0xffffff, 1);
  mw_pen_fill (cr);
}

void
mw_symbol_draw (cairo_t *cr, MwSymbol symbol, const MwTheme *theme)
{
  if (symbol == MW_SYMBOL_NONE)
    return;
  cairo_save (cr);
  mw_colour_set_source (cr, mw_symbol_colour (symbol, theme), 1);
  if (symbol <= MW_SYMBOL_PLAYER) {
    mw_symbol_marker_path (cr, symbol);
    mw_pen_fill (cr);
  } else if (symbol <= MW_SYMBOL_DOOR_SECRET) {
    draw_door (cr, symbol, theme);
  } else if (symbol >= MW_SYMBOL_KEY) {
    draw_key (cr, lock_of (symbol), theme);
  } else if (symbol >= MW_SYMBOL_GATE) {
    draw_gate (cr, lock_of (symbol));
  } else {
    draw_thing (cr, symbol, theme);
  }
  cairo_restore (cr);
}

void
mw_symbol_text_path (cairo_t *cr, const char *text, const char *family, double size)
{
  /* Outlines at a large size, scaled down: hinting would snap a font one unit high to nothing. */
  enum { EM = 100 };
  cairo_text_extents_t extents, capital;
  cairo_save (cr);
  cairo_translate (cr, 0.5, 0.5);
  size = MIN (size, 1.55 / (double) strlen (text));
  cairo_scale (cr, size / EM, size / EM);
  cairo_font_options_t *options = cairo_font_options_create ();
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_set_font_options (cr, options);
  cairo_font_options_destroy (options);
  cairo_select_font_face (cr, family, CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
  cairo_set_font_size (cr, EM);
  cairo_text_extents (cr, "S", &capital);
  cairo_text_extents (cr, text, &extents);
  cairo_move_to (cr, -extents.x_advance / 2, capital.height / 2);
  cairo_text_path (cr, text);
  cairo_restore (cr);
}

void
mw_symbol_draw_text (cairo_t *cr, const char *text, double size)
{
  mw_symbol_text_path (cr, text, "monospace", size);
  mw_pen_fill (cr);
}

void
mw_symbol_draw_number (cairo_t *cr, int number, const MwTheme *theme)
{
  char text[12];
  g_snprintf (text, sizeof text, "%d", number);
  cairo_new_path (cr);
  circle (cr, 0.5, 0.5, 0.53);
  mw_colour_set_source (cr, mw_theme_pen (theme), 1);
  mw_pen_paint (cr, true, false);
  mw_colour_set_source (cr, theme->inks[MW_INK_PATH], 1);
  cairo_set_line_width (cr, 0.07);
  mw_pen_stroke (cr);
  mw_symbol_draw_text (cr, text, 0.72);
}
