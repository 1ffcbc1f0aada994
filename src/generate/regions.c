#include "generate/regions.h"

#include "core/runs.h"
#include "core/words.h"
#include "generate/registry.h"

const char *const mw_local_names[MW_LOCALS + 1] = { "forward", "turn",  "grain",
                                                    "trails",  "braid", NULL };

int
mw_local_find (const char *name)
{
  int local = MW_LOCALS - 1;
  while (local >= 0 && !g_str_equal (mw_local_names[local], name))
    local--;
  return local;
}

MwRegion
mw_region_new (int x, int y, int width, int height)
{
  MwRegion region = { .x = x, .y = y, .width = width, .height = height };
  for (int local = 0; local < MW_LOCALS; local++)
    region.values[local] = MW_AS_ELSEWHERE;
  return region;
}

void
mw_region_clear (MwRegion *region)
{
  g_clear_pointer (&region->mask, mw_mask_unref);
}

static bool
parse_setting (char *setting, MwRegion *region, GError **error)
{
  char *value = setting + strcspn (setting, "=");
  if (*value)
    *value++ = '\0';
  int local = mw_local_find (g_strstrip (setting));
  if (local < 0)
    return mw_fail_unknown (error, _ ("setting of a region"), setting, mw_local_names);
  if (region->values[local] != MW_AS_ELSEWHERE)
    return mw_fail (error, MW_ERROR_USAGE, _ ("The region gives %s twice."), setting);
  const MwGenerator *morph = mw_registry_find ("morph", NULL);
  return mw_param_parse (mw_generator_param (morph, mw_generator_find_param (morph, setting)),
                         g_strstrip (value), &region->values[local], error);
}

bool
mw_region_parse (const char *text, MwRegion *region, GError **error)
{
  *region = mw_region_new (0, 0, 0, 0);
  size_t length = strcspn (text, ":");
  g_autofree char *area = g_strndup (text, length);
  g_auto (GStrv) fields = g_strsplit (area, ",", 5);
  if (g_strv_length (fields) < 4) {
    g_autofree char *shown = mw_excerpt (text);
    return mw_fail (error, MW_ERROR_USAGE,
                    _ ("A region is written like 0,0,40,51:forward=100,turn=0, not “%s”."), shown);
  }
  const char *names[] = { _ ("A region’s column"), _ ("A region’s row"), _ ("A region’s width"),
                          _ ("A region’s height") };
  int *const numbers[] = { &region->x, &region->y, &region->width, &region->height };
  for (int i = 0; i < 4; i++)
    if (!mw_parse_int (names[i], g_strstrip (fields[i]), i >= 2, MW_MAX_SIDE, numbers[i], error))
      return false;
  if (fields[4] && !(region->mask = mw_mask_parse (fields[4], error)))
    return false;
  g_auto (GStrv) settings = g_strsplit (text + length + (text[length] == ':'), ",", MW_LOCALS + 2);
  for (char **setting = settings; *setting; setting++)
    if (!parse_setting (*setting, region, error))
      return false;
  return true;
}

void
mw_region_append (GString *text, const MwRegion *region)
{
  g_string_append_printf (text, "%d,%d,%d,%d", region->x, region->y, region->width, region->height);
  if (region->mask)
    mw_mask_append (g_string_append_c (text, ','), region->mask);
  for (int local = 0, count = 0; local < MW_LOCALS; local++)
    if (region->values[local] != MW_AS_ELSEWHERE)
      g_string_append_printf (text, "%c%s=%d", count++ ? ',' : ':', mw_local_names[local],
                              region->values[local]);
}

bool
mw_recipe_takes_regions (const MwRecipe *recipe)
{
  int grain = recipe->generator ? mw_generator_find_param (recipe->generator, "grain") : -1;
  return grain >= 0 && mw_recipe_uses (recipe, grain);
}

GArray *
mw_regions_with (const GArray *regions, guint index, const MwRegion *region, GError **error)
{
  guint count = regions ? regions->len : 0;
  if (region && index >= MW_MOST_REGIONS) {
    mw_fail (error, MW_ERROR_USAGE, _ ("A design holds at most %d regions."), MW_MOST_REGIONS);
    return NULL;
  }
  GArray *list = g_array_new (FALSE, FALSE, sizeof (MwRegion));
  g_array_set_clear_func (list, (GDestroyNotify) mw_region_clear);
  for (guint i = 0; i <= count; i++) {
    const MwRegion *each = i == index  ? region
                           : i < count ? &g_array_index (regions, MwRegion, i)
                                       : NULL;
    if (each)
      g_array_append_vals (list, each, 1);
    if (each && each->mask)
      mw_mask_ref (each->mask);
  }
  return list;
}

bool
mw_regions_equal (const GArray *a, const GArray *b)
{
  guint count = a ? a->len : 0;
  bool same = count == (b ? b->len : 0);
  for (guint i = 0; same && a && b && a != b && i < count; i++) {
    const MwRegion *one = &g_array_index (a, MwRegion, i), *other = &g_array_index (b, MwRegion, i);
    same = one->x == other->x && one->y == other->y && one->width == other->width
           && one->height == other->height && mw_mask_equal (one->mask, other->mask)
           && memcmp (one->values, other->values, sizeof one->values) == 0;
  }
  return same;
}

/* Gives @region the pixels of @mask, which are @unit tiles wide and begin at its corner, without
 * the empty margins. A full rectangle needs no mask, and an empty one has no width. */
static void
take_pixels (MwRegion *region, const MwMask *mask, int unit)
{
  int left = mask->width, top = 0;
  for (int row = mask->height - 1; row >= 0; row--) {
    const guint8 *pixels = mask->pixels + row * mask->width,
                 *first = memchr (pixels, 1, mask->width);
    left = first ? MIN (left, (int) (first - pixels)) : left;
    top = first ? row : top;
  }
  g_autoptr (MwMask) cropped = mw_mask_crop (mask);
  region->x += left * unit;
  region->y += top * unit;
  region->width = cropped ? MIN (cropped->width * unit, MW_MAX_SIDE) : 0;
  region->height = cropped ? MIN (cropped->height * unit, MW_MAX_SIDE) : 0;
  if (cropped && memchr (cropped->pixels, 0, (size_t) cropped->width * cropped->height))
    region->mask = g_steal_pointer (&cropped);
}

int
mw_region_unit (int width, int height)
{
  int unit = 2;
  while (MAX (width, height) > unit * (MW_MOST_MASK_SIDE - 1))
    unit *= 2;
  return unit;
}

/* @region with the ground of @paint or without it, for mw_region_clear(). Each pixel is judged by
 * its first cell. */
static MwRegion
combine (const MwRegion *region, const MwRegion *paint, bool adding)
{
  const MwRegion *a = region->width ? region : paint, *b = adding ? paint : region;
  int left = MIN (a->x, b->x), right = MAX (a->x + a->width, b->x + b->width);
  int top = MIN (a->y, b->y), bottom = MAX (a->y + a->height, b->y + b->height);
  int unit = mw_region_unit (right - left, bottom - top);
  MwRegion result = *region;
  result.x = left - left % unit;
  result.y = top - top % unit;
  result.mask = NULL;
  g_autoptr (MwMask) mask =
    mw_mask_new ((right - result.x + unit - 1) / unit, (bottom - result.y + unit - 1) / unit);
  bool changed = false;
  for (int row = 0; row < mask->height; row++)
    for (int column = 0; column < mask->width; column++) {
      int x = result.x + column * unit + 1, y = result.y + row * unit + 1;
      bool was = mw_region_holds (region, x, y), is = mw_region_holds (paint, x, y) ? adding : was;
      mask->pixels[row * mask->width + column] = is;
      changed |= is != was;
    }
  if (changed)
    take_pixels (&result, mask, unit);
  else if ((result = *region).mask)
    mw_mask_ref (result.mask);
  return result;
}

GArray *
mw_regions_painted (const GArray *regions, int index, const MwRegion *paint, GError **error)
{
  int count = regions ? (int) regions->len : 0;
  const MwRegion none = mw_region_new (0, 0, 0, 0);
  GArray *list = mw_regions_with (regions, count, index == count ? &none : NULL, error);
  for (int i = list ? (int) list->len - 1 : -1; i >= MAX (index, 0); i--) {
    MwRegion *region = &g_array_index (list, MwRegion, i);
    g_auto (MwRegion) old = *region;
    *region = combine (&old, paint, i == index);
    if (!region->width)
      g_array_remove_index (list, i);
  }
  return list;
}

void
mw_region_set (MwRegion *region, MwLocal local, int value, const MwRecipe *rest)
{
  region->values[local] = value;
  MwLocal other = local == MW_LOCAL_FORWARD ? MW_LOCAL_TURN : MW_LOCAL_FORWARD;
  if (local <= MW_LOCAL_TURN && value != MW_AS_ELSEWHERE
      && region->values[other] == MW_AS_ELSEWHERE)
    region->values[other] = mw_recipe_get (rest, mw_local_names[other]);
}
