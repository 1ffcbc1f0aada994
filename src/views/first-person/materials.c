/* Stone and wood. A material gives each point a colour and a height, and is lit from above. */
#include "core/random.h"
#include "render/symbol.h"
#include "views/first-person/texture.h"

#include <math.h>

enum { SIDE = MW_TEXELS, WIDTH = 2 * SIDE, LOTS = 1024 };

typedef struct {
  MwColour colour;
  float shade, height; /* a factor, and texels */
} Point;

typedef struct {
  MwMaterial material;
  MwColour stone, ground, wood;
} Colours;

static float lots[LOTS], clouds[SIDE][SIDE];

/* 0 to 1, by chance. */
static inline float
lot (int a, int b)
{
  return lots[(a * 37 + b * 101) & (LOTS - 1)];
}

/* About -1 to 1, and smooth. It repeats every tile. */
static inline float
cloud (int x, int y)
{
  return clouds[y & (SIDE - 1)][x & (SIDE - 1)];
}

/* 0 at or below 0, 1 at or above 1, and an S between. */
static inline float
ease (float t)
{
  t = CLAMP (t, 0, 1);
  return t * t * (3 - 2 * t);
}

/* Adds one layer of smooth noise to `clouds`: random values on a grid of @cell texels, eased
 * between. */
static void
add_octave (int cell, float weight)
{
  MwRandom random = { cell };
  int count = SIDE / cell;
  for (int y = 0; y < SIDE; y++) {
    float knots[SIDE / 2], down = ease ((float) (y % cell) / cell);
    for (int i = 0; i < count; i++) {
      float above = mw_random_at (&random, y / cell * count + i) & 255;
      float below = mw_random_at (&random, (y / cell + 1) % count * count + i) & 255;
      knots[i] = ((above + (below - above) * down) / 128 - 1) * weight;
    }
    for (int i = 0; i < count; i++)
      for (int x = 0; x < cell; x++)
        clouds[y][i * cell + x] +=
          knots[i] + (knots[(i + 1) & (count - 1)] - knots[i]) * ease ((float) x / cell);
  }
}

static void *
make_noise (G_GNUC_UNUSED void *data)
{
  MwRandom random = { 7 };
  for (int i = 0; i < LOTS; i++)
    lots[i] = mw_random_below (&random, 1000) / 1000.0f;
  for (int cell = 128; cell >= 4; cell /= 2)
    add_octave (cell, 0.6f * powf (cell / 128.0f, 0.7f));
  return NULL;
}

static inline MwColour
blend (MwColour from, MwColour to, float share)
{
  return mw_texel_mix (from, to, (guint32) (256 * CLAMP (share, 0, 1)));
}

/* A point of the stone numbered @id, @inset texels from its joint. */
static inline Point
stone (MwColour colour, int id, int x, int y, float inset, float rough)
{
  float grain = cloud (x + id * 83, y + id * 47), face = ease ((inset - 1) / 4);
  colour = blend (colour, lot (id, 1) < 0.5f ? 0xc99a6b : 0x8497a6, lot (id, 2) * 0.3f);
  float shade = 0.78f + 0.26f * lot (id, 3) + 0.13f * grain + 0.04f * cloud (x * 3, y * 3);
  return (Point){ colour, (0.36f + 0.1f * grain) * (1 - face) + shade * face,
                  6 * ease (inset / 13) + rough * grain * face };
}

/* Blocks in @rows courses, each about a @columns-th of the width. */
static inline Point
courses (MwColour colour, int x, int y, int rows, int columns, float rough)
{
  int row = y * rows / SIDE, length = WIDTH / columns;
  int along = (x + row * length / 2 + WIDTH) & (WIDTH - 1), column = along / length;
  float at = along - column * length, play = length * rough / 18;
  float begins = lot (column, row) * play;
  if (at < begins) {
    column = (column + columns - 1) % columns;
    at += length;
    begins = lot (column, row) * play;
  }
  float ends = length + lot ((column + 1) % columns, row) * play;
  float high = (float) SIDE / rows, down = y - row * high;
  float a = MAX (0, 16 - MIN (at - begins, ends - at)), b = MAX (0, 16 - MIN (down, high - down));
  float inset = 16 - sqrtf (a * a + b * b) + 0.55f * rough * cloud (x * 2, y * 2);
  return stone (colour, row * columns + column + 1, x, y, inset, rough);
}

/* Stones of any shape. Each cell of @wide by @high texels has a random point, and a texel belongs
 * to the stone of the nearest one. A joint lies where the two nearest are equally far. */
static inline Point
rubble (MwColour colour, int x, int y, int wide, int high, float tilt)
{
  float u = (x + WIDTH + 12 * cloud (x, y)) / wide,
        v = (y + SIDE + 10 * cloud (x + 200, y + 90)) / high;
  float first = 9, second = 9, lean = 0;
  int id = 0;
  for (int j = (int) v - 1; j <= (int) v + 1; j++)
    for (int i = (int) u - 1; i <= (int) u + 1; i++) {
      int cell = (j & (SIDE / high - 1)) * 16 + (i & (WIDTH / wide - 1));
      float dx = i + 0.08f + 0.84f * lot (cell, 4) - u, dy = j + 0.08f + 0.84f * lot (cell, 5) - v;
      float far = dx * dx + dy * dy;
      second = MIN (second, MAX (far, first));
      if (far < first) {
        first = far;
        id = cell;
        lean = dy + dx * (lot (cell, 6) - 0.5f);
      }
    }
  float inset = (sqrtf (second) - sqrtf (first)) * high * 0.6f;
  Point point = stone (colour, id, x, y, inset + tilt * (4 + 5 * cloud (x + 99, y)), 5 + 7 * tilt);
  point.shade *= 1 + 0.3f * tilt * lean;
  point.height += 14 * tilt * ease (inset / 50);
  return point;
}

static Point
mossy (Point point, int x, int y)
{
  float damp = cloud (x / 2 + 60, y) + 0.4f * cloud (x * 3, y * 3) + 1.3f * y / SIDE - 1.05f;
  point.colour = blend (point.colour, 0x6f8f48, 0.65f * ease ((damp - point.height / 30) * 2));
  return point;
}

/* Smooth blocks between a cornice and a plinth, with a carved band. */
static Point
dressed (const Colours *colours, int x, int y)
{
  MwColour pale = blend (colours->stone, 0xf2dfba, 0.55f);
  if (y >= 448)
    return courses (blend (pale, 0x57505a, 0.5f), x, y, 8, 4, 2);
  if (y >= 64)
    return courses (pale, x, y, 8, 8, 2);
  float diamond = fabsf ((x & 63) - 31.5f) + 1.6f * fabsf (y - 34.0f);
  float carved = ease ((24 - diamond) / 3) - ease ((11 - diamond) / 3);
  return stone (blend (pale, 0x9c4a36, 0.6f - 0.6f * carved), 0, x, y,
                MIN (64 - y, 14 - 6 * carved), 2);
}

static Point
veined (const Colours *colours, int x, int y, bool magma, bool treasure)
{
  Point point =
    rubble (blend (colours->stone, magma ? 0x4a3230 : 0x93a3b8, 0.7f), x, y, 256, 128, 1);
  float crooked =
    fabsf (fmodf ((x + 2 * y) / 256.0f + 0.4f * cloud (x, y + 170) + 2, 1) - 0.5f) * 9;
  float vein = ease (1.25f - 1.5f * crooked);
  point.colour = blend (point.colour, magma ? 0xf06424 : 0xf4f8ff, vein);
  point.shade += (1.1f - point.shade) * vein;

  int cell = x / 64 + y / 64 * 16;
  if (treasure && lot (cell, 7) < 0.45f) {
    float dx = fabsf (x % 64 - 18 - 28 * lot (cell, 8)),
          dy = fabsf (y % 64 - 18 - 28 * lot (cell, 9));
    float nugget = 7 + 8 * lot (cell, 10) - dx - dy + 5 * cloud (x * 4, y * 4);
    float glint = ease (1 - (dx * dy + dx + dy) / 17);
    point.colour = blend (blend (point.colour, 0xffc21f, nugget / 2), 0xfffbe0, glint);
    point.shade += (1.35f - point.shade) * MAX (ease (nugget / 2), glint);
  }
  return point;
}

/* Boards @wide texels across, whose grain runs with @along. */
static Point
boards (MwColour colour, int across, int along, int wide)
{
  int board = across / wide, at = across % wide;
  float grain = cloud (across * 5 + board * 90, along / 2),
        face = ease (MIN (at, wide - at) / 4.0f);
  return (Point){ colour, (0.35f + 0.65f * face) * (0.72f + 0.2f * lot (board, 0) + 0.2f * grain),
                  3 * face + grain };
}

/* How many texels a point lies outside a door's opening. */
static float
beyond_arch (float x, float y)
{
  float dx = x - SIDE / 2.0f, dy = MAX (0, 230 - y);
  return sqrtf (dx * dx + dy * dy) - 176;
}

float
mw_arch_depth (float u)
{
  float dx = (u - 0.5f) * SIDE;
  return fabsf (dx) >= 176 ? 1 : (230 - sqrtf (176 * 176 - dx * dx)) / SIDE;
}

/* Lays metal on @point, which is @inset texels within its outline. */
static void
forge (Point *point, MwColour colour, float inset)
{
  float cover = ease (inset / 2);
  point->shade *= 1 - 0.4f * ease (1 + inset / 6);
  point->colour = blend (point->colour, colour, cover);
  point->shade += (0.95f - point->shade) * cover;
  point->height += 4 * ease (inset / 4);
}

static float
disc (float dx, float dy, float radius)
{
  return radius - sqrtf (dx * dx + dy * dy);
}

static Point
door (const Colours *colours, int x, int y, bool barred)
{
  float out = beyond_arch (x, y);
  if (out > 52)
    return courses (colours->stone, x, y, 8, 8, 4);
  if (out > -1) {
    float round = y < 230 ? atan2f (230 - y, x - 256) * 9 / (float) G_PI : 9 + (y - 230) / 71.0f;
    float joint = (0.5f - fabsf (round - (int) round - 0.5f)) * 70;
    return stone (blend (colours->stone, 0xf2dfba, 0.5f), (int) round, x, y,
                  MIN (joint, MIN (out + 2, 52 - out)), 3);
  }
  Point point = boards (colours->wood, x + 34, y, 58);
  int strap = y < 300 ? y - 190 : y - 420;
  forge (&point, 0x4b4d57, 15 - abs (strap));
  forge (&point, 0x9a9ca8, disc ((x + 34) % 58 - 29, strap, 7));
  if (barred) {
    forge (&point, 0x5c5f6b, 19 - abs (y - 290));
    forge (&point, 0xc3c6d0, 6 - fabsf (disc (x - 256, y - 296, 22)));
    forge (&point, 0xe8b53a, MIN (36 - abs (x - 256), 30 - abs (y - 328)));
    forge (&point, 0x16120c,
           MAX (disc (x - 256, y - 322, 9), MIN (5 - abs (x - 256), 13 - abs (y - 334))));
  } else {
    forge (&point, 0x4b4d57, disc (x - 372, y - 288, 14));
    forge (&point, 0xd9ab4a, 5 - fabsf (disc (x - 372, y - 312, 23)));
  }
  point.shade *= 0.45f + 0.55f * ease (-out / 26);
  return point;
}

static Point
meadow (int x, int y)
{
  MwColour sky = blend (0x86bdf0, 0xfff6dc, y / 270.0f);
  sky = blend (sky, 0xffffff, ease (cloud (x, y * 3) * 1.5f) * 0.7f);
  sky = blend (sky, 0xa5c2bd, (y - 250 - 26 * cloud (x / 2, 40)) / 3);
  MwColour grass = blend (0xb4d184, 0x5f9447, (y - 280) / 230.0f + 0.2f * cloud (x, y * 4));
  return (Point){ blend (sky, grass, (y - 285 - 14 * cloud (x / 2, 300)) / 3), 0.93f, 0 };
}

static Point
beams (const Colours *colours, int x, int y)
{
  int dx = (x + 32) & (SIDE - 1), dy = (y + 32) & (SIDE - 1);
  MwColour wood = blend (colours->wood, 0x6b5d52, 0.55f);
  if (dy < 64 || dx < 64)
    return dy < 64 ? boards (wood, dy, x, 64) : boards (wood, dx, y, 64);
  Point point = boards (blend (wood, colours->stone, 0.35f), dx, y, 64);
  int inset = MIN (MIN (dx - 64, SIDE - dx), MIN (dy - 64, SIDE - dy));
  point.shade *= 0.4f + 0.45f * ease (inset / 70.0f);
  return point;
}

static Point
roof (const Colours *colours, int x, int y)
{
  Point point = rubble (blend (colours->stone, 0x7a6450, 0.6f), x + 300, y + 170, 256, 256, 0.6f);
  point.shade *= 0.52f + 0.12f * cloud (x, y);
  return point;
}

static Point
point_of (const Colours *colours, int x, int y)
{
  MwMaterial material = colours->material;
  switch (material) {
  case MW_MATERIAL_MASONRY:
    return mossy (courses (colours->stone, x, y, 7, 8, 7), x, y);
  case MW_MATERIAL_DRESSED:
    return dressed (colours, x, y);
  case MW_MATERIAL_ROCK:
    return mossy (rubble (blend (colours->stone, 0x94836f, 0.5f), x, y, 128, 64, 0.7f), x, y);
  case MW_MATERIAL_DOORS:
    return door (colours, x % SIDE, y, x >= SIDE);
  case MW_MATERIAL_DAYLIGHT:
    return meadow (x, y);
  case MW_MATERIAL_FLAGSTONES:
    return courses (colours->ground, x, y, 4, 8, 4);
  case MW_MATERIAL_COBBLES:
    return rubble (colours->ground, x, y, 128, 128, 0.1f);
  case MW_MATERIAL_BEAMS:
    return beams (colours, x, y);
  case MW_MATERIAL_ROOF:
    return roof (colours, x, y);
  default:
    return veined (colours, x, y,
                   material == MW_MATERIAL_MAGMA || material == MW_MATERIAL_MAGMA_TREASURE,
                   material >= MW_MATERIAL_MAGMA_TREASURE);
  }
}

static inline guint32
shaded (MwColour colour, int shift, float shade)
{
  return (guint32) MIN ((int) ((colour >> shift & 255) * shade), MW_BRIGHTEST_TEXEL) << shift;
}

MwTexture *
mw_material_make (MwMaterial material, const MwTheme *theme)
{
  static GOnce once = G_ONCE_INIT;
  g_once (&once, make_noise, NULL);

  Colours colours = { material, blend (0xd6cdbf, theme->inks[MW_INK_WALL], 0.16f),
                      blend (0x8e8378, theme->inks[MW_INK_ROOM], 0.25f),
                      blend (0xb98450, theme->inks[MW_INK_DOOR], 0.35f) };
  MwTexture *texture = mw_texture_new (MW_TEXEL_BITS + 1, MW_TEXEL_BITS);
  guint32 *texel = texture->levels[0][0].texels;
  float heights[WIDTH];
  for (int x = 0; x < WIDTH; x++)
    heights[x] = point_of (&colours, x, SIDE - 1).height;
  for (int y = 0; y < SIDE; y++) {
    float foot = material >= MW_MATERIAL_DAYLIGHT
                   ? 1
                   : (0.5f + 0.5f * ease (y / 130.0f)) * (0.6f + 0.4f * ease ((SIDE - y) / 70.0f));
    float beside = point_of (&colours, WIDTH - 1, y).height;
    for (int x = 0; x < WIDTH; x++) {
      Point point = point_of (&colours, x, y);
      float slope = point.height - heights[x] + 0.5f * (point.height - beside);
      float shade = point.shade * foot * (1 + CLAMP (0.3f * slope, -0.45f, 0.4f));
      heights[x] = beside = point.height;
      *texel++ = shaded (point.colour, 16, shade) | shaded (point.colour, 8, shade)
                 | shaded (point.colour, 0, shade);
    }
  }
  return texture;
}

MwTexture *
mw_material_make_gate (const MwTexture *doors, int lock)
{
  MwTexture *texture = mw_texture_new (MW_TEXEL_BITS + 1, MW_TEXEL_BITS);
  guint32 *texels = memcpy (texture->levels[0][0].texels, doors->levels[0][0].texels,
                            sizeof *texels * WIDTH * SIDE);
  cairo_surface_t *image = cairo_image_surface_create_for_data (
    (guchar *) texels, CAIRO_FORMAT_RGB24, SIDE, SIDE, 4 * WIDTH);
  cairo_t *cr = cairo_create (image);
  MwColour colour = mw_locks[lock].colour;
  cairo_arc (cr, SIDE / 2.0, 230, 174, G_PI, 0);
  cairo_rel_line_to (cr, 0, SIDE);
  cairo_rel_line_to (cr, -2 * 174, 0);
  cairo_set_operator (cr, CAIRO_OPERATOR_HSL_COLOR);
  mw_colour_set_source (cr, colour, 0.9);
  cairo_fill (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
  cairo_arc (cr, SIDE / 2.0, 270, 84, 0, 2 * G_PI);
  mw_colour_set_source (cr, colour, 1);
  cairo_fill_preserve (cr);
  mw_colour_set_source (cr, 0x4b4d57, 1);
  cairo_set_line_width (cr, 14);
  cairo_stroke (cr);
  mw_symbol_emblem_path (cr, lock, SIDE / 2.0, 266, 96);
  mw_colour_set_source (cr, mw_colour_against (colour), 1);
  cairo_fill (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  for (int i = 0; i < WIDTH * SIDE; i++)
    texels[i] = shaded (texels[i], 16, 1) | shaded (texels[i], 8, 1) | shaded (texels[i], 0, 1);
  return texture;
}
