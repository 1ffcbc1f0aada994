/* The player's warm torch, a cool dusk beyond it, lit rooms, and things that glow. */
#include "core/random.h"
#include "views/first-person/private.h"

#include <math.h>

/* Less than the way from a tile's middle through a wall, so that no glow shows on the far side. */
#define GLOW_RADIUS 1.5f

static void
add_glow (MwRayFrame *frame, const MwSprite *sprite, MwColour colour)
{
  MwGlow glow = { sprite->x - frame->left, sprite->y - frame->top, { 0 } };
  if (frame->glow_count == MW_MOST_GLOWS
      || hypotf (glow.x - frame->x, glow.y - frame->y) > MW_FIRST_PERSON_REACH)
    return;
  for (int i = 0; i < 3; i++)
    glow.rgb[i] = (colour >> (16 - 8 * i) & 255) / 255.0f;
  frame->glows[frame->glow_count++] = glow;
}

/* Prepares the light of one frame. For the tiles round the eye it notes which are solid, and for
 * their corners a slight random tint and the brightness of a lit room. It also lists the things
 * that glow. */
void
mw_ray_frame_survey (MwRayFrame *frame)
{
  const MwFirstPersonScene *scene = frame->scene;
  for (int y = 0; y < MW_AROUND; y++)
    for (int x = 0; x < MW_AROUND; x++) {
      MwTile tile = mw_ray_frame_tile (frame, x, y);
      guint64 place = (guint64) (y + frame->top) << 20 ^ (guint32) (x + frame->left);
      frame->solid[y][x] = mw_tile_looks_solid (tile);
      frame->tints[y][x] = (mw_mix (place) & 255) / 128.0f - 1;
      bool lit =
        mw_map_style (scene->map)->has_geology ? tile == MW_TILE_ROOM_LIT : mw_tile_is_room (tile);
      if (lit && x + 1 < MW_AROUND && y + 1 < MW_AROUND)
        for (int corner = 0; corner < 4; corner++) {
          float *lamp = &frame->lamps[y + corner / 2][x + corner % 2];
          *lamp = *lamp > 0 ? MIN (1, *lamp + 0.1f) : 0.75f;
        }
    }

  for (int i = 0; i < scene->sprite_count; i++) {
    const MwSprite *sprite = &scene->sprites[i];
    if (sprite->kind == MW_SPRITE_GOAL)
      add_glow (frame, sprite, mw_colour_glowing (scene->theme.inks[MW_INK_GOAL]));
    else if (sprite->kind == MW_SPRITE_PRIZE)
      add_glow (frame, sprite, 0xffc850);
    else if (sprite->kind == MW_SPRITE_STAIRS_UP)
      add_glow (frame, sprite, 0x506880);
  }
}

static inline float
between_corners (const float corners[MW_AROUND][MW_AROUND], float x, float y)
{
  int i = (int) x, j = (int) y;
  float above = corners[j][i] + (corners[j][i + 1] - corners[j][i]) * (x - i);
  float below = corners[j + 1][i] + (corners[j + 1][i + 1] - corners[j + 1][i]) * (x - i);
  return above + (below - above) * (y - j);
}

static inline float
squared_distance (const MwRayFrame *frame, float x, float y)
{
  return (x - frame->x) * (x - frame->x) + (y - frame->y) * (y - frame->y);
}

static inline bool
in_reach (float squared)
{
  return squared < MW_FIRST_PERSON_REACH * MW_FIRST_PERSON_REACH;
}

/* The light at a point is the sum of the torch and the dusk, which both weaken with distance, and a
 * room's lamps. Near a glow it shifts toward that colour. It is scaled by @exposure, and fades to
 * black at the limit of sight. */
MwColour
mw_ray_frame_light (const MwRayFrame *frame, float x, float y, float exposure)
{
  float far = squared_distance (frame, x, y);
  if (!in_reach (far))
    return 0;
  float lamp = between_corners (frame->lamps, x, y), tint = between_corners (frame->tints, x, y);
  float torch = (1.12f - 0.66f * lamp) / (1 + 0.2f * far), dusk = 0.26f / (1 + 0.014f * far);
  float rgb[3] = { torch + 0.5f * dusk + 0.8f * lamp, 0.8f * torch + 0.72f * dusk + 0.65f * lamp,
                   0.52f * torch + 1.15f * dusk + 0.4f * lamp };
  for (const MwGlow *glow = frame->glows; glow < frame->glows + frame->glow_count; glow++) {
    float near = 1
                 - ((x - glow->x) * (x - glow->x) + (y - glow->y) * (y - glow->y))
                     / (GLOW_RADIUS * GLOW_RADIUS);
    for (int i = 0; near > 0 && i < 3; i++)
      rgb[i] += near * near * (1.1f * glow->rgb[i] - 0.5f * rgb[i]);
  }

  float fade = MIN (1, 1.6f - 1.6f * far / (MW_FIRST_PERSON_REACH * MW_FIRST_PERSON_REACH));
  float scale = 255 * exposure * fade;
  int r = (int) (rgb[0] * scale * (1 + 0.11f * tint)),
      g = (int) (rgb[1] * scale * (1 + 0.08f * tint));
  int b = (int) (rgb[2] * scale * (1 + 0.03f * tint));
  if (frame->grey)
    r = b = g;
  if (r > 255 && r > g) {
    /* Too bright a torch keeps its hue. */
    g = g * 255 / r;
    b = b * 255 / r;
  }
  return MIN (r, 255) << 16 | MIN (g, 255) << 8 | MIN (b, 255);
}

/* The same for the floor, which darkens toward the walls beside it. */
MwColour
mw_ray_frame_floor_light (const MwRayFrame *frame, float x, float y)
{
  if (!in_reach (squared_distance (frame, x, y)))
    return 0;
  int i = (int) x, j = (int) y, beside = x - i < 0.5f ? i - 1 : i + 1,
      over = y - j < 0.5f ? j - 1 : j + 1;
  float u = 4 * (x - i - 0.5f) * (x - i - 0.5f), v = 4 * (y - j - 0.5f) * (y - j - 0.5f);
  bool wall_x = frame->solid[j][beside], wall_y = frame->solid[over][i];
  float exposure = (1 - 0.5f * u * wall_x) * (1 - 0.5f * v * wall_y);
  if (!wall_x && !wall_y && frame->solid[over][beside])
    exposure = 1 - 0.5f * u * v;
  return mw_ray_frame_light (frame, x, y, frame->solid[j][i] ? 0.5f : exposure);
}
