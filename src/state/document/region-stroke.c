/* The Region tool. Where a stroke begins says what it does: in a region it adds to that one, and
 * anywhere else it makes a new one. A click on a part that is not selected only selects it.
 */
#include "state/document/stroke.h"

static MwSpot
spot_at (const MwStroke *stroke, guint index)
{
  return g_array_index (stroke->line, MwSpot, index);
}

static int
count_regions (const MwDesign *design)
{
  return design->regions ? (int) design->regions->len : 0;
}

/* Regions are painted by cells, each of which reaches from the middle of one wall to the next. */
static int
cell_at (double at, int side)
{
  return MIN ((int) (at / 2), (side - 2) / 2) * 2 + 1;
}

static int
region_pressed (const MwStroke *stroke)
{
  MwSpot first = spot_at (stroke, 0);
  return mw_regions_at (stroke->design->regions, cell_at (first.x, stroke->map->width),
                        cell_at (first.y, stroke->map->height));
}

static bool
only_selects (const MwStroke *stroke)
{
  enum { LONGEST_CLICK = 3 }; /* spots */
  return stroke->grip.adding && stroke->line->len <= LONGEST_CLICK
         && stroke->grip.region != MW_NEW_REGION && stroke->grip.region != region_pressed (stroke);
}

int
mw_stroke_region (const MwStroke *stroke)
{
  int pressed = stroke->grip.region == MW_NEW_REGION ? -1 : region_pressed (stroke);
  return !stroke->grip.adding ? -1 : pressed < 0 ? count_regions (stroke->design) : pressed;
}

int
mw_stroke_selection (const MwStroke *stroke, const MwDesign *design)
{
  if (only_selects (stroke))
    return region_pressed (stroke);
  if (!stroke->grip.adding)
    return count_regions (design) == count_regions (stroke->design) ? stroke->grip.region
                                                                    : MW_THE_REST;
  return mw_stroke_region (stroke) < count_regions (design) ? mw_stroke_region (stroke)
                                                            : stroke->grip.region;
}

static MwRegion
rectangle (const MwStroke *stroke)
{
  MwSpot a = spot_at (stroke, 0), b = spot_at (stroke, stroke->line->len - 1);
  int width = stroke->map->width, height = stroke->map->height;
  int left = cell_at (MIN (a.x, b.x), width) - 1, top = cell_at (MIN (a.y, b.y), height) - 1;
  return mw_region_new (left, top, cell_at (MAX (a.x, b.x), width) + 1 - left,
                        cell_at (MAX (a.y, b.y), height) + 1 - top);
}

/* Covers the pixel under @at, and those whose middles are within @radius. Both are in pixels. */
static void
dab (MwMask *paint, MwSpot at, double radius)
{
  int x = MIN ((int) at.x, paint->width - 1), y = MIN ((int) at.y, paint->height - 1);
  int reach = (int) radius + 1;
  paint->pixels[y * paint->width + x] = 1;
  for (int row = MAX (y - reach, 0); row <= MIN (y + reach, paint->height - 1); row++)
    for (int column = MAX (x - reach, 0); column <= MIN (x + reach, paint->width - 1); column++) {
      double across = column + 0.5 - at.x, down = row + 0.5 - at.y;
      paint->pixels[row * paint->width + column] |=
        across * across + down * down <= radius * radius;
    }
}

/* Each dab is made once, and a wide brush makes few. The result borrows the stroke's mask. */
static MwRegion
brush (MwStroke *stroke)
{
  int width = stroke->map->width - 1, height = stroke->map->height - 1,
      unit = mw_region_unit (width, height);
  if (!stroke->paint)
    stroke->paint = mw_mask_new ((width + unit - 1) / unit, (height + unit - 1) / unit);
  for (guint *next = &stroke->brushed_spots; *next < stroke->line->len;
       *next += 1 + stroke->grip.size / 8) {
    MwSpot spot = spot_at (stroke, *next);
    dab (stroke->paint, (MwSpot){ spot.x / unit, spot.y / unit }, stroke->grip.size / 2.0 / unit);
  }
  MwRegion paint = mw_region_new (0, 0, stroke->paint->width * unit, stroke->paint->height * unit);
  paint.mask = stroke->paint;
  return paint;
}

MwDesign *
mw_stroke_with_region (MwStroke *stroke, GError **error)
{
  if (only_selects (stroke))
    return mw_design_ref (stroke->design);
  MwRegion paint = stroke->grip.rectangle ? rectangle (stroke) : brush (stroke);
  g_autoptr (GArray) regions =
    mw_regions_painted (stroke->design->regions, mw_stroke_region (stroke), &paint, error);
  return regions ? mw_design_with_regions (stroke->design, regions) : NULL;
}
