/* The options of all formats, each declared once. */
#include "formats/format.h"

static const MwParam options[MW_OPTION_COUNT] = {
  [MW_OPTION_SCALE] =
    MW_INT ("scale", N_ ("Scale"), NULL, 1, 512, 8, N_ ("Pixels a tile"), .slider_max = 64),
  [MW_OPTION_MARKERS] =
    MW_SWITCH ("markers", N_ ("Markers"), NULL, true, N_ ("Mark the start and the goal")),
  [MW_OPTION_SOLUTION] = MW_SWITCH ("solution", N_ ("Solution"), NULL, false,
                                    N_ ("Show the shortest way from start to goal")),
};

const MwParam *
mw_option_param (MwOption option)
{
  return &options[option];
}

MwExport
mw_export_default (void)
{
  MwExport export = { .theme = mw_theme_default () };
  for (int option = 0; option < MW_OPTION_COUNT; option++)
    export.options[option] = options[option].initial;
  return export;
}

bool
mw_export_progress (const MwExport *export, gint64 done, gint64 total, GError **error)
{
  if (export->progress)
    g_atomic_int_set (export->progress, (int) (1000 * done / MAX (total, 1)));
  return !g_cancellable_set_error_if_cancelled (export->cancellable, error);
}

MwLook
mw_export_look (const MwExport *export)
{
  const int *on = export->options;
  return (MwLook){ export->theme, (on[MW_OPTION_MARKERS] ? MW_SHOW_MARKERS : 0)
                                    | (on[MW_OPTION_SOLUTION] ? MW_SHOW_SOLUTION : 0) };
}
