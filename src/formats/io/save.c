/* Saving a map in a format, together with any second file that it refers to. */
#include "formats/format.h"
#include "formats/io/stdio-stream.h"

typedef struct {
  bool (*write) (MwMap *map, const MwExport *export, GOutputStream *stream, GError **error);
  MwMap *map;
  const MwExport *export;
} Content;

static bool
write_content (const MwSave *save, FILE *file, GError **error)
{
  const Content *content = save->data;
  g_autoptr (GOutputStream) stream = mw_stdio_stream_new (file, save->path);
  return content->write (content->map, content->export, stream, error);
}

/* The companion is renamed first, so that the file never refers to one that is not there. */
static bool
save_pair (const MwFormat *format, MwSave *save, GError **error)
{
  Content content = *(const Content *) save->data;
  content.write = format->companion.write;
  g_auto (MwSave) companion = { .path = content.export->companion_path,
                                .write = write_content,
                                .data = &content };
  if (!mw_save_find (&companion, error))
    return false;
  if (companion.direct) {
    g_autofree char *shown = g_filename_display_name (companion.path);
    return mw_fail (error, MW_ERROR_OUTPUT, _ ("Cannot write “%s”: it is not an ordinary file."),
                    shown);
  }
  bool keep = false;
  if (companion.exists && !format->companion.check (content.map, content.export, &keep, error))
    return false;
  return mw_save_write (save, error)
         && (keep || (mw_save_write (&companion, error) && mw_save_commit (&companion, error)))
         && mw_save_commit (save, error);
}

bool
mw_format_save (const MwFormat *format, MwMap *map, const MwExport *export, const char *path,
                GError **error)
{
  MwExport own = *export;
  g_autoptr (MwMap) adapted = mw_format_adapt (format, map, export, error);
  Content content = { format->write, adapted, &own };
  g_auto (MwSave) save = { .path = path, .write = write_content, .data = &content };
  if (!adapted || !mw_save_find (&save, error))
    return false;
  g_autofree char *beside = NULL;
  if (format->companion.suffix && !save.direct)
    own.companion_path = beside = g_strconcat (save.target, format->companion.suffix, NULL);
  if (beside && !(format->companion.shareable && export->tileset))
    return save_pair (format, &save, error);
  return mw_save_write (&save, error) && mw_save_commit (&save, error);
}
