#include "views/first-person/texture.h"

static MwTexels
texels_new (int width_bits, int height_bits)
{
  return (MwTexels){ g_new0 (guint32, 1 << (width_bits + height_bits)), width_bits, height_bits };
}

MwTexture *
mw_texture_new (int width_bits, int height_bits)
{
  MwTexture *texture = g_new0 (MwTexture, 1);
  texture->levels[0][0] = texels_new (width_bits, height_bits);
  return texture;
}

void
mw_texture_free (MwTexture *texture)
{
  for (int across = 0; across < MW_TEXEL_BITS; across++)
    for (int down = 0; down < MW_TEXEL_BITS; down++)
      g_free (texture->levels[across][down].texels);
  g_free (texture);
}

/* Averages pairs of texels, across or down. (a & b) + ((a ^ b) >> 1) is the mean of two numbers
 * without overflow, and the mask lets it work on all four channels at once. */
static MwTexels
halve (const MwTexels *from, bool across)
{
  MwTexels to = texels_new (from->width_bits - across, from->height_bits - !across);
  int width = 1 << to.width_bits, other = across ? 1 : width;
  for (int y = 0; y < 1 << to.height_bits; y++)
    for (int x = 0; x < width; x++) {
      const guint32 *pair = from->texels + 2 * y * width + (x << across);
      guint32 a = pair[0], b = pair[other], half = (a ^ b) >> 1 & 0x7f7f7f7f;
      /* Rounding up and down by turns keeps the brightness. */
      to.texels[y * width + x] =
        (to.width_bits + to.height_bits) & 1 ? (a | b) - half : (a & b) + half;
    }
  return to;
}

static int
halvings (float covered)
{
  return (int) g_bit_storage ((gulong) CLAMP (covered * 1.5f, 1, MW_TEXELS - 1)) - 1;
}

/* A reduction is made when it is first asked for, by halving a larger one. Width and height are
 * halved separately, so a wall seen at a slant stays sharp from top to bottom. */
const MwTexels *
mw_texture_level (MwTexture *texture, float across, float down)
{
  int i = halvings (across), j = halvings (down);
  while (!texture->levels[i][j].texels) {
    /* Back toward the whole picture, to the first level that can be made from one at hand. */
    for (int a = i, d = j;; a > d ? a-- : d--) {
      const MwTexels *from = a > d ? &texture->levels[a - 1][d] : &texture->levels[a][d - 1];
      if (from->texels) {
        texture->levels[a][d] = halve (from, a > d);
        break;
      }
    }
  }
  return &texture->levels[i][j];
}

void
mw_texture_make_grey (MwTexture *texture)
{
  const MwTexels *whole = &texture->levels[0][0];
  for (int i = 0; i < 1 << (whole->width_bits + whole->height_bits); i++) {
    guint32 texel = whole->texels[i];
    guint32 grey = ((texel >> 16 & 255) * 77 + (texel >> 8 & 255) * 150 + (texel & 255) * 29) >> 8;
    whole->texels[i] = (texel & 0xff000000) | grey * 0x010101;
  }
}

MwColour
mw_colour_glowing (MwColour colour)
{
  guint32 r = colour >> 16, g = colour >> 8 & 255, b = colour & 255, most = MAX (r, MAX (g, b));
  return most ? (r * 255 / most) << 16 | (g * 255 / most) << 8 | b * 255 / most : 0xffffff;
}
