/* Textures and drawings, kept from frame to frame. */
#include "views/first-person/private.h"

enum { LETTERS = 128 };

struct MwFirstPerson {
  MwTheme theme;
  MwTexture *materials[MW_MATERIAL_COUNT];
  MwTexture *drawings[MW_SPRITE_KIND_COUNT + 2 * LETTERS];
};

MwFirstPerson *
mw_first_person_new (void)
{
  return g_new0 (MwFirstPerson, 1);
}

static void
forget (MwFirstPerson *self)
{
  for (size_t i = 0; i < G_N_ELEMENTS (self->materials); i++)
    g_clear_pointer (&self->materials[i], mw_texture_free);
  for (size_t i = 0; i < G_N_ELEMENTS (self->drawings); i++)
    g_clear_pointer (&self->drawings[i], mw_texture_free);
}

void
mw_first_person_free (MwFirstPerson *self)
{
  forget (self);
  g_free (self);
}

static MwTexture *
toned (const MwRayFrame *frame, MwTexture *texture)
{
  if (frame->grey)
    mw_texture_make_grey (texture);
  return texture;
}

static MwTexture *
plain_material (const MwRayFrame *frame, MwMaterial material)
{
  MwTexture **kept = &frame->owner->materials[material];
  if (!*kept)
    *kept = toned (frame, mw_material_make (material, &frame->owner->theme));
  return *kept;
}

MwTexture *
mw_ray_frame_material (const MwRayFrame *frame, MwMaterial material)
{
  MwTexture **kept = &frame->owner->materials[material];
  if (!*kept && material >= MW_MATERIAL_GATE)
    *kept = toned (frame, mw_material_make_gate (plain_material (frame, MW_MATERIAL_DOORS),
                                                 (int) material - MW_MATERIAL_GATE));
  return plain_material (frame, material);
}

MwTexture *
mw_ray_frame_drawing (const MwRayFrame *frame, const MwSprite *sprite)
{
  int monster = MW_SPRITE_KIND_COUNT + 2 * (sprite->letter & (LETTERS - 1)) + sprite->asleep;
  MwTexture **kept =
    &frame->owner->drawings[sprite->kind == MW_SPRITE_MONSTER ? monster : (int) sprite->kind];
  if (!*kept)
    *kept = toned (frame, mw_sprite_make (sprite, &frame->scene->theme));
  return *kept;
}

static bool
is_grey (const MwTheme *theme)
{
  for (int ink = 0; ink < MW_INK_COUNT; ink++)
    if (theme->inks[ink] != (theme->inks[ink] & 255) * 0x010101)
      return false;
  return true;
}

void
mw_ray_frame_use_theme (MwRayFrame *frame, MwFirstPerson *self, const MwTheme *theme)
{
  if (memcmp (&self->theme, theme, sizeof *theme) != 0)
    forget (self);
  self->theme = *theme;
  frame->owner = self;
  frame->grey = is_grey (theme);
}

void
mw_first_person_prepare (MwFirstPerson *self, const MwTheme *theme)
{
  MwRayFrame frame = { 0 };
  mw_ray_frame_use_theme (&frame, self, theme);
  for (int material = 0; material < MW_MATERIAL_GATE; material++)
    mw_ray_frame_material (&frame, material);
}
