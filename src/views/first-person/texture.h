/* The pictures of which a first-person frame is made, all drawn by code. */
#pragma once

#include "views/first-person/first-person.h"

enum { MW_TEXEL_BITS = 9, MW_TEXELS = 1 << MW_TEXEL_BITS /* to a tile */, MW_BANDS = 64 };

/* Premultiplied ARGB, with sides that are powers of two. */
typedef struct {
  guint32 *texels;
  int width_bits, height_bits;
} MwTexels;

/* A picture and its reductions, by how often each is halved across and down. */
typedef struct {
  MwTexels levels[MW_TEXEL_BITS][MW_TEXEL_BITS];
  float begins[MW_BANDS], ends[MW_BANDS]; /* a sprite's: what each band of rows covers, 0 to 1 */
} MwTexture;

MwTexture *mw_texture_new (int width_bits, int height_bits);
void mw_texture_free (MwTexture *texture);

/* The reduction that does not shimmer when a pixel covers @across by @down texels. */
const MwTexels *mw_texture_level (MwTexture *texture, float across, float down);

/* Takes the colour out of a texture that has not been reduced yet. */
void mw_texture_make_grey (MwTexture *texture);

typedef enum {
  MW_MATERIAL_MASONRY,
  MW_MATERIAL_DRESSED,
  MW_MATERIAL_ROCK,
  MW_MATERIAL_MAGMA,
  MW_MATERIAL_QUARTZ,
  MW_MATERIAL_MAGMA_TREASURE,
  MW_MATERIAL_QUARTZ_TREASURE,
  MW_MATERIAL_DOORS, /* a plain one, and a barred one beside it */
  MW_MATERIAL_DAYLIGHT,
  MW_MATERIAL_FLAGSTONES,
  MW_MATERIAL_COBBLES,
  MW_MATERIAL_BEAMS,
  MW_MATERIAL_ROOF,
  MW_MATERIAL_GATE, /* plus a lock; made from the doors */
  MW_MATERIAL_COUNT = MW_MATERIAL_GATE + MW_LOCK_COUNT,
} MwMaterial;

/* No channel of a material exceeds this, so that the colour of darkness can be added to it. */
enum { MW_BRIGHTEST_TEXEL = 235 };

/* Two tiles wide and one high, and repeating. Its alpha is 0. */
MwTexture *mw_material_make (MwMaterial material, const MwTheme *theme);

/* A copy of MW_MATERIAL_DOORS, whose plain door has the colour and the emblem of @lock. */
MwTexture *mw_material_make_gate (const MwTexture *doors, int lock);

/* How far below the ceiling a door's opening begins, @u of the way across its tile; 1 at a post. */
float mw_arch_depth (float u);

/* One tile square. It depends on the kind, the letter and sleep. */
MwTexture *mw_sprite_make (const MwSprite *sprite, const MwTheme *theme);

/* @colour at full brightness, as a light. */
MwColour mw_colour_glowing (MwColour colour);

/* @from, moved @share 256ths of the way to @to. */
static inline guint32
mw_texel_mix (guint32 from, guint32 to, guint32 share)
{
  guint32 even = (from & 0xff00ff) * (256 - share) + (to & 0xff00ff) * share;
  guint32 odd = (from >> 8 & 0xff00ff) * (256 - share) + (to >> 8 & 0xff00ff) * share;
  return (even >> 8 & 0xff00ff) | (odd & 0xff00ff00);
}

/* @texel under a coloured @light. Its alpha stays. */
static inline guint32
mw_texel_lit (guint32 texel, MwColour light)
{
  return (texel & 0xff000000) | ((texel >> 16 & 255) * (light >> 16) >> 8) << 16
         | ((texel >> 8 & 255) * (light >> 8 & 255) & 0xff00) | (texel & 255) * (light & 255) >> 8;
}
