/* What the SVG file shares with the web page. */
#pragma once

#include "formats/print/svg-path.h"

/* The start and the goal, with their pictures, on the @cr of a pen that writes to @text. Unless
 * @coloured, a picture is line art if it can be, since a drawing may well be printed. */
void mw_svg_add_ends (cairo_t *cr, GString *text, const MwScene *scene, int scale, bool coloured);
