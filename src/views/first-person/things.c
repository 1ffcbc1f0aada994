/* What is drawn over the walls: marks on the floor, then standing things from far to near, so that
 * nearer ones cover farther ones. A pixel is drawn only if it is nearer than its column's wall. A
 * thing's `depth` is how far it is ahead of the eye, and `aside` how far to the right. */
#include "views/first-person/private.h"

#include <math.h>
#ifdef __SSE2__
#include <emmintrin.h>
#endif

#define NEAREST 0.05f

/* A sprite, or else the frame of an open door. */
typedef struct {
  const MwSprite *sprite;
  float x, y, depth, aside;
} Thing;

static bool
lies_flat (const Thing *thing)
{
  return thing->sprite && thing->sprite->kind < MW_SPRITE_STAIRS_UP;
}

/* The columns, *@from up to *@to, in which something within @radius of @thing may be seen. */
static bool
find_columns (const MwRayFrame *frame, const Thing *thing, float radius, int *from, int *to)
{
  float near = MAX (thing->depth - radius, NEAREST), far = thing->depth + radius;
  float left = thing->aside - radius, right = thing->aside + radius;
  if (far <= near)
    return false;
  left = frame->width / 2.0f + frame->focal * left / (left < 0 ? near : far);
  right = frame->width / 2.0f + frame->focal * right / (right > 0 ? near : far) + 1;
  *from = (int) CLAMP (left, 0, frame->width);
  *to = (int) CLAMP (right, 0, frame->width);
  while (*from < *to && frame->depths[*from] <= near)
    ++*from;
  while (*from < *to && frame->depths[*to - 1] <= near)
    --*to;
  return *from < *to;
}

typedef guint8 Bytes __attribute__ ((vector_size (4)));
typedef guint16 Channels __attribute__ ((vector_size (8)));
enum { ALPHA = G_BYTE_ORDER == G_LITTLE_ENDIAN ? 3 : 0 };

static inline Channels
spread (guint32 texel)
{
#ifdef __SSE2__
  __m128i wide = _mm_unpacklo_epi8 (_mm_cvtsi32_si128 ((int) texel), _mm_setzero_si128 ());
  return (Channels) wide[0];
#else
  return __builtin_convertvector((Bytes) texel, Channels);
#endif
}

static inline Channels
mix (Channels from, Channels to, guint16 share)
{
  return ((from << 8) + (to - from) * share) >> 8;
}

/* Blends the point (@u, @v) of a drawing, each from 0 to 1, over @pixel. It interpolates between
 * the four nearest texels and multiplies by @tint, in 256ths. The four channels are one vector, so
 * each operation does them all. */
static inline void
lay (guint32 *pixel, const MwTexels *level, float u, float v, Channels tint)
{
  int width = 1 << level->width_bits, height = 1 << level->height_bits;
  int x = (int) (u * (width << 8)) - 128, y = (int) (v * (height << 8)) - 128;
  if ((guint) x >= (guint) (width - 1) << 8 || (guint) y >= (guint) (height - 1) << 8)
    return;
  const guint32 *at = level->texels + (y >> 8) * width + (x >> 8);
  if (!(at[0] | at[width + 1]))
    return;
  Channels above = mix (spread (at[0]), spread (at[1]), x & 255);
  Channels below = mix (spread (at[width]), spread (at[width + 1]), x & 255);
  Channels texel = mix (above, below, y & 255) * tint >> 8;
  guint16 clear = 256 - texel[ALPHA] - (texel[ALPHA] >> 7);
  texel += spread (*pixel) * clear >> 8;
  *pixel = (guint32) __builtin_convertvector(texel, Bytes) | 0xff000000;
}

static MwColour
sprite_light (const MwRayFrame *frame, const Thing *thing)
{
  MwSpriteKind kind = thing->sprite->kind;
  if (kind == MW_SPRITE_GOAL || kind == MW_SPRITE_PRIZE || kind == MW_SPRITE_HINT)
    return 0xffffff;
  MwColour light = mw_ray_frame_light (frame, thing->x, thing->y, lies_flat (thing) ? 1.2f : 1.5f);
  /* Half way to white light, so that things keep their own colours. */
  light = mw_texel_mix (light, (light >> 16) * 0x010101, 150);
  return thing->sprite->hurt ? mw_texel_lit (light | 0x800000, frame->grey ? 0x909090 : 0xff7068)
                             : light;
}

static void
draw_flat (const MwRayFrame *frame, const Thing *thing)
{
  float radius = thing->sprite->kind == MW_SPRITE_TRODDEN || thing->sprite->kind == MW_SPRITE_HINT
                   ? 0.22f
                   : 0.45f;
  float reach = radius * (fabsf (frame->ahead_x) + fabsf (frame->ahead_y));
  int from, to;
  if (!find_columns (frame, thing, reach, &from, &to))
    return;
  MwTexture *drawing = mw_ray_frame_drawing (frame, thing->sprite);
  Channels tint = spread (0xff000000 | sprite_light (frame, thing)) + 1;
  float c = cosf (thing->sprite->way * (float) G_PI_2) / (2 * radius);
  float s = sinf (thing->sprite->way * (float) G_PI_2) / (2 * radius);
  float ahead_u = frame->ahead_x * c + frame->ahead_y * s,
        ahead_v = frame->ahead_y * c - frame->ahead_x * s;

  for (int row = (int) (0.5f * frame->focal / (thing->depth + reach));
       frame->horizon + row < frame->height; row++) {
    float depth = 0.5f * frame->focal / (row + 0.5f), dx, dy;
    if (depth < thing->depth - reach)
      break;
    float each = depth / frame->focal, deep = depth / (row + 0.5f);
    float middle = frame->width / 2.0f + thing->aside / each;
    int first = (int) CLAMP (middle - reach / each, from, to),
        last = (int) CLAMP (middle + reach / each + 1, from, to);
    mw_ray_frame_ray (frame, 0, &dx, &dy);
    float x = frame->x + dx * depth - thing->x, y = frame->y + dy * depth - thing->y;
    float u = 0.5f + x * c + y * s, v = 0.5f + y * c - x * s, du = -ahead_v * each,
          dv = ahead_u * each;
    MwTexels level =
      *mw_texture_level (drawing, MW_TEXELS * MAX (fabsf (du), deep * fabsf (ahead_u)),
                         MW_TEXELS * MAX (fabsf (dv), deep * fabsf (ahead_v)));
    guint32 *pixels = frame->pixels + (size_t) (frame->horizon + row) * frame->stride;
    for (int i = first; i < last; i++)
      if (depth < frame->depths[i])
        lay (pixels + i, &level, u + du * i, v + dv * i, tint);
  }
}

static void
draw_standing (const MwRayFrame *frame, const Thing *thing)
{
  /* It fades as the player steps on to it. */
  guint16 opacity = (guint16) CLAMP ((thing->depth - 0.5f) * 640, 0, 256);
  int from, to;
  if (!opacity || !find_columns (frame, thing, 0.5f, &from, &to))
    return;
  float each = thing->depth / frame->focal, half = 0.5f / each;
  float left = frame->width / 2.0f + thing->aside / each - half;
  from = (int) CLAMP (left, from, to);
  to = (int) CLAMP (left + 2 * half + 1, from, to);
  MwTexture *drawing = mw_ray_frame_drawing (frame, thing->sprite);
  MwTexels level = *mw_texture_level (drawing, 0.8f * MW_TEXELS * each, 0.8f * MW_TEXELS * each);
  Channels tint = (spread (0xff000000 | sprite_light (frame, thing)) * opacity >> 8) + 1;

  /* A drawing stands on a line a little above its lower edge, and casts its shadow below that. */
  float top = frame->horizon - half * 0.88f, depth = thing->depth;
  int last = (int) MIN (top + 2 * half + 1, frame->height);
  for (int y = (int) MAX (top, 0); y < last; y++) {
    float v = (y + 0.5f - top) * each;
    int band = MIN ((int) (MAX (v, 0) * MW_BANDS), MW_BANDS - 1);
    int first = (int) CLAMP (left + 2 * half * drawing->begins[band] - 1, from, to);
    int end = (int) CLAMP (left + 2 * half * drawing->ends[band] + 2, from, to);
    guint32 *pixels = frame->pixels + (size_t) y * frame->stride;
    for (int x = first; x < end; x++)
      if (depth < frame->depths[x])
        lay (pixels + x, &level, (x + 0.5f - left) * each, v, tint);
  }
}

/* How far down from the ceiling a door's frame, and what is left of its leaf, hide the view. */
static float
frame_depth (MwTile tile, float u)
{
  float depth = mw_arch_depth (u);
  if (tile == MW_TILE_DOOR_BROKEN && u < 0.39f) {
    float splinter = fabsf (fmodf (u * 26, 2) - 1);
    return CLAMP (1.25f - 2.7f * u + 0.12f * splinter, depth, 1);
  }
  return tile == MW_TILE_DOOR_OPEN && u < 0.21f ? 1 : depth;
}

static void
draw_door_frame (const MwRayFrame *frame, const Thing *thing)
{
  int from, to, i = (int) thing->x, j = (int) thing->y;
  if (!find_columns (frame, thing, 0.5f, &from, &to))
    return;
  const MwMap *map = frame->scene->map;
  bool along_x = mw_door_is_along_x (map, frame->scene->tiles,
                                     mw_map_pos (map, i + frame->left, j + frame->top));
  MwTile tile = mw_ray_frame_tile (frame, i, j);

  for (int x = from; x < to; x++) {
    float dx, dy;
    mw_ray_frame_ray (frame, x, &dx, &dy);
    float toward = along_x ? dy : dx;
    if (fabsf (toward) < 0.001f)
      continue;
    float depth = (along_x ? thing->y - frame->y : thing->x - frame->x) / toward;
    float at_x = frame->x + dx * depth, at_y = frame->y + dy * depth,
          u = along_x ? at_x - i : at_y - j;
    if (depth < NEAREST || depth >= frame->depths[x] || u < 0 || u >= 1)
      continue;
    float each = depth / frame->focal, top = frame->horizon - 0.5f / each;
    float bottom = top + frame_depth (tile, u) / each;
    MwTexels level = *mw_texture_level (mw_ray_frame_material (frame, MW_MATERIAL_DOORS),
                                        MW_TEXELS * each / fabsf (toward), MW_TEXELS * each);
    const guint32 *texels = level.texels + (int) (u * (1 << level.width_bits) / 2);
    MwColour light = mw_ray_frame_light (frame, at_x, at_y, 0.95f);
    int height = 1 << level.height_bits, last = (int) MIN (ceilf (bottom), frame->height);
    for (int y = (int) MAX (top + 0.5f, 0); y < last; y++) {
      int v = (int) ((y + 0.5f - top) * each * height);
      guint32 *pixel = frame->pixels + (size_t) y * frame->stride + x;
      guint32 colour =
        mw_texel_lit (texels[MIN (v, height - 1) << level.width_bits], light) + frame->darkness;
      *pixel =
        y + 1 <= bottom ? colour : mw_texel_mix (*pixel, colour, (guint32) (256 * (bottom - y)));
    }
  }
}

static void
add_thing (const MwRayFrame *frame, GArray *things, const MwSprite *sprite, float x, float y)
{
  float dx = x - frame->x, dy = y - frame->y;
  Thing thing = { sprite, x, y, dx * frame->ahead_x + dy * frame->ahead_y,
                  dy * frame->ahead_x - dx * frame->ahead_y };
  if (thing.depth > -1 && dx * dx + dy * dy < MW_FIRST_PERSON_REACH * MW_FIRST_PERSON_REACH)
    g_array_append_val (things, thing);
}

static int
compare_things (const void *first, const void *second)
{
  const Thing *a = first, *b = second;
  if (lies_flat (a) != lies_flat (b))
    return lies_flat (b) - lies_flat (a);
  if (a->depth != b->depth)
    return a->depth > b->depth ? -1 : 1;
  return (a->sprite ? (int) a->sprite->kind : -1) - (b->sprite ? (int) b->sprite->kind : -1);
}

void
mw_ray_frame_draw_things (const MwRayFrame *frame)
{
  g_autoptr (GArray) things = g_array_new (false, false, sizeof (Thing));
  for (int i = 0; i < frame->scene->sprite_count; i++) {
    const MwSprite *sprite = &frame->scene->sprites[i];
    add_thing (frame, things, sprite, sprite->x - frame->left, sprite->y - frame->top);
  }
  for (int y = 0; y < MW_AROUND; y++)
    for (int x = 0; x < MW_AROUND; x++) {
      MwTile tile = frame->solid[y][x] ? MW_TILE_WALL : mw_ray_frame_tile (frame, x, y);
      if (mw_tile_is_door (tile) && !mw_tiles[tile].shut)
        add_thing (frame, things, NULL, x + 0.5f, y + 0.5f);
    }

  g_array_sort (things, compare_things);
  for (guint i = 0; i < things->len; i++) {
    const Thing *thing = &g_array_index (things, Thing, i);
    if (!thing->sprite)
      draw_door_frame (frame, thing);
    else if (lies_flat (thing))
      draw_flat (frame, thing);
    else
      draw_standing (frame, thing);
  }
}
