/* A mask from words. The letters stand well apart, because a maze has few cells to a letter, and
 * two that touched would read as one.
 */
#include "core/words.h"
#include "formats/mask/read.h"

#include <math.h>
#include <pango/pangocairo.h>

enum {
  EM = 128,            /* pixels, unless the text would then be too large for a mask */
  LETTER_GAP = EM / 7, /* added to the font's own */
};

static bool
has_family (const char *name)
{
  g_autofree PangoFontFamily **families = NULL;
  int count;
  pango_font_map_list_families (pango_cairo_font_map_get_default (), &families, &count);
  for (int i = 0; name && i < count; i++)
    if (g_ascii_strcasecmp (pango_font_family_get_name (families[i]), name) == 0)
      return true;
  return false;
}

/* The whole name is tried as a family first, since Pango takes the "Roman" of "Times New Roman"
 * for a style. A font is heavy unless its name gives a weight. */
static bool
set_font (PangoLayout *layout, const char *name, GError **error)
{
  bool whole = !name || has_family (name);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (whole ? "" : name);
  if (whole) {
    pango_font_description_set_family (font, name ? name : "Sans");
  } else if (!has_family (pango_font_description_get_family (font))) {
    g_autofree char *shown = mw_excerpt (name);
    return mw_fail (error, MW_ERROR_USAGE,
                    _ ("This computer has no font called “%s”. Try Sans, Serif or Monospace."),
                    shown);
  }
  if (pango_font_description_get_weight (font) == PANGO_WEIGHT_NORMAL)
    pango_font_description_set_weight (font, PANGO_WEIGHT_HEAVY);
  pango_font_description_set_absolute_size (font, EM * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  return true;
}

static bool
set_text (PangoLayout *layout, const char *text, GError **error)
{
  if (!g_utf8_validate (text, -1, NULL))
    return mw_fail (error, MW_ERROR_USAGE, _ ("The text is not valid UTF-8."));
  if (g_utf8_strlen (text, -1) > MW_MOST_MASK_LETTERS)
    return mw_fail (error, MW_ERROR_USAGE, _ ("A text may have at most %d characters."),
                    MW_MOST_MASK_LETTERS);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  pango_attr_list_insert (attributes, pango_attr_letter_spacing_new (LETTER_GAP * PANGO_SCALE));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  pango_layout_set_text (layout, text, -1);
  return pango_layout_get_unknown_glyphs_count (layout) == 0
         || mw_fail (error, MW_ERROR_USAGE,
                     _ ("The text has a character that no font on this computer can draw."));
}

/* NULL if nothing shows. */
static MwMask *
draw (PangoLayout *layout)
{
  PangoRectangle ink;
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  if (ink.width < 1 || ink.height < 1)
    return NULL;
  double scale = MIN (1, (MW_MOST_MASK_SIDE - 1.0) / MAX (ink.width, ink.height));
  g_autoptr (MwMask) mask =
    mw_mask_new ((int) ceil (ink.width * scale), (int) ceil (ink.height * scale));
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_A8, mask->width, mask->height);
  cairo_t *cr = cairo_create (image);
  cairo_scale (cr, scale, scale);
  cairo_move_to (cr, -ink.x, -ink.y);
  pango_cairo_show_layout (cr, layout);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  const guint8 *cover = cairo_image_surface_get_data (image);
  for (int y = 0; cover && y < mask->height; y++, cover += cairo_image_surface_get_stride (image))
    for (int x = 0; x < mask->width; x++)
      mask->pixels[y * mask->width + x] = cover[x] >= 128;
  cairo_surface_destroy (image);
  return mw_mask_crop (mask);
}

MwMask *
mw_mask_from_text (const char *text, const char *font, GError **error)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoLayout) layout = pango_layout_new (context);
  g_object_unref (context);
  if (!set_font (layout, font, error) || !set_text (layout, text, error))
    return NULL;
  MwMask *mask = draw (layout);
  if (!mask)
    mw_fail (error, MW_ERROR_USAGE, _ ("The text is blank. Type a word to make a maze of."));
  return mask;
}
