#include "views/first-person/first-person.h"

#include <math.h>
#include <pango/pangocairo.h>

#define BRASS 0xd9b566
#define NORTH 0xff6a5a

/* One point of the rose, with a light and a dark side. */
static void
draw_point (cairo_t *cr, double angle, double length, MwColour colour)
{
  cairo_save (cr);
  cairo_rotate (cr, angle);
  for (int side = -1; side <= 1; side += 2) {
    cairo_move_to (cr, 0, 0);
    cairo_line_to (cr, side * length / 4.5, -length / 4.5);
    cairo_line_to (cr, 0, -length);
    mw_colour_set_source (cr, mw_colour_mix (colour, 0, side > 0 ? 35 : 0), 1);
    cairo_fill (cr);
  }
  cairo_restore (cr);
}

static void
draw_letter (cairo_t *cr, const char *letter, double angle, double radius, MwColour colour)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  PangoFontDescription *font = pango_font_description_from_string ("Sans Bold");
  pango_font_description_set_absolute_size (font, 0.34 * radius * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);
  pango_layout_set_text (layout, letter, -1);

  PangoRectangle ink;
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  cairo_move_to (cr, 0.69 * radius * sin (angle) - ink.x - ink.width / 2.0,
                 -0.69 * radius * cos (angle) - ink.y - ink.height / 2.0);
  mw_colour_set_source (cr, colour, 1);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

void
mw_compass_draw (cairo_t *cr, double x, double y, double radius, double angle)
{
  const char *letters[] = { C_ ("compass", "N"), C_ ("compass", "E"), C_ ("compass", "S"),
                            C_ ("compass", "W") };
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_new_path (cr);
  cairo_arc (cr, 0, 0, 0.97 * radius, 0, 2 * G_PI);
  mw_colour_set_source (cr, 0x0e1018, 0.8);
  cairo_fill_preserve (cr);
  mw_colour_set_source (cr, BRASS, 1);
  cairo_set_line_width (cr, 0.05 * radius);
  cairo_stroke (cr);

  for (int way = 0; way < 4; way++)
    draw_point (cr, (way + 0.5) * G_PI_2 - angle, 0.34 * radius, BRASS);
  for (int way = 0; way < 4; way++) {
    MwColour colour = way == MW_NORTH ? NORTH : 0xf2ead8;
    draw_point (cr, way * G_PI_2 - angle, 0.48 * radius, colour);
    draw_letter (cr, letters[way], way * G_PI_2 - angle, radius, colour);
  }
  cairo_restore (cr);
}
