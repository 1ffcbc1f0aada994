#include "generate/generator.h"

/* The generator's own table for 0, then each pass's; NULL past the last. */
static const MwParam *
param_table (const MwGenerator *generator, int number)
{
  static const MwParam none[] = { { 0 } };
  if (number == 0)
    return generator->params;
  const MwPass *pass = generator->passes[number - 1];
  return !pass ? NULL : pass->params ? pass->params : none;
}

const MwParam *
mw_generator_param (const MwGenerator *generator, int index)
{
  const MwParam *param;
  for (int table = 0; (param = param_table (generator, table)); table++)
    for (; param->name; param++)
      if (index-- == 0)
        return param;
  return NULL;
}

int
mw_generator_find_param (const MwGenerator *generator, const char *name)
{
  const MwParam *param;
  int index = 0;
  for (int table = 0; (param = param_table (generator, table)); table++)
    for (; param->name; param++, index++)
      if (g_str_equal (param->name, name))
        return index;
  return -1;
}

const MwGenerator *
mw_generator_at_revision (const MwGenerator *newest, int revision, GError **error)
{
  const MwGenerator *generator = newest;
  while (generator->revision != revision && generator->previous)
    generator = generator->previous;
  if (generator->revision == revision)
    return generator;
  mw_fail (error, MW_ERROR_USAGE,
           _ ("This recipe needs revision %d of %s, and the newest here is %d. Update Mazewright."),
           revision, newest->name, newest->revision);
  return NULL;
}
