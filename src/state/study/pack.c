#include "state/study/pack.h"

#include "generate/generate.h"
#include "state/study/study.h"
#include "tune/series.h"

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
  for (int copy = 1;; copy++) {
    g_autofree char *number = copy > 1 ? g_strdup_printf ("-%d", copy) : g_strdup ("");
    g_autofree char *name =
      g_strdup_printf ("%s-%" G_GUINT64_FORMAT "%s.%s", recipe->generator->name, recipe->seed,
                       number, mw_format_extension (format));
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

bool
mw_pack_write (MwPack *pack, GCancellable *cancellable, GError **error)
{
  pack->export.cancellable = cancellable;
  int listed = MIN (pack->row_count, pack->wanted);
  for (int i = 0; i < listed; i++) {
    g_autoptr (MwDesign) design = mw_sample_design (pack->sample, pack->rows[i]);
    if (!write_one (pack, design, error))
      return false;
  }
  if (listed == pack->wanted || !pack->targets.metrics)
    return true;
  g_autoptr (MwDesign) next = mw_sample_design (pack->sample, pack->searched);
  MwSeries series = { .design = next,
                      .ranges = mw_targets_widen (&pack->targets),
                      .wanted = pack->wanted - listed,
                      .keep = write_one,
                      .data = pack };
  MwWorkOptions options = { .background = mw_recipe_is_heavy (&next->recipe),
                            .cancellable = cancellable };
  return mw_series_run (&series, &options, error);
}
