/* Draws the sprites of data/sprites.txt, which explains its own format. */
#include "core/data.h"
#include "render/symbol.h"
#include "views/first-person/texture.h"

#define OUTLINE 0x1a1216

static const char *const names[MW_SPRITE_KIND_COUNT] = {
  [MW_SPRITE_TRODDEN] = "trodden",
  [MW_SPRITE_START] = "start",
  [MW_SPRITE_STAIRS_DOWN] = "stairs-down",
  [MW_SPRITE_TRAP] = "trap",
  [MW_SPRITE_HINT] = "hint",
  [MW_SPRITE_STAIRS_UP] = "stairs-up",
  [MW_SPRITE_GOAL] = "goal",
  [MW_SPRITE_GOLD] = "gold",
  [MW_SPRITE_POTION] = "potion",
  [MW_SPRITE_SCROLL] = "scroll",
  [MW_SPRITE_WEAPON] = "weapon",
  [MW_SPRITE_ARMOUR] = "armour",
  [MW_SPRITE_PRIZE] = "prize",
  [MW_SPRITE_MONSTER] = "ghost",
};

typedef struct {
  cairo_t *cr;
  const MwTheme *theme;
  bool asleep;
  const char *verb;
  MwColour colour;
  double alpha, size;
} Pen;

static void
add_stop (cairo_pattern_t *pattern, double at, MwColour colour, double alpha)
{
  cairo_pattern_add_color_stop_rgba (pattern, at, (colour >> 16) / 255.0,
                                     (colour >> 8 & 255) / 255.0, (colour & 255) / 255.0, alpha);
}

static void
stroke (cairo_t *cr, MwColour colour, double alpha, double width)
{
  mw_colour_set_source (cr, colour, alpha);
  cairo_set_line_width (cr, width);
  cairo_stroke_preserve (cr);
}

/* Fills the path with a glow, or else as something round and lit from above. */
static void
fill_round (const Pen *pen, bool glow)
{
  double x0, y0, x1, y1;
  cairo_path_extents (pen->cr, &x0, &y0, &x1, &y1);
  cairo_pattern_t *pattern = glow ? cairo_pattern_create_radial (0.5, 0.5, 0, 0.5, 0.5, 0.5)
                                  : cairo_pattern_create_radial (0.4, 0.2, 0, 0.45, 0.3, 0.85);
  add_stop (pattern, 0, mw_colour_mix (pen->colour, 0xffffff, glow ? 0 : 22), pen->alpha);
  add_stop (pattern, 0.5, pen->colour, pen->alpha * (glow ? 0.5 : 1));
  add_stop (pattern, 1, mw_colour_mix (pen->colour, OUTLINE, glow ? 0 : 55), glow ? 0 : pen->alpha);
  cairo_save (pen->cr);
  cairo_translate (pen->cr, x0, y0);
  cairo_scale (pen->cr, x1 - x0, y1 - y0);
  cairo_set_source (pen->cr, pattern);
  cairo_fill_preserve (pen->cr);
  cairo_restore (pen->cr);
  cairo_pattern_destroy (pattern);
}

static void
add_ellipse (cairo_t *cr, double x, double y, double rx, double ry)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, rx, ry);
  cairo_new_sub_path (cr);
  cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
  cairo_restore (cr);
}

static void
fill (cairo_t *cr, MwColour colour, double alpha)
{
  mw_colour_set_source (cr, colour, alpha);
  cairo_fill (cr);
}

static void
draw_eye (const Pen *pen)
{
  cairo_t *cr = pen->cr;
  double x0, y0, x1, y1;
  cairo_path_extents (cr, &x0, &y0, &x1, &y1);
  double x = (x0 + x1) / 2, y = (y0 + y1) / 2, r = (y1 - y0) / 2;
  if (pen->asleep) {
    cairo_new_path (cr);
    cairo_arc (cr, x, y - r / 2, r * 1.2, 0.4, G_PI - 0.4);
    stroke (cr, OUTLINE, 1, 0.7);
    return;
  }
  stroke (cr, OUTLINE, 1, 0.8);
  fill (cr, pen->colour, 1);
  add_ellipse (cr, x, y, r * 0.36, r * 0.72);
  fill (cr, OUTLINE, 1);
  add_ellipse (cr, x - r * 0.35, y - r * 0.35, r * 0.22, r * 0.22);
  fill (cr, 0xffffff, 1);
}

static void
finish_shape (const Pen *pen)
{
  cairo_t *cr = pen->cr;
  if (!cairo_has_current_point (cr))
    return;
  if (g_str_equal (pen->verb, "body")) {
    fill_round (pen, false);
    stroke (cr, OUTLINE, 0.9, pen->size);
  } else if (g_str_equal (pen->verb, "glow"))
    fill_round (pen, true);
  else if (g_str_equal (pen->verb, "eye"))
    draw_eye (pen);
  else if (g_str_equal (pen->verb, "flat"))
    fill (cr, pen->colour, pen->alpha);
  else if (g_str_equal (pen->verb, "line"))
    stroke (cr, pen->colour, pen->alpha, pen->size);
  else {
    stroke (cr, OUTLINE, 0.9, pen->size + 1.3);
    stroke (cr, mw_colour_mix (pen->colour, OUTLINE, 22), 1, pen->size);
    stroke (cr, pen->colour, 1, pen->size * 0.55);
  }
  cairo_new_path (cr);
}

/* Each M and E begins a shape, which is painted over the one before. */
static void
draw_path (const Pen *pen, char **words)
{
  cairo_t *cr = pen->cr;
  char command = 0;
  double n[4], x, y;
  for (int count = 0; *words; words++) {
    if (g_ascii_isupper (**words))
      command = **words;
    else
      n[count++] = g_ascii_strtod (*words, NULL);

    if (command == 'Z')
      cairo_close_path (cr);
    else if (command == 'M' && count == 2) {
      finish_shape (pen);
      cairo_move_to (cr, n[0], n[1]);
      command = 'L';
    } else if (command == 'L' && count == 2)
      cairo_line_to (cr, n[0], n[1]);
    else if (command == 'E' && count == 4) {
      finish_shape (pen);
      add_ellipse (cr, n[0], n[1], n[2], n[3]);
    } else if (count == 4) {
      cairo_get_current_point (cr, &x, &y);
      cairo_curve_to (cr, (x + 2 * n[0]) / 3, (y + 2 * n[1]) / 3, (n[2] + 2 * n[0]) / 3,
                      (n[3] + 2 * n[1]) / 3, n[2], n[3]);
    } else
      continue;
    count = 0;
  }
  finish_shape (pen);
}

static MwColour
colour_named (const char *word, const MwTheme *theme)
{
  if (g_str_has_prefix (word, "start"))
    return mw_colour_glowing (theme->inks[MW_INK_START]);
  if (g_str_has_prefix (word, "goal"))
    return mw_colour_glowing (theme->inks[MW_INK_GOAL]);
  if (g_str_has_prefix (word, "hint"))
    return mw_colour_glowing (theme->inks[MW_INK_SOLUTION]);
  return (MwColour) g_ascii_strtoull (word, NULL, 16);
}

static void
draw_line (Pen *pen, const char *line)
{
  g_auto (GStrv) words = g_strsplit (line, " ", -1);
  bool mirrored = line[0] == '2';
  const char *alpha = strchr (words[1], '/');
  pen->verb = words[0] + mirrored;
  pen->colour = colour_named (words[1], pen->theme);
  pen->alpha = alpha ? g_ascii_strtod (alpha + 1, NULL) / 100 : 1;
  pen->size = g_ascii_strtod (words[2], NULL);
  draw_path (pen, words + 3);
  if (mirrored) {
    cairo_save (pen->cr);
    cairo_transform (pen->cr, &(cairo_matrix_t){ -1, 0, 0, 1, 100, 0 });
    draw_path (pen, words + 3);
    cairo_restore (pen->cr);
  }
}

/* False if there is no drawing of that @name. */
static bool
draw_named (Pen *pen, const char *name)
{
  g_autofree char *heading = g_strdup_printf ("\n[%s]\n", name);
  const char *found = strstr (mw_data_text ("sprites.txt"), heading);
  if (!found)
    return false;
  g_auto (GStrv) lines = g_strsplit (found + strlen (heading), "\n", -1);
  for (char **line = lines; *line && **line; line++)
    draw_line (pen, *line);
  return true;
}

/* The map's own symbol, afloat in a glow of its colour. */
static void
draw_key (Pen *pen, int lock)
{
  cairo_t *cr = pen->cr;
  pen->colour = mw_colour_glowing (mw_locks[lock].colour);
  pen->alpha = 0.55;
  add_ellipse (cr, 50, 64, 30, 30);
  fill_round (pen, true);
  cairo_new_path (cr);
  cairo_translate (cr, 30, 43);
  cairo_scale (cr, 40, 40);
  mw_symbol_draw (cr, MW_SYMBOL_KEY + lock, pen->theme);
}

static void
measure_bands (MwTexture *texture)
{
  const guint32 *texel = texture->levels[0][0].texels;
  for (int band = 0; band < MW_BANDS; band++)
    texture->begins[band] = 1;
  for (int y = 0; y < MW_TEXELS; y++)
    for (int x = 0, band = y * MW_BANDS / MW_TEXELS; x < MW_TEXELS; x++)
      if (*texel++) {
        texture->begins[band] = MIN (texture->begins[band], (float) x / MW_TEXELS);
        texture->ends[band] = MAX (texture->ends[band], (float) (x + 1) / MW_TEXELS);
      }
}

MwTexture *
mw_sprite_make (const MwSprite *sprite, const MwTheme *theme)
{
  MwTexture *texture = mw_texture_new (MW_TEXEL_BITS, MW_TEXEL_BITS);
  cairo_surface_t *image =
    cairo_image_surface_create_for_data ((guchar *) texture->levels[0][0].texels,
                                         CAIRO_FORMAT_ARGB32, MW_TEXELS, MW_TEXELS, 4 * MW_TEXELS);
  bool monster = sprite->kind == MW_SPRITE_MONSTER;
  Pen pen = { .cr = cairo_create (image), .theme = theme, .asleep = monster && sprite->asleep };
  cairo_scale (pen.cr, MW_TEXELS / 100.0, MW_TEXELS / 100.0);
  cairo_set_line_cap (pen.cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (pen.cr, CAIRO_LINE_JOIN_ROUND);
  if (sprite->kind >= MW_SPRITE_KEY && !monster)
    draw_key (&pen, (int) sprite->kind - MW_SPRITE_KEY);
  else if (!monster || !draw_named (&pen, (char[]){ sprite->letter, 0 }))
    draw_named (&pen, names[sprite->kind]);
  if (pen.asleep) {
    /* Just above the sleeper's head. */
    int top = 0;
    cairo_surface_flush (image);
    while (top < MW_TEXELS - 1 && !texture->levels[0][0].texels[top * MW_TEXELS + MW_TEXELS / 2])
      top++;
    cairo_translate (pen.cr, -5, MAX (-5, 100.0 * top / MW_TEXELS - 28));
    draw_named (&pen, "asleep");
  }
  cairo_destroy (pen.cr);
  cairo_surface_destroy (image);
  measure_bands (texture);
  return texture;
}
