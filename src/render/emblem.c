#include "render/emblem.h"

#include "render/page.h"

enum { SIDE = MW_EMBLEM_PIXELS, STRIDE = 4 * SIDE };

/* Each user has a surface of its own, because cairo notes things on a source as it draws. */
cairo_surface_t *
mw_emblem_image (const MwEmblem *emblem)
{
  return cairo_image_surface_create_for_data (emblem->pixels, CAIRO_FORMAT_ARGB32, SIDE, SIDE,
                                              STRIDE);
}

static cairo_status_t
read_png (void *stream, unsigned char *into, unsigned count)
{
  return g_input_stream_read (stream, into, count, NULL, NULL) == count ? CAIRO_STATUS_SUCCESS
                                                                        : CAIRO_STATUS_READ_ERROR;
}

/* The size is checked first, since cairo allocates whatever the file claims. */
static bool
paint_png (cairo_t *cr, const char *base64)
{
  struct {
    char head[16];
    guint32 width, height;
  } claim;
  gsize size;
  g_autofree guint8 *data = g_base64_decode (base64, &size);
  if (size < sizeof claim)
    return false;
  memcpy (&claim, data, sizeof claim);
  double width = GUINT32_FROM_BE (claim.width), height = GUINT32_FROM_BE (claim.height);
  if (MAX (width, height) > SIDE)
    return false;
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (data, (gssize) size, NULL);
  cairo_surface_t *image = cairo_image_surface_create_from_png_stream (read_png, stream);
  cairo_set_source_surface (cr, image, (int) ((SIDE - width) / 2), (int) ((SIDE - height) / 2));
  cairo_paint (cr);
  cairo_surface_destroy (image);
  return !cairo_status (cr);
}

/* Moves to where the ink of @layout fills a square of @side about the origin. */
static bool
fit_ink (cairo_t *cr, PangoLayout *layout, double side)
{
  PangoRectangle ink;
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  if (pango_layout_get_unknown_glyphs_count (layout) || ink.width <= 0 || ink.height <= 0)
    return false;
  double scale = side / MAX (ink.width, ink.height);
  cairo_scale (cr, scale, scale);
  cairo_move_to (cr, -ink.x - ink.width / 2.0, -ink.y - ink.height / 2.0);
  return true;
}

/* Paints @emoji and says so, if a font has it in colour. */
static bool
set_emoji (cairo_t *cr, const char *emoji, cairo_path_t **outline)
{
  g_autoptr (PangoLayout) layout = mw_page_layout (cr, MW_TEXT_TITLE, SIDE);
  pango_layout_set_text (layout, emoji, -1);
  cairo_translate (cr, SIDE / 2.0, SIDE / 2.0);
  cairo_save (cr);
  bool coloured = mw_page_is_coloured (layout) && fit_ink (cr, layout, SIDE);
  if (coloured)
    pango_cairo_show_layout (cr, layout);
  cairo_restore (cr);
  mw_page_use_line_art (layout);
  cairo_save (cr);
  bool lined = !mw_page_is_coloured (layout) && fit_ink (cr, layout, SIDE);
  if (lined)
    pango_cairo_layout_path (cr, layout);
  cairo_restore (cr);
  cairo_scale (cr, SIDE, SIDE);
  *outline = lined ? cairo_copy_path (cr) : NULL;
  return coloured;
}

static MwEmblem *
new_emblem (const char *name)
{
  MwEmblem *emblem = g_new0 (MwEmblem, 1);
  emblem->pixels = g_malloc0_n (SIDE, STRIDE);
  cairo_surface_t *image = mw_emblem_image (emblem);
  cairo_t *cr = cairo_create (image);
  bool painted = g_str_has_prefix (name, MW_EMBLEM_PNG)
                   ? paint_png (cr, name + strlen (MW_EMBLEM_PNG))
                   : set_emoji (cr, name, &emblem->outline);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  if (!painted)
    g_clear_pointer (&emblem->pixels, g_free);
  return emblem;
}

const MwEmblem *
mw_emblem_find (GQuark name)
{
  static GMutex lock;
  static GData *known;
  if (!name)
    return NULL;
  g_mutex_lock (&lock);
  MwEmblem *emblem = g_datalist_id_get_data (&known, name);
  if (!emblem)
    g_datalist_id_set_data (&known, name, emblem = new_emblem (g_quark_to_string (name)));
  g_mutex_unlock (&lock);
  return emblem->outline || emblem->pixels ? emblem : NULL;
}

/* On a ground of the paths' colour. Its mark lets a PDF hold it once, for all its pages. */
static cairo_surface_t *
flatten (cairo_surface_t *image, MwColour ground)
{
  cairo_surface_t *flat = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIDE, SIDE);
  cairo_t *cr = cairo_create (flat);
  mw_colour_set_source (cr, ground, 1);
  cairo_paint (cr);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  char *mark = g_compute_checksum_for_data (G_CHECKSUM_MD5, cairo_image_surface_get_data (flat),
                                            (gsize) SIDE * STRIDE);
  cairo_surface_set_mime_data (flat, CAIRO_MIME_TYPE_UNIQUE_ID, (guint8 *) mark, strlen (mark),
                               g_free, mark);
  return flat;
}

void
mw_emblem_draw (cairo_t *cr, const MwEmblem *emblem, const MwTheme *theme, bool paper, double x,
                double y, double size)
{
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, size, size);
  if (emblem->outline && (paper || !emblem->pixels)) {
    mw_colour_set_source (cr, mw_theme_pen (theme), 1);
    cairo_set_fill_rule (cr, CAIRO_FILL_RULE_WINDING);
    cairo_append_path (cr, emblem->outline);
  } else {
    cairo_surface_t *image = mw_emblem_image (emblem);
    if (paper)
      image = flatten (image, theme->inks[MW_INK_PATH]);
    cairo_rectangle (cr, -0.5, -0.5, 1, 1);
    cairo_scale (cr, 1.0 / SIDE, 1.0 / SIDE);
    cairo_set_source_surface (cr, image, -SIDE / 2.0, -SIDE / 2.0);
    cairo_pattern_set_extend (cairo_get_source (cr), paper ? CAIRO_EXTEND_PAD : CAIRO_EXTEND_NONE);
    cairo_surface_destroy (image);
  }
  cairo_fill (cr);
  cairo_restore (cr);
}
