/* Masks from what people have: a file, or some words. Each is cropped to its shape. */
#pragma once

#include "core/param.h"
#include "map/mask.h"

#include <gio/gio.h>

enum { MW_MOST_MASK_LETTERS = 200 };

typedef enum {
  MW_PART_FIGURE, /* what differs from the picture's border, filled if it is a line drawing */
  MW_PART_DARK,   /* just that, or the opaque part, or what is not X */
  MW_PART_LIGHT,  /* the rest */
} MwMaskPart;

typedef struct {
  MwMaskPart part;
  int threshold; /* see mw_mask_threshold_param */
  bool graded;   /* set by reading: there are shades in between, so the threshold matters */
  GCancellable *cancellable;
} MwMaskReading;

extern const MwParam mw_mask_threshold_param;

/* From a picture, an SVG, or text in which X is left out. @path is "-" for standard input. An
 * error's message names the file. */
MwMask *mw_mask_from_file (const char *path, MwMaskReading *reading, GError **error);

/* picture.c: the same for the bytes of a picture made of pixels. */
MwMask *mw_mask_from_picture (GBytes *bytes, MwMaskReading *reading, GError **error);

/* @text may have several lines. @font is a family, perhaps with a style, as in "Serif Italic"; NULL
 * is a heavy sans. The letters are tied into one piece, unless they are to be @hidden in a
 * solution: then they stand apart, and a long line is broken between words. */
MwMask *mw_mask_from_text (const char *text, const char *font, bool hidden, GError **error);
