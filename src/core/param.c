#include "core/param.h"

#include "core/words.h"

static const char *const *
value_names (const MwParam *param)
{
  static const char *const switch_names[] = { "off", "on", NULL };
  return param->kind == MW_PARAM_SWITCH ? switch_names : param->choices;
}

bool
mw_param_parse (const MwParam *param, const char *text, int *value, GError **error)
{
  if (param->kind == MW_PARAM_INT)
    return mw_parse_int (param->name, text, param->min, param->max, value, error);

  const char *const *names = value_names (param);
  for (int i = 0; names[i]; i++)
    if (g_str_equal (names[i], text)) {
      *value = i;
      return true;
    }
  g_autofree char *all = g_strjoinv (", ", (char **) names);
  g_autofree char *shown = mw_excerpt (text);
  return mw_fail (error, MW_ERROR_USAGE, _ ("%s must be one of %s, not “%s”."), param->name, all,
                  shown);
}

char *
mw_param_format (const MwParam *param, int value)
{
  return param->kind == MW_PARAM_INT ? g_strdup_printf ("%d", value)
                                     : g_strdup (value_names (param)[value]);
}
