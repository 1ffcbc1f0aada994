/* A mask: a shape as a bitmap. It is counted by references, and never changed once shared.
 *
 * Most masks are fitted to the map: in its middle, and as large as it allows. A brushed one lies by
 * coordinates instead, as edits do, and begins in the middle of the map's top left tile.
 */
#pragma once

#include "core/memory.h"

enum { MW_MOST_MASK_SIDE = 1024, MW_MOST_MASK_UNIT = 32 };

typedef struct {
  int width, height;
  int unit;        /* of a brushed mask: the tiles along the side of a pixel. 0 for a fitted one */
  bool beyond;     /* of a brushed mask: whether what lies past its pixels is inside the shape */
  guint8 pixels[]; /* in reading order: 1 inside the shape, else 0 */
} MwMask;

/* Empty. Each side is 1 to MW_MOST_MASK_SIDE. */
MwMask *mw_mask_new (int width, int height);
MwMask *mw_mask_ref (MwMask *mask);
void mw_mask_unref (MwMask *mask);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwMask, mw_mask_unref)

/* Whether a brushed mask covers the point @x, @y whole tiles from its beginning. */
static inline bool
mw_mask_covers (const MwMask *mask, int x, int y)
{
  int column = x / mask->unit, row = y / mask->unit;
  return column < mask->width && row < mask->height ? mask->pixels[row * mask->width + column]
                                                    : mask->beyond;
}

/* Either may be NULL. */
bool mw_mask_equal (const MwMask *a, const MwMask *b);

/* A copy with an empty margin, to work on. It may be too large for a design until it is cropped. */
MwMask *mw_mask_pad (const MwMask *mask, int margin);

/* A new mask without the empty margins; NULL if there is nothing else. */
MwMask *mw_mask_crop (const MwMask *mask);

/* As text: its width, its height, and its pixels as in core/runs.h. An empty one is refused. */
MwMask *mw_mask_parse (const char *text, GError **error);
void mw_mask_append (GString *text, const MwMask *mask);
