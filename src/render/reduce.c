/* A scene's reductions: pictures of the map at a half, a quarter and so on of one pixel a tile,
 * down to a single pixel (a mipmap). Each pixel is the average of four in the picture before. A
 * view that is zoomed far out reads these, because picking single tiles would drop walls and
 * shimmer.
 *
 * The top byte of a pixel says whether any of its tiles is on the solution. That is not averaged,
 * so the solution stays visible at every size.
 */
#include "render/scene.h"

#define ON_SOLUTION 0x01000000u

/* Red and blue are summed in one word and green in another, with room between for the carries. */
static inline guint32
average (guint32 a, guint32 b, guint32 c, guint32 d)
{
  guint32 red_blue = (a & 0xff00ff) + (b & 0xff00ff) + (c & 0xff00ff) + (d & 0xff00ff) + 0x020002;
  guint32 green = (a & 0xff00) + (b & 0xff00) + (c & 0xff00) + (d & 0xff00) + 0x0200;
  return (red_blue >> 2 & 0xff00ff) | (green >> 2 & 0xff00) | ((a | b | c | d) & ON_SOLUTION);
}

/* Averages each 2x2 square of two rows of tiles. @spread holds each shade's colour with the three
 * channels far apart in 64 bits, so three additions sum them all and no carry reaches the next
 * channel. On a map with an odd side, the last square takes in the padding, which is wall. */
static void
halve_shades (const guint64 *restrict spread, const guint8 *restrict top,
              const guint8 *restrict bottom, int width, guint32 *restrict pixels)
{
  for (int x = 0; x < width; x++) {
    guint64 sum = spread[top[2 * x]] + spread[top[2 * x + 1]] + spread[bottom[2 * x]]
                  + spread[bottom[2 * x + 1]];
    sum = (sum + 0x020000020002) >> 2 & 0xff0000ff00ff;
    pixels[x] = (guint32) sum | (guint32) (sum >> 32);
  }
}

static bool
reduce_tiles (const MwScene *scene, MwReduction *to, GCancellable *cancellable, GError **error)
{
  const MwMap *map = scene->map;
  guint64 spread[MW_SHADE_COUNT];
  for (int shade = 0; shade < MW_SHADE_COUNT; shade++)
    spread[shade] =
      (scene->palette[shade] & 0xff00ff) | (guint64) (scene->palette[shade] & 0xff00) << 32;

  for (int y = 0; y < to->height; y++) {
    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return false;
    MwPos top = mw_map_pos (map, 0, 2 * y), bottom = top + map->stride;
    guint32 *pixels = to->pixels + (size_t) y * to->width;
    halve_shades (spread, scene->shades + top, scene->shades + bottom, to->width, pixels);
    const guint8 *on = scene->solution;
    for (int x = 0; on && x < to->width; x++)
      pixels[x] |=
        ON_SOLUTION
        * ((on[top + 2 * x] | on[top + 2 * x + 1] | on[bottom + 2 * x] | on[bottom + 2 * x + 1])
           != 0);
  }
  return true;
}

static void
reduce_again (const MwReduction *from, MwReduction *to)
{
  int pairs = from->width / 2, last = from->width - 1;
  for (int y = 0; y < to->height; y++) {
    const guint32 *restrict top = from->pixels + (size_t) 2 * y * from->width;
    const guint32 *restrict bottom = 2 * y + 1 < from->height ? top + from->width : top;
    guint32 *restrict pixels = to->pixels + (size_t) y * to->width;
    for (int x = 0; x < pairs; x++)
      pixels[x] = average (top[2 * x], top[2 * x + 1], bottom[2 * x], bottom[2 * x + 1]);
    if (pairs < to->width)
      pixels[pairs] = average (top[last], top[last], bottom[last], bottom[last]);
  }
}

bool
mw_scene_reduce (MwScene *scene, GCancellable *cancellable, GError **error)
{
  int width = scene->map->width, height = scene->map->height, level = 0;
  mw_scene_renumber (scene);
  if (!scene->drawing.tiled)
    return true;
  do {
    MwReduction *to = &scene->reductions[level];
    to->width = width = (width + 1) / 2;
    to->height = height = (height + 1) / 2;
    if (!to->pixels
        && !(to->pixels = mw_alloc_raw ((size_t) width * height, sizeof (guint32), error)))
      return false;
    scene->reduction_count = ++level;
    if (level > 1)
      reduce_again (to - 1, to);
    else if (!reduce_tiles (scene, to, cancellable, error))
      return false;
  } while (width > 1 || height > 1);
  return true;
}
