#include "map/mask.h"

#include "core/runs.h"
#include "core/words.h"

static MwMask *
allocate (int width, int height)
{
  MwMask *mask = g_atomic_rc_box_alloc0 (sizeof *mask + (size_t) width * height);
  mask->width = width;
  mask->height = height;
  return mask;
}

MwMask *
mw_mask_new (int width, int height)
{
  g_assert (MIN (width, height) >= 1 && MAX (width, height) <= MW_MOST_MASK_SIDE);
  return allocate (width, height);
}

MwMask *
mw_mask_pad (const MwMask *mask, int margin)
{
  MwMask *padded = allocate (mask->width + 2 * margin, mask->height + 2 * margin);
  for (int y = 0; y < mask->height; y++)
    memcpy (padded->pixels + (y + margin) * padded->width + margin, mask->pixels + y * mask->width,
            mask->width);
  return padded;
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

MwMask *
mw_mask_parse (const char *text, GError **error)
{
  g_auto (GStrv) fields = g_strsplit (text, ",", 3);
  int width = 0, height = 0;
  if (g_strv_length (fields) == 3
      && !(
        mw_parse_int (_ ("A mask’s width"), fields[0], 1, MW_MOST_MASK_SIDE, &width, error)
        && mw_parse_int (_ ("A mask’s height"), fields[1], 1, MW_MOST_MASK_SIDE, &height, error)))
    return NULL;
  g_autoptr (MwMask) mask = width ? mw_mask_new (width, height) : NULL;
  int all = 0;
  if (mask && mw_runs_read (fields[2], mask->pixels, (size_t) width * height))
    for (int i = 0; i < width * height; i++)
      all |= mask->pixels[i];
  if (all == 1)
    return g_steal_pointer (&mask);
  mw_fail (error, MW_ERROR_USAGE, _ ("The design’s mask is damaged or empty."));
  return NULL;
}

void
mw_mask_append (GString *text, const MwMask *mask)
{
  g_autofree char *runs = mw_runs_write (mask->pixels, (size_t) mask->width * mask->height);
  g_string_append_printf (text, "%d,%d,%s", mask->width, mask->height, runs);
}
