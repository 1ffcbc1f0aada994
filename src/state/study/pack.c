#include "state/study/pack.h"

#include "generate/generate.h"
#include "state/study/study.h"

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
free_path (const MwPack *pack, const MwRecipe *recipe, bool *renamed)
{
  const MwFormat *format = pack->format;
  MwSeries so_far = { .wanted = pack->wanted, .found = pack->written };
  g_autofree char *which = mw_series_is_graded (&pack->grading)
                             ? mw_series_number (&so_far)
                             : g_strdup_printf ("%" G_GUINT64_FORMAT, recipe->seed);
  for (int copy = 1;; copy++) {
    g_autofree char *number = copy > 1 ? g_strdup_printf ("-%d", copy) : g_strdup ("");
    g_autofree char *name = g_strdup_printf ("%s-%s%s.%s", recipe->generator->name, which, number,
                                             mw_format_extension (format));
    g_autofree char *path = g_build_filename (pack->folder, name, NULL);
    *renamed = copy > 1;
    if (!is_taken (path, NULL) && !is_taken (path, format->companion.suffix))
      return g_steal_pointer (&path);
  }
}

static bool
write_one (void *data, MwDesign *design, GError **error)
{
  MwPack *pack = data;
  GCancellable *cancellable = pack->export.cancellable;
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return false;
  g_autoptr (MwMap) map =
    mw_design_make (design, &(MwObserver){ .cancellable = cancellable }, error);
  bool renamed = false;
  g_autofree char *path = map ? free_path (pack, &design->recipe, &renamed) : NULL;
  if (!map || !mw_format_save (pack->format, map, &pack->export, path, error))
    return false;
  g_atomic_int_add (&pack->renamed, renamed);
  g_atomic_int_inc (&pack->written);
  return true;
}

static MwSeries
graded_series (const MwPack *pack)
{
  MwSeries series = pack->grading;
  series.wanted = pack->wanted;
  series.ranges = mw_targets_widen (&pack->targets);
  return series;
}

bool
mw_pack_check (const MwPack *pack, GError **error)
{
  MwSeries series = graded_series (pack);
  return !mw_series_is_graded (&series) || mw_series_check (&series, error);
}

static bool
write_series (MwPack *pack, MwSeries series, int *progress, GError **error)
{
  series.keep = write_one;
  series.data = pack;
  MwWorkOptions options = { .background = mw_recipe_is_heavy (&series.design->recipe),
                            .cancellable = pack->export.cancellable,
                            .progress = progress };
  return mw_series_run (&series, &options, error)
         && (!series.repeats || mw_series_fail_short (&series, error));
}

bool
mw_pack_write (MwPack *pack, GCancellable *cancellable, int *progress, GError **error)
{
  pack->export.cancellable = cancellable;
  if (mw_series_is_graded (&pack->grading))
    return write_series (pack, graded_series (pack), progress, error);
  int listed = MIN (pack->row_count, pack->wanted);
  for (int i = 0; i < listed; i++) {
    g_autoptr (MwDesign) design = mw_sample_design (pack->sample, pack->rows[i]);
    if (!write_one (pack, design, error))
      return false;
  }
  if (listed == pack->wanted || !pack->targets.metrics)
    return true;
  g_autoptr (MwDesign) next = mw_sample_design (pack->sample, pack->searched);
  MwSeries rest = { .design = next,
                    .ranges = mw_targets_widen (&pack->targets),
                    .wanted = pack->wanted - listed };
  return write_series (pack, rest, NULL, error);
}
