#include "generate/shape/mask.h"

MwMask *
mw_mask_new (int width, int height)
{
  g_assert (MIN (width, height) >= 1 && MAX (width, height) <= MW_MOST_MASK_SIDE);
  MwMask *mask = g_atomic_rc_box_alloc0 (sizeof *mask + (size_t) width * height);
  mask->width = width;
  mask->height = height;
  return mask;
}

MwMask *
mw_mask_ref (MwMask *mask)
{
  return g_atomic_rc_box_acquire (mask);
}

void
mw_mask_unref (MwMask *mask)
{
  g_atomic_rc_box_release (mask);
}

bool
mw_mask_equal (const MwMask *a, const MwMask *b)
{
  return a == b
         || (a && b && a->width == b->width && a->height == b->height && a->unit == b->unit
             && a->beyond == b->beyond
             && memcmp (a->pixels, b->pixels, (size_t) a->width * a->height) == 0);
}

MwMask *
mw_mask_crop (const MwMask *mask)
{
  int left = mask->width, right = -1, top = -1, bottom = -1;
  for (int y = 0; y < mask->height; y++)
    for (int x = 0; x < mask->width; x++)
      if (mask->pixels[y * mask->width + x]) {
        left = MIN (left, x);
        right = MAX (right, x);
        top = top < 0 ? y : top;
        bottom = y;
      }
  if (top < 0)
    return NULL;
  MwMask *cropped = mw_mask_new (right - left + 1, bottom - top + 1);
  for (int y = top; y <= bottom; y++)
    memcpy (cropped->pixels + (y - top) * cropped->width, mask->pixels + y * mask->width + left,
            cropped->width);
  return cropped;
}
