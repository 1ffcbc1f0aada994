#include "app/export/exporter.h"

#include "app/widgets/main-window.h"
#include "app/widgets/widgets.h"
#include "map/findings.h"

typedef struct {
  const MwFormat *format;
  MwMap *map;
  MwExport export;
  char *path;
  char *title, *tileset;
  GBytes *bytes;
  GtkWindow *held;
  bool written;
  guint turn; /* of a copy: its number among those of the clipboard */
} Job;

/* Counts every copy: one of ours when it is asked for, and any other when it arrives. A copy that
 * is made in the background may take the clipboard only if it is still the last. */
static guint last_turn;

/* Another program's copy arrives in two steps, first without its formats. The second step may come
 * after the user has asked us for a copy, so it does not count. */
static void
on_clipboard_changed (GdkClipboard *clipboard)
{
  gsize formats;
  gdk_content_formats_get_mime_types (gdk_clipboard_get_formats (clipboard), &formats);
  last_turn += gdk_clipboard_is_local (clipboard) || formats == 0;
}

static guint
take_turn (GtkWidget *owner)
{
  if (last_turn == 0)
    g_signal_connect (gtk_widget_get_clipboard (owner), "changed",
                      G_CALLBACK (on_clipboard_changed), NULL);
  return ++last_turn;
}

static bool
run (void *data, GCancellable *cancellable, int *progress, GError **error)
{
  Job *job = data;
  job->export.cancellable = cancellable;
  job->export.progress = progress;
  if (job->path)
    return mw_format_save_floors (job->format, job->map, &job->export, job->path, error);
  job->bytes = mw_format_to_bytes (job->format, job->map, &job->export, error);
  return job->bytes != NULL;
}

static void
copy (GtkWidget *owner, const Job *job)
{
  const char *type = job->format->media_type;
  GdkContentProvider *forms[] = {
    gdk_content_provider_new_for_bytes (type, job->bytes),
    g_str_equal (type, "text/plain")
      ? gdk_content_provider_new_for_bytes ("text/plain;charset=utf-8", job->bytes)
      : NULL,
  };
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_union (forms, forms[1] ? 2 : 1);
  gdk_clipboard_set_content (gtk_widget_get_clipboard (owner), content);
}

/* A booklet may have a warning for each of its maps. */
static const char *
keep_first_lines (char *text)
{
  enum { MOST_LINES = 3 };
  char *end = strchr (text, '\n');
  for (int line = 1; end && line < MOST_LINES; line++)
    end = strchr (end + 1, '\n');
  if (end && strlen (end) > strlen (" …"))
    g_strlcpy (end, " …", sizeof " …");
  return text;
}

static void
finish (void *data, const GError *error, void *owner)
{
  Job *job = data;
  MwExporter *exporter = owner;
  job->written = !error;
  g_autoptr (GError) overtaken = NULL;
  if (!error && !job->path && job->turn != last_turn) {
    mw_fail (&overtaken, MW_ERROR_USAGE, _ ("Not copied, since a later copy has the clipboard: %s"),
             _ (job->format->label));
    error = overtaken;
  }
  if (!error) {
    g_autofree char *name = job->path ? g_filename_display_basename (job->path) : NULL;
    g_auto (GStrv) floors =
      name ? mw_floor_paths (job->format, job->map, &job->export, name) : NULL;
    g_autofree char *text = floors ? g_strdup_printf (_ ("Wrote “%s” to “%s”"), floors[0],
                                                      floors[g_strv_length (floors) - 1])
                            : name ? g_strdup_printf (_ ("Wrote “%s”"), name)
                                   : g_strdup_printf (_ ("Copied: %s"), _ (job->format->label));
    if (!job->path)
      copy (exporter->owner, job);
    mw_export_warn_of_findings (&job->export, job->map);
    g_autofree char *warned = g_strconcat (text, ". ", job->export.warnings->str, NULL);
    if (job->export.warnings->len)
      mw_toast_stay (exporter->owner, keep_first_lines (warned), NULL, NULL);
    else
      mw_toast (exporter->owner, text);
  }
  exporter->done (exporter->owner, job->path, error);
}

static void
free_job (void *data)
{
  Job *job = data;
  mw_window_release (job->held, job->written);
  mw_map_unref (job->map);
  g_free (job->path);
  g_free (job->title);
  g_free (job->tileset);
  g_string_free (job->export.warnings, TRUE);
  g_clear_pointer (&job->bytes, g_bytes_unref);
  g_free (job);
}

void
mw_export_warn_of_findings (const MwExport *export, const MwMap *map)
{
  const MwFinding *finding;
  for (guint i = 0; (finding = mw_map_finding (map, i)); i++)
    if (finding->sentence)
      mw_export_warn (export, "%s", finding->sentence);
}

MwExporter *
mw_exporter_new (GtkWidget *owner,
                 void (*done) (void *owner, const char *path, const GError *error))
{
  static const MwJobClass class = { run, finish, free_job };
  MwExporter *exporter = g_new (MwExporter, 1);
  *exporter = (MwExporter){ mw_jobs_new (&class, exporter), owner, done };
  return exporter;
}

void
mw_exporter_free (MwExporter *exporter)
{
  mw_jobs_free (exporter->jobs);
  g_free (exporter);
}

void
mw_exporter_start (MwExporter *exporter, const MwFormat *format, MwMap *map, const MwExport *export,
                   const char *path)
{
  Job *job = g_new (Job, 1);
  *job = (Job){ .format = format,
                .map = mw_map_ref (map),
                .export = *export,
                .path = g_strdup (path),
                .title = g_strdup (export->title),
                .tileset = g_strdup (export->tileset),
                .held = mw_window_hold (exporter->owner),
                .turn = path ? 0 : take_turn (exporter->owner) };
  job->export.title = job->title;
  job->export.tileset = job->tileset;
  job->export.warnings = g_string_new (NULL);
  mw_jobs_submit (exporter->jobs, job);
}
