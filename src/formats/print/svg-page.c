#include "formats/print/svg-page.h"

#include "core/words.h"
#include "formats/io/text-sink.h"
#include "formats/print/vector-file.h"
#include "generate/design.h"

#include <math.h>

enum { NARROWEST_MM = 5, WIDEST_MM = 10000 };

bool
mw_svg_parse_size (const char *text, double *millimetres, GError **error)
{
  g_autofree char *plain = g_strstrip (g_ascii_strdown (text, -1)), *shown = mw_excerpt (text);
  char *unit;
  double number = g_ascii_strtod (plain, &unit);
  bool decimal = unit > plain && unit == plain + strspn (plain, "0123456789.");
  double factor = g_str_equal (g_strchug (unit), "mm") ? 1
                  : g_str_equal (unit, "cm")           ? 10
                  : g_str_equal (unit, "in")           ? 25.4
                                                       : 0;
  if (!decimal || factor == 0)
    return mw_fail (error, MW_ERROR_USAGE,
                    _ ("“%s” is no size. Give the width with its unit, such as 150mm, 15cm or "
                       "5.5in."),
                    shown);
  if (number * factor < NARROWEST_MM || number * factor > WIDEST_MM)
    return mw_fail (error, MW_ERROR_USAGE, _ ("The size must be %d to %'d mm, and “%s” is not."),
                    NARROWEST_MM, WIDEST_MM, shown);
  *millimetres = number * factor;
  return true;
}

static void
append_number (GString *text, const char *before, double number, const char *after)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  g_ascii_formatd (digits, sizeof digits, "%.12g", round (number * 1000) / 1000 + 0.0);
  g_string_append_printf (text, "%s%s%s", before, digits, after);
}

GString *
mw_svg_page_open (const MwMap *map, const MwExport *export, MwMeshArea view, int pixels)
{
  double width = view.right - view.left, height = view.bottom - view.top;
  double factor = export->real_width > 0 ? export->real_width / width : pixels;
  const char *unit = export->real_width > 0 ? "mm\"" : "px\"";
  GString *text = g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                                "<svg xmlns=\"http://www.w3.org/2000/svg\"");
  append_number (text, " width=\"", width * factor, unit);
  append_number (text, " height=\"", height * factor, unit);
  append_number (text, " viewBox=\"", view.left, "");
  append_number (text, " ", view.top, "");
  append_number (text, " ", width, "");
  append_number (text, " ", height, "\" version=\"1.1\">");
  g_autofree char *title = mw_plain_line (export->title);
  if (title)
    mw_append_markup (text, "\n<title>%s</title>", title);
  g_autofree char *design = map->hides_picture ? NULL : mw_map_design_text (map);
  if (design)
    mw_append_markup (text, "\n<desc>%s</desc>", design);
  return text;
}
