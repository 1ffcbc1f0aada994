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
