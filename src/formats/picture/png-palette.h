/* A scene's stamps as palette indices: the smallest palette that shows the scene at one scale. */
#pragma once

#include "render/stamp.h"

/* The frame round a marker, which covers parts of several tiles. */
typedef struct {
  cairo_surface_t *mask; /* A8, or NULL if there is no frame */
  int left, top;         /* in the picture's pixels */
  guint8 index;
} MwPngFrame;

typedef struct {
  const MwScene *scene;
  int scale;
  MwColour colours[256];
  int count;
  bool has_clear;                  /* the first colour is that outside a shape, and transparent */
  guint8 of_shade[MW_SHADE_COUNT]; /* the index of a plain stamp */
  GHashTable *shapes;              /* a shaped stamp's key to its scale x scale indices */
  MwPngFrame frames[2];
} MwPngPalette;

/* Looks at every tile of @scene, which must outlive the palette. */
bool mw_png_palette_init (MwPngPalette *palette, const MwScene *scene, int scale,
                          GCancellable *cancellable, GError **error);
void mw_png_palette_clear (MwPngPalette *palette);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwPngPalette, mw_png_palette_clear)

/* Bits a pixel: 1, 2, 4 or 8. */
int mw_png_palette_depth (const MwPngPalette *palette);
