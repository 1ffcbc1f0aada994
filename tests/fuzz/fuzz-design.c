/* Gives any text to the reader of designs, and makes the map if it is a small one. Each must answer
 * with a message, or with a design that survives being written and a map whose ends are open. */
#include "generate/design.h"
#include "generate/generate.h"
#include "map/place.h"

static bool
is_small (const MwRecipe *recipe)
{
  static const char *const sizes[] = { "width", "height", "columns", "rows", "rings", "rooms" };
  for (size_t i = 0; i < G_N_ELEMENTS (sizes); i++) {
    int index = mw_generator_find_param (recipe->generator, sizes[i]);
    if (index >= 0 && recipe->values[index] > 100)
      return false;
  }
  return true;
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  g_autofree char *text = g_utf8_make_valid ((const char *) data, (gssize) size);
  g_autoptr (GError) error = NULL;
  g_autoptr (MwDesign) design = mw_design_parse (text, NULL, &error);
  g_assert_true (!design != !error);
  if (!design || !is_small (&design->recipe))
    return 0;
  g_autofree char *written = mw_design_to_string (design);
  g_autoptr (MwDesign) again = mw_design_parse (written, NULL, NULL);
  g_assert_true (again && mw_design_equal (design, again));
  g_autoptr (MwMap) map = mw_design_make (design, NULL, &error);
  g_assert_true (!map != !error);
  g_assert_true (!map || (mw_place_is_open (map, map->start) && mw_place_is_open (map, map->goal)));
  return 0;
}
