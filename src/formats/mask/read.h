/* Masks from what people have: a picture, or some words. Each is cropped to its shape. */
#pragma once

#include "map/mask.h"

#include <gio/gio.h>

enum { MW_MOST_MASK_LETTERS = 200 };

/* The dark part of a picture, or the opaque part of one with transparency; with @invert, the rest.
 * @path is "-" for standard input. An error's message names the file. */
MwMask *mw_mask_from_picture (const char *path, bool invert, GCancellable *cancellable,
                              GError **error);

/* @text may have several lines. @font is a family, perhaps with a style, as in "Serif Italic"; NULL
 * is a heavy sans. */
MwMask *mw_mask_from_text (const char *text, const char *font, GError **error);
