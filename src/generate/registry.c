#include "generate/registry.h"

#include "core/words.h"

/* Each X (name) stands for the mw_name_generator of that generator's file. Families stay together.
 */
// clang-format off
#define GENERATORS \
  X (walker) \
  X (morph) \
  X (hidden_picture) \
  X (backtracker) \
  X (hunt_and_kill) \
  X (growing_tree) \
  X (prim) \
  X (kruskal) \
  X (wilson) \
  X (eller) \
  X (sidewinder) \
  X (binary_tree) \
  X (division) \
  X (round) \
  X (hex) \
  X (triangle) \
  X (weave) \
  X (cave) \
  X (rogue) \
  X (dungeon) \
  X (quest)
// clang-format on

#define X(name) extern const MwGenerator mw_##name##_generator;
GENERATORS
#undef X

#define X(name) &mw_##name##_generator,
static const MwGenerator *const generators[] = { GENERATORS NULL };
#undef X

const MwGenerator *
mw_registry_get (int index)
{
  return index >= 0 && index < (int) G_N_ELEMENTS (generators) ? generators[index] : NULL;
}

const MwGenerator *
mw_registry_find (const char *name, GError **error)
{
  const char *names[G_N_ELEMENTS (generators)] = { NULL };
  for (int i = 0; generators[i]; i++) {
    if (g_str_equal (generators[i]->name, name))
      return generators[i];
    names[i] = generators[i]->name;
  }
  mw_fail_unknown (error, _ ("generator"), name, names);
  return NULL;
}
