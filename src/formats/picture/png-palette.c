#include "formats/picture/png-palette.h"

static int
colour_distance (MwColour a, MwColour b)
{
  int distance = 0;
  for (int shift = 0; shift < 24; shift += 8)
    distance += ABS ((int) (a >> shift & 0xff) - (int) (b >> shift & 0xff));
  return distance;
}

guint8
mw_png_palette_nearest (const MwPngPalette *palette, MwColour colour)
{
  int nearest = 0, least = G_MAXINT;
  for (int i = palette->has_clear; i < palette->count && least > 0; i++) {
    int distance = colour_distance (colour, palette->colours[i]);
    if (distance < least) {
      least = distance;
      nearest = i;
    }
  }
  return nearest;
}

/* A colour within @tolerance of one already there shares its index, as does any that comes too
 * late. */
static guint8
index_of (MwPngPalette *palette, MwColour colour, int tolerance)
{
  guint8 nearest = mw_png_palette_nearest (palette, colour);
  if (palette->count == G_N_ELEMENTS (palette->colours)
      || (palette->count > palette->has_clear
          && colour_distance (colour, palette->colours[nearest]) <= tolerance))
    return nearest;
  palette->colours[palette->count] = colour;
  return palette->count++;
}

/* Mazes go without smooth edges, which keeps them to four colours and two bits a pixel. */
static guint8 *
index_stamp (MwPngPalette *palette, MwStamp stamp, GError **error)
{
  enum { EDGE_TOLERANCE = 24, INKED_TOLERANCE = 14 };
  int area = palette->scale * palette->scale;
  bool smooth = mw_map_has_symbols (palette->scene->map) || stamp.inked || stamp.letter;
  int tolerance = stamp.inked ? INKED_TOLERANCE : smooth ? EDGE_TOLERANCE : 0;
  guint8 *indices = mw_alloc_raw (area, 1, error);
  if (!indices)
    return NULL;
  cairo_surface_t *image = mw_stamp_render (palette->scene, stamp, palette->scale,
                                            smooth ? CAIRO_ANTIALIAS_GOOD : CAIRO_ANTIALIAS_NONE);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (image);
  for (int i = 0; i < area; i++)
    indices[i] = i > 0 && pixels[i] == pixels[i - 1]
                   ? indices[i - 1]
                   : index_of (palette, pixels[i] & 0xffffff, tolerance);
  cairo_surface_destroy (image);
  return indices;
}

/* Only wall and floor are tinted, and rooms as paths. A stronger colour would read as a marker. */
static void
index_tints (MwPngPalette *palette, MwSymbol marker, guint8 *tinted)
{
  const MwTheme *theme = &palette->scene->look.theme;
  for (int i = 0; i < (int) G_N_ELEMENTS (palette->colours); i++) {
    MwColour colour = palette->colours[i];
    colour = colour == theme->inks[MW_INK_ROOM] ? theme->inks[MW_INK_PATH] : colour;
    bool plain = i >= palette->has_clear && i < palette->count
                 && (colour == theme->inks[MW_INK_PATH]
                     || (colour == theme->inks[MW_INK_WALL] && !palette->ruled));
    colour = mw_colour_mix (colour, mw_symbol_colour (marker, theme),
                            palette->ruled ? 100 : MW_MARKER_TINT);
    tinted[i] = plain ? index_of (palette, colour, 0) : i;
  }
}

bool
mw_png_palette_init (MwPngPalette *palette, const MwScene *scene, int scale,
                     GCancellable *cancellable, GError **error)
{
  const MwMap *map = scene->map;
  *palette = (MwPngPalette){ .scene = scene,
                             .scale = scale,
                             .shapes = g_hash_table_new_full (mw_stamp_hash, g_int64_equal, g_free,
                                                              g_free) };
  g_autofree MwStamp *stamps = g_new (MwStamp, map->width);
  g_autoptr (GArray) shaped = g_array_new (FALSE, FALSE, sizeof (MwStamp));
  bool used[MW_SHADE_COUNT] = { false };
  for (int y = 0; y < map->height; y++) {
    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return false;
    mw_stamps_read (scene, mw_map_pos (map, 0, y), map->width, stamps);
    for (int x = 0; x < map->width; x++) {
      used[stamps[x].shade] = true;
      if (mw_stamp_is_shaped (stamps[x])
          && !g_hash_table_contains (palette->shapes, &stamps[x].key)) {
        g_hash_table_insert (palette->shapes, g_memdup2 (&stamps[x].key, sizeof stamps[x].key),
                             NULL);
        g_array_append_val (shaped, stamps[x]);
      }
    }
  }

  /* The flat colours go first, so that they are exact however many the edges need. Close shades
   * of the heat map share a colour, or they would leave the edges none. */
  enum { HEAT_TOLERANCE = 6 };
  if ((palette->has_clear = used[MW_TILE_OUTSIDE]))
    palette->colours[palette->count++] = 0xffffff;
  for (int shade = 0; shade < MW_SHADE_COUNT; shade++)
    if (used[shade] && shade != MW_TILE_OUTSIDE)
      palette->of_shade[shade] =
        index_of (palette, scene->palette[shade], shade >= MW_SHADE_HEAT ? HEAT_TOLERANCE : 0);
  for (guint i = 0; i < shaped->len; i++)
    index_of (palette, mw_stamp_colour (scene, g_array_index (shaped, MwStamp, i)), 0);
  /* Hatching is mostly edges, so the steps from paper and floor to pen come before all other edges.
   */
  for (int percent = 5; scene->look.show & MW_SHOW_INKED && percent < 100; percent += 5) {
    index_of (
      palette,
      mw_colour_mix (scene->palette[MW_TILE_PATH], mw_theme_pen (&scene->look.theme), percent), 0);
    index_of (
      palette,
      mw_colour_mix (scene->palette[MW_SHADE_PAPER], mw_theme_pen (&scene->look.theme), percent),
      0);
  }
  for (guint i = 0; i < shaped->len; i++) {
    MwStamp stamp = g_array_index (shaped, MwStamp, i);
    guint8 *indices = index_stamp (palette, stamp, error);
    if (!indices)
      return false;
    g_hash_table_insert (palette->shapes, g_memdup2 (&stamp.key, sizeof stamp.key), indices);
  }
  /* More than four colours would double the time to write a large picture. Marker colour
   * on a wall, among thin walls or nearer a tile's middle would be misread when the picture is
   * opened. */
  enum { RULED_SIDE = 4096 };
  palette->ruled = palette->count <= 4 && !(scene->look.show & MW_SHOW_THIN_WALLS)
                   && MAX (map->width, map->height) * scale > RULED_SIDE;
  for (int m = 0; m < 2; m++) {
    palette->markers[m] = mw_file_marker (scene, MW_SYMBOL_START + m, scale);
    if (palette->markers[m].tint > 0)
      index_tints (palette, MW_SYMBOL_START + m, palette->tinted[m]);
  }
  return true;
}

void
mw_png_palette_clear (MwPngPalette *palette)
{
  g_clear_pointer (&palette->shapes, g_hash_table_unref);
}

int
mw_png_palette_depth (const MwPngPalette *palette)
{
  return palette->count <= 2 ? 1 : palette->count <= 4 ? 2 : palette->count <= 16 ? 4 : 8;
}
