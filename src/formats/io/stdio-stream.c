#include "formats/io/stdio-stream.h"

struct _MwStdioStream {
  GOutputStream parent;
  FILE *file;
  const char *path;
};

G_DEFINE_FINAL_TYPE (MwStdioStream, mw_stdio_stream, G_TYPE_OUTPUT_STREAM)

static gssize
write_to_file (GOutputStream *stream, const void *buffer, gsize count,
               G_GNUC_UNUSED GCancellable *cancellable, GError **error)
{
  MwStdioStream *self = MW_STDIO_STREAM (stream);
  if (fwrite (buffer, 1, count, self->file) == count && !ferror (self->file))
    return (gssize) count;
  mw_fail_to_write (self->path, error);
  return -1;
}

static void
mw_stdio_stream_class_init (MwStdioStreamClass *class)
{
  G_OUTPUT_STREAM_CLASS (class)->write_fn = write_to_file;
}

static void
mw_stdio_stream_init (G_GNUC_UNUSED MwStdioStream *self)
{
}

GOutputStream *
mw_stdio_stream_new (FILE *file, const char *path)
{
  MwStdioStream *self = g_object_new (MW_TYPE_STDIO_STREAM, NULL);
  self->file = file;
  self->path = path;
  return G_OUTPUT_STREAM (self);
}
