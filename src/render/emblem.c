#include "render/emblem.h"

#include "render/page.h"
#include "render/pen.h"

#include <math.h>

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
  /* Some, such as the chipmunk, are in colour only if U+FE0F asks for it. */
  bool bare = g_utf8_strlen (emoji, -1) == 1 && !g_str_is_ascii (emoji);
  g_autofree char *text = g_strconcat (emoji, bare ? "\uFE0F" : "", NULL);
  pango_layout_set_text (layout, text, -1);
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
    mw_colour_set_source (cr, theme ? mw_theme_pen (theme) : 0, 1);
    cairo_set_fill_rule (cr, CAIRO_FILL_RULE_WINDING);
    cairo_append_path (cr, emblem->outline);
    mw_pen_fill (cr);
  } else {
    cairo_surface_t *image = mw_emblem_image (emblem);
    if (paper)
      image = flatten (image, theme ? theme->inks[MW_INK_PATH] : 0xffffff);
    cairo_scale (cr, 1.0 / SIDE, 1.0 / SIDE);
    cairo_set_source_surface (cr, image, -SIDE / 2.0, -SIDE / 2.0);
    cairo_surface_destroy (image);
    cairo_paint (cr);
  }
  cairo_restore (cr);
}

/* Finds the largest square about a point that no wall enters. */
typedef struct {
  const MwDrawing *drawing;
  MwMapPoint at;
  double half;  /* of its side */
  bool outside; /* it must keep off the floor too */
} Room;

static double
distance (MwMapPoint a, MwMapPoint b)
{
  return MAX (fabs (a.x - b.x), fabs (a.y - b.y));
}

static void
avoid_edge (void *data, const MwEdge *edge)
{
  enum { PIECES = 12 };
  Room *room = data;
  const MwDrawing *drawing = room->drawing;
  double width = mw_edge_is_outline (drawing, edge) ? drawing->outline : drawing->wall;
  for (int i = 0; (edge->wall || room->outside) && i <= PIECES; i++)
    room->half =
      MIN (room->half,
           distance (room->at, mw_side_point (&edge->line, (double) i / PIECES)) - width / 2);
}

static void
avoid_place (void *data, MwPos place)
{
  Room *room = data;
  (room->outside ? mw_drawing_trace_plot : mw_drawing_trace_floor) (room->drawing, place,
                                                                    avoid_edge, room);
}

/* Its side, which is at most @wanted. */
static double
find_room (const MwDrawing *drawing, MwMapPoint at, double wanted, bool outside)
{
  Room room = { drawing, at, wanted / 2, outside };
  double reach = wanted / 2 + 1;
  mw_drawing_visit (drawing, (MwMeshArea){ at.x - reach, at.y - reach, at.x + reach, at.y + reach },
                    avoid_place, &room);
  return 2 * room.half;
}

MwEmblemSpot
mw_emblem_on_place (const MwEmblem *emblem, const MwDrawing *drawing, bool thin, MwPos place)
{
  const MwMap *map = drawing->map;
  MwMapPoint at = mw_drawing_centre (drawing, place);
  double widest = MAX (mw_map_pitch (map), 2 * mw_hub_radius (map, place));
  if (drawing->tiled && !thin)
    return (MwEmblemSpot){ emblem, at, 0.94, false };
  /* It stays within the map too, which an opening alone would not see to. */
  widest = MIN (widest, 2 * MIN (MIN (at.x, map->width - at.x), MIN (at.y, map->height - at.y)));
  /* It takes the place of the marker, so in a cramped cell it is still the square within that. */
  double least = MIN (0.66 * drawing->marker, widest);
  return (MwEmblemSpot){ emblem, at, MAX (0.94 * find_room (drawing, at, widest, false), least),
                         false };
}

/* It steps away from the opening until it is clear of the maze and of the @other. If that takes it
 * too far, as in the cleft of a heart, a smaller one is tried. */
static bool
stand_outside (const MwDrawing *drawing, MwEnd end, const MwEmblemSpot *other, MwEmblemSpot *spot)
{
  enum { A_SIDE = 6, MOST_TILES = 80, STEPS = 8, SIZES = 4 };
  const MwMap *map = drawing->map;
  double pitch = mw_map_pitch (map), side = MAX (map->width, map->height);
  for (int smaller = 0; smaller < SIZES; smaller++) {
    double size = MAX (MIN (side / A_SIDE, MOST_TILES) * pow (0.7, smaller), 1.5 * pitch);
    double padded = 1.05 * size + (drawing->tiled ? 1 : 0.3); /* a block reaches past its line */
    for (int step = 0; step <= STEPS; step++) {
      double out = size * (0.55 + 0.8 * step / STEPS) + 0.2;
      MwMapPoint at = { end.x + out * end.dx, end.y + out * end.dy };
      if ((!other->outside || distance (at, other->at) >= (padded + other->size) / 2)
          && find_room (drawing, at, padded, true) >= padded) {
        *spot = (MwEmblemSpot){ spot->emblem, at, size, true };
        return true;
      }
    }
  }
  return false;
}

void
mw_emblems_place (const GQuark names[2], MwDrawing *drawing, bool thin, MwEmblemSpot spots[2])
{
  const MwMap *map = drawing->map;
  if ((!names[0] && !names[1]) || mw_map_is_level (map))
    return;
  MwFrame frame = mw_drawing_frame (drawing);
  MwMeshArea all = mw_drawing_whole (drawing);
  for (int end = 0; end < 2; end++) {
    MwPos place = end ? map->goal : map->start;
    MwEmblemSpot *spot = &spots[end];
    if (place == MW_NOWHERE || !(spot->emblem = mw_emblem_find (names[end])))
      continue;
    if (!mw_end_is_opening (frame.ends[end])
        || !stand_outside (drawing, frame.ends[end], &spots[!end], spot))
      *spot = mw_emblem_on_place (spot->emblem, drawing, thin, place);
    mw_area_take_in (&all, spot->at.x - spot->size / 2, spot->at.y - spot->size / 2);
    mw_area_take_in (&all, spot->at.x + spot->size / 2, spot->at.y + spot->size / 2);
  }
  drawing->margins = (MwMeshArea){ ceil (-all.left), ceil (-all.top), ceil (all.right - map->width),
                                   ceil (all.bottom - map->height) };
}
