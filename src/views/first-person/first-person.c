/* Walls, floor and ceiling, by ray casting. One ray for each column of pixels finds the nearest
 * wall. Its distance gives the wall's height on screen, and the place that it hit gives the column
 * of the texture and the light. Where a column's wall ends, floor and ceiling begin.
 *
 * The eye is at half the walls' height, so a row above the horizon mirrors one below it, and both
 * share their geometry and their light. The rows are therefore filled in pairs from the horizon
 * outward: first with unlit texels (pixels of a texture), then multiplied by the light in a loop
 * that compilers vectorise.
 */
#include "core/random.h"
#include "generate/design.h"
#include "views/first-person/private.h"

#include <math.h>

#define EYE_BEHIND 0.38

enum { LIGHT_STEP = 16 /* pixels between samples of the floor's light */ };

/* A column's wall. */
typedef struct {
  const guint32 *top, *bottom; /* its first and last texels */
  guint32 middle, step;        /* 16.16 texels from the top: beside the horizon, and a row */
  int width_bits;
  int rows; /* that it fills on each side of the horizon */
} Column;

/* What a wall of @tile is made of, on the side where @before lies. */
static MwMaterial
wall_material (bool built, MwTile tile, MwTile before)
{
  switch (tile) {
  case MW_TILE_MAGMA:
    return MW_MATERIAL_MAGMA;
  case MW_TILE_QUARTZ:
    return MW_MATERIAL_QUARTZ;
  case MW_TILE_MAGMA_TREASURE:
    return MW_MATERIAL_MAGMA_TREASURE;
  case MW_TILE_QUARTZ_TREASURE:
    return MW_MATERIAL_QUARTZ_TREASURE;
  default:
    /* The side decides, and not the tile, lest a secret door stand out. */
    if (mw_tile_is_room (before) || mw_tile_is_door (before))
      return MW_MATERIAL_DRESSED;
    return built ? MW_MATERIAL_MASONRY : MW_MATERIAL_ROCK;
  }
}

/* The share of light that a wall gets at @along (0 to 1) on its face, which is less near an inside
 * corner. (@x, @y) is the open tile in front of that face. */
static float
corner_exposure (const MwRayFrame *frame, int x, int y, bool along_x, float along)
{
  int way = along < 0.5f ? -1 : 1;
  float near = MAX (0, 3 * fabsf (along - 0.5f) - 0.5f);
  return frame->solid[along_x ? y : y + way][along_x ? x + way : x] ? 1 - 0.56f * near * near : 1;
}

/* Casts the ray of @column, records its depth, and sets @light for the wall that it hits. Returns
 * the strip of texture to draw, from a smaller copy of the texture when the wall is far or seen at
 * a slant. */
static Column
cast_column (const MwRayFrame *frame, int column, MwColour *light)
{
  const MwFirstPersonScene *scene = frame->scene;
  float dx, dy;
  mw_ray_frame_ray (frame, column, &dx, &dy);
  MwRay ray = { (double) frame->x + frame->left, (double) frame->y + frame->top, dx, dy };
  float length = sqrtf (dx * dx + dy * dy);
  MwRayHit hit = mw_ray_cast (scene->map, scene->tiles, &ray, MW_FIRST_PERSON_REACH / length);
  float depth = frame->depths[column] = MAX (hit.distance, 0.01f);
  if (hit.end == MW_RAY_SPENT)
    return (Column){ 0 };

  float x = frame->x + dx * depth, y = frame->y + dy * depth, toward = hit.along_x ? dy : dx;
  int i = hit.x - frame->left, j = hit.y - frame->top, back = toward < 0 ? 1 : -1;
  int before_x = hit.along_x ? i : i + back, before_y = hit.along_x ? j + back : j;
  float along = CLAMP (hit.along_x ? x - i : y - j, 0, 0.9999f);
  float squarely = MAX (fabsf (toward) / length, 0.001f);
  MwTile tile = mw_ray_frame_tile (frame, i, j);

  /* Each line of wall starts somewhere else in the texture. */
  float u = along + ((hit.along_x ? hit.x : hit.y) & 1)
            + (mw_mix (hit.along_x ? hit.y : ~hit.x) & 7) / 4.0f;
  MwMaterial material =
    wall_material (frame->built, tile, mw_ray_frame_tile (frame, before_x, before_y));
  float exposure = (0.6f + 0.4f * squarely) * (hit.along_x ? 1 : 0.92f);
  if (hit.end == MW_RAY_DOOR) {
    guint needs = mw_tiles[tile].needs;
    material = needs ? MW_MATERIAL_GATE + mw_first_lock (needs) : MW_MATERIAL_DOORS;
    u = along + mw_tiles[tile].stuck;
  } else
    exposure *= corner_exposure (frame, before_x, before_y, hit.along_x, along);
  *light = mw_ray_frame_light (frame, x, y, exposure);
  if (hit.end == MW_RAY_EDGE) {
    material = MW_MATERIAL_DAYLIGHT;
    *light = 0x010101 * (int) (255 * CLAMP ((MW_FIRST_PERSON_REACH - depth * length) / 8, 0, 1));
  }

  float down = depth / frame->focal;
  const MwTexels *level =
    mw_texture_level (mw_ray_frame_material (frame, material),
                      MW_TEXELS * down / MAX (fabsf (toward), 0.001f), MW_TEXELS * down);
  int width = 1 << level->width_bits, height = 1 << level->height_bits;
  const guint32 *top = level->texels + ((int) (u * width / 2) & (width - 1));
  guint32 step = (guint32) (MIN (down, 1) * height * 65536);
  return (Column){ top,  top + (height - 1) * width, (height << 15) - step / 2 - 1,
                   step, level->width_bits,          (int) (0.5f / down) };
}

/* The texels and light of one pair of rows. */
typedef struct {
  guint32 *above, *below;
  MwColour *lights;
} Rows;

/* Fills the columns from @x that show wall, and returns the first that does not. */
static int
fill_walls (const Column *restrict columns, int x, int width, int row, guint32 *restrict above,
            guint32 *restrict below)
{
  for (; x < width && row < columns[x].rows; x++) {
    const Column *column = &columns[x];
    size_t offset = (size_t) ((column->middle - row * column->step) >> 16) << column->width_bits;
    above[x] = column->top[offset];
    below[x] = *(column->bottom - offset);
  }
  return x;
}

/* A share of a texture's side in 0.32 fixed point, which wraps as the texture does. */
static inline guint32
wrapped (float share)
{
  return (guint32) (gint64) (share * 4294967296.0);
}

/* Fills the columns @from to @to of a pair of rows with floor and ceiling. All of a row's floor is
 * at one depth, so the place in the texture moves by a fixed step for each pixel. Light is costly,
 * so it is worked out every LIGHT_STEP pixels and interpolated between. */
static void
fill_floor (const MwRayFrame *frame, int from, int to, int row, const Rows *rows)
{
  float depth = 0.5f * frame->focal / (row + 0.5f), dx, dy;
  mw_ray_frame_ray (frame, from, &dx, &dy);
  float x = frame->x + dx * depth, y = frame->y + dy * depth;
  float step_x = -frame->ahead_y * depth / frame->focal,
        step_y = frame->ahead_x * depth / frame->focal;

  float deep = 0.8f * depth / (row + 0.5f);
  float across = MW_TEXELS * MAX (fabsf (step_x), deep * (fabsf (frame->ahead_x) + 0.2f));
  float down = MW_TEXELS * MAX (fabsf (step_y), deep * (fabsf (frame->ahead_y) + 0.2f));
  bool built = frame->built;
  const MwTexels *floor = mw_texture_level (
    mw_ray_frame_material (frame, built ? MW_MATERIAL_FLAGSTONES : MW_MATERIAL_COBBLES), across,
    down);
  const MwTexels *ceiling = mw_texture_level (
    mw_ray_frame_material (frame, built ? MW_MATERIAL_BEAMS : MW_MATERIAL_ROOF), across, down);
  const guint32 *ground = floor->texels, *roof = ceiling->texels;
  guint32 *restrict above = rows->above, *restrict below = rows->below,
                    *restrict lights = rows->lights;

  /* `lights` is borrowed to hold each pixel's index in the texture. With the look-ups in a loop of
   * their own, the compiler can vectorise this arithmetic. */
  guint32 u = wrapped ((x + (frame->left & 1)) / 2), v = wrapped (y);
  guint32 du = wrapped (step_x / 2), dv = wrapped (step_y);
  int wide = floor->width_bits, high = floor->height_bits;
  for (int i = from; i < to; i++, u += du, v += dv)
    lights[i] = v >> (32 - high) << wide | u >> (32 - wide);
  for (int i = from; i < to; i++) {
    above[i] = roof[lights[i]];
    below[i] = ground[lights[i]];
  }

  MwColour light = mw_ray_frame_floor_light (frame, x, y);
  for (int i = from; i < to; i += LIGHT_STEP) {
    int count = MIN (LIGHT_STEP, to - i), end = i + count - from;
    MwColour next = mw_ray_frame_floor_light (frame, x + step_x * end, y + step_y * end);
    guint32 even = (light & 0xff00ff) * LIGHT_STEP, odd = (light & 0xff00) * LIGHT_STEP;
    guint32 even_step = (next & 0xff00ff) - (light & 0xff00ff),
            odd_step = (next & 0xff00) - (light & 0xff00);
    for (int k = 0; k < count; k++, even += even_step, odd += odd_step)
      lights[i + k] = (even / LIGHT_STEP & 0xff00ff) | (odd / LIGHT_STEP & 0xff00);
    light = next;
  }
}

/* Writes row @y of the image: each channel of a texel times that of its light, over 256, plus the
 * colour of darkness. */
static void
light_row (const MwRayFrame *frame, int y, const guint32 *texels, const MwColour *lights)
{
  guint32 *restrict pixels = frame->pixels + (size_t) y * frame->stride, darkness = frame->darkness;
  /* Two channels at a time, whichever way round the bytes are. */
  typedef guint16 Pair __attribute__ ((may_alias));
  const Pair *restrict texel = (const Pair *) texels, *restrict light = (const Pair *) lights;
  Pair *restrict out = (Pair *) pixels;
  int width = frame->width;
  for (int i = 0; i < 2 * width; i++) {
    guint16 low = (texel[i] & 255) * (light[i] & 255), high = (texel[i] >> 8) * (light[i] >> 8);
    out[i] = low >> 8 | (high & 0xff00);
  }
  for (int i = 0; i < width; i++)
    ((guint32 *) out)[i] += darkness;
}

/* Blends each wall into the pixels that its head and foot cover in part. */
static void
smooth_edges (const MwRayFrame *frame, const Column *columns)
{
  for (int x = 0; x < frame->width; x++) {
    int rows = columns[x].rows;
    if (rows < 1 || rows >= frame->horizon)
      continue;
    guint32 share = (guint32) CLAMP (256 * (0.5f * frame->focal / frame->depths[x] - rows), 0, 256);
    guint32 *head = frame->pixels + (size_t) (frame->horizon - 1 - rows) * frame->stride + x;
    guint32 *foot = frame->pixels + (size_t) (frame->horizon + rows) * frame->stride + x;
    *head = mw_texel_mix (*head, head[frame->stride], share);
    *foot = mw_texel_mix (*foot, foot[-frame->stride], share);
  }
}

static void
draw_stone (const MwRayFrame *frame)
{
  int width = frame->width;
  g_autofree Column *columns = g_new (Column, width);
  g_autofree guint32 *buffer = g_new0 (guint32, 3 * width);
  Rows rows = { buffer, buffer + width, buffer + 2 * width };
  for (int x = 0; x < width; x++)
    columns[x] = cast_column (frame, x, &rows.lights[x]);

  for (int row = 0; frame->horizon + row < frame->height; row++) {
    for (int x = 0; (x = fill_walls (columns, x, width, row, rows.above, rows.below)) < width;) {
      int from = x;
      while (x < width && row >= columns[x].rows)
        x++;
      fill_floor (frame, from, x, row, &rows);
    }
    light_row (frame, frame->horizon + row, rows.below, rows.lights);
    if (row < frame->horizon)
      light_row (frame, frame->horizon - 1 - row, rows.above, rows.lights);
  }
  smooth_edges (frame, columns);
}

static bool
is_built (const MwMap *map)
{
  const MwRecipe *recipe = mw_map_recipe (map);
  return !mw_map_is_level (map) && !(recipe && g_str_equal (recipe->generator->name, "cave"));
}

static void
place_eye (MwRayFrame *frame, const MwCamera *camera)
{
  frame->ahead_x = sin (camera->angle);
  frame->ahead_y = -cos (camera->angle);
  double x = camera->x - EYE_BEHIND * frame->ahead_x, y = camera->y - EYE_BEHIND * frame->ahead_y;
  frame->left = (int) floor (x) - MW_AROUND / 2;
  frame->top = (int) floor (y) - MW_AROUND / 2;
  frame->x = x - frame->left;
  frame->y = y - frame->top;
}

void
mw_first_person_paint (MwFirstPerson *self, const MwFirstPersonScene *scene, cairo_surface_t *image)
{
  int width = cairo_image_surface_get_width (image),
      height = cairo_image_surface_get_height (image);
  if (width < 1 || height < 1)
    return;

  cairo_surface_flush (image);
  g_autofree float *depths = g_new (float, width);
  MwRayFrame frame = {
    .scene = scene,
    .pixels = (guint32 *) cairo_image_surface_get_data (image),
    .width = width,
    .height = height,
    .stride = cairo_image_surface_get_stride (image) / 4,
    .horizon = height / 2,
    /* Facing a wall, one sees floor, ceiling and the openings at both sides. */
    .focal = MIN (0.58f * width, 0.76f * height),
    .depths = depths,
    .built = is_built (scene->map),
  };
  mw_ray_frame_use_theme (&frame, self, &scene->theme);
  frame.darkness = frame.grey ? 0xff080808 : 0xff06070e;
  place_eye (&frame, &scene->camera);
  mw_ray_frame_survey (&frame);
  draw_stone (&frame);
  mw_ray_frame_draw_things (&frame);
  cairo_surface_mark_dirty (image);
}
