/* A scene's stamps as palette indices: the smallest palette that shows the scene at one scale. */
#pragma once

#include "render/markers.h"
#include "render/stamp.h"

typedef struct {
  const MwScene *scene;
  int scale;
  MwColour colours[256];
  int count;
  bool has_clear;                  /* the first colour is that outside a shape, and transparent */
  guint8 of_shade[MW_SHADE_COUNT]; /* the index of a plain stamp */
  GHashTable *shapes;              /* a shaped stamp's key to its scale x scale indices */
  MwFileMarker markers[2];
  guint8 tinted[2][256]; /* what each index becomes under their tints */
  bool ruled;            /* a tint is the marker's own colour, on the rims of floor tiles */
} MwPngPalette;

/* Looks at every tile of @scene, which must outlive the palette. */
bool mw_png_palette_init (MwPngPalette *palette, const MwScene *scene, int scale,
                          GCancellable *cancellable, GError **error);
void mw_png_palette_clear (MwPngPalette *palette);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwPngPalette, mw_png_palette_clear)

/* The index whose colour is nearest to @colour. */
guint8 mw_png_palette_nearest (const MwPngPalette *palette, MwColour colour);

/* Bits a pixel: 1, 2, 4 or 8. */
int mw_png_palette_depth (const MwPngPalette *palette);
