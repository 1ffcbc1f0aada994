/* A map seen from inside. It knows no rules: it draws the tiles and sprites that it is given.
 *
 * Places are in tiles, and the middle of tile (x, y) is (x + 0.5, y + 0.5). Angles are in radians,
 * clockwise from north, so that an MwDirection times G_PI_2 is its angle.
 */
#pragma once

#include "map/map.h"
#include "render/theme.h"

/* Nothing farther off than this many tiles is seen. */
enum { MW_FIRST_PERSON_REACH = 24 };

typedef enum {
  /* These lie on the floor. */
  MW_SPRITE_TRODDEN,
  MW_SPRITE_START,
  MW_SPRITE_STAIRS_DOWN,
  MW_SPRITE_TRAP,
  MW_SPRITE_HINT,
  /* These stand. Of two in one place, the later in this list is in front. */
  MW_SPRITE_STAIRS_UP,
  MW_SPRITE_GOAL,
  MW_SPRITE_GOLD,
  MW_SPRITE_POTION,
  MW_SPRITE_SCROLL,
  MW_SPRITE_WEAPON,
  MW_SPRITE_ARMOUR,
  MW_SPRITE_PRIZE,
  MW_SPRITE_KEY, /* plus a lock */
  MW_SPRITE_MONSTER = MW_SPRITE_KEY + MW_LOCK_COUNT,
  MW_SPRITE_KIND_COUNT,
} MwSpriteKind;

typedef struct {
  double x, y;
  MwSpriteKind kind;
  MwDirection way;   /* where a hint or footprints point */
  char letter;       /* a monster's; one without a drawing of its own is a ghost */
  bool asleep, hurt; /* a monster's */
} MwSprite;

typedef struct {
  double x, y, angle;
} MwCamera;

/* What one frame shows. Nothing of it is kept. */
typedef struct {
  const MwMap *map;        /* for its layout and style alone */
  const guint8 *tiles;     /* MwTile, `map->size` of them, as the player believes them */
  MwCamera camera;         /* where the player stands; the eye is a little behind */
  const MwSprite *sprites; /* in any order; those out of sight cost little */
  int sprite_count;
  MwTheme theme;
} MwFirstPersonScene;

/* Keeps textures and drawings, each made when first seen, until the theme changes. */
typedef struct MwFirstPerson MwFirstPerson;

MwFirstPerson *mw_first_person_new (void);
void mw_first_person_free (MwFirstPerson *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwFirstPerson, mw_first_person_free)

/* Makes all the stone and wood now, lest a frame stall at the first sight of some. It takes a
 * moment, and may run on any thread while no other uses @self. */
void mw_first_person_prepare (MwFirstPerson *self, const MwTheme *theme);

/* Sets every pixel of @image, an ARGB32 or RGB24 image surface of any size, to an opaque colour. */
void mw_first_person_paint (MwFirstPerson *self, const MwFirstPersonScene *scene,
                            cairo_surface_t *image);

/* A compass centred on (@x, @y), with the way of @angle at its top. */
void mw_compass_draw (cairo_t *cr, double x, double y, double radius, double angle);
