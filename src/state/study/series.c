#include "state/study/series.h"

#include "generate/generate.h"
#include "state/study/study.h"
#include "tune/filter.h"

#include <glib/gstdio.h>

/* A link that leads nowhere takes its name too. */
static bool
is_taken (const char *path, const char *suffix)
{
  g_autofree char *whole = g_strconcat (path, suffix, NULL);
  GStatBuf status;
  return g_lstat (whole, &status) == 0;
}

static char *
free_path (const MwSeries *series, const MwRecipe *recipe, bool *renamed)
{
  const MwFormat *format = series->format;
  for (int copy = 1;; copy++) {
    g_autofree char *number = copy > 1 ? g_strdup_printf ("-%d", copy) : g_strdup ("");
    g_autofree char *name =
      g_strdup_printf ("%s-%" G_GUINT64_FORMAT "%s.%s", recipe->generator->name, recipe->seed,
                       number, mw_format_extension (format));
    g_autofree char *path = g_build_filename (series->folder, name, NULL);
    *renamed = copy > 1;
    if (!is_taken (path, NULL) && !is_taken (path, format->companion.suffix))
      return g_steal_pointer (&path);
  }
}

static bool
write_one (void *data, MwDesign *design, GError **error)
{
  MwSeries *series = data;
  GCancellable *cancellable = series->export.cancellable;
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return false;
  g_autoptr (MwMap) map =
    mw_design_make (design, &(MwObserver){ .cancellable = cancellable }, error);
  bool renamed = false;
  g_autofree char *path = map ? free_path (series, &design->recipe, &renamed) : NULL;
  if (!map || !mw_format_save (series->format, map, &series->export, path, error))
    return false;
  g_atomic_int_add (&series->renamed, renamed);
  g_atomic_int_inc (&series->written);
  return true;
}

bool
mw_series_write (MwSeries *series, GCancellable *cancellable, GError **error)
{
  series->export.cancellable = cancellable;
  int listed = MIN (series->row_count, series->wanted);
  for (int i = 0; i < listed; i++) {
    g_autoptr (MwDesign) design = mw_sample_design (series->sample, series->rows[i]);
    if (!write_one (series, design, error))
      return false;
  }
  if (listed == series->wanted || !series->targets.metrics)
    return true;
  g_autoptr (MwDesign) next = mw_sample_design (series->sample, series->searched);
  MwFilter filter = { .design = next,
                      .ranges = mw_targets_widen (&series->targets),
                      .seeds = G_MAXINT64,
                      .wanted = series->wanted - listed,
                      .patience = mw_filter_patience (&series->sample->design->recipe),
                      .keep = write_one,
                      .data = series };
  MwWorkOptions options = { .background = mw_recipe_is_heavy (&next->recipe),
                            .cancellable = cancellable };
  return mw_filter_run (&filter, &options, error);
}
