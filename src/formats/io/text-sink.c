#include "formats/io/text-sink.h"

#include <json-glib/json-glib.h>

enum { CHUNK_SIZE = 1 << 16 };

bool
mw_text_sink_drain (MwTextSink *sink, GError **error)
{
  bool written = g_output_stream_write_all (sink->stream, sink->text->str, sink->text->len, NULL,
                                            sink->export->cancellable, error);
  g_string_truncate (sink->text, 0);
  return written;
}

bool
mw_text_sink_step (MwTextSink *sink, gint64 done, gint64 total, GError **error)
{
  return mw_export_progress (sink->export, done, total, error)
         && (sink->text->len < CHUNK_SIZE || mw_text_sink_drain (sink, error));
}

void
mw_append_json_string (GString *text, const char *value)
{
  g_autoptr (JsonNode) node = json_node_new (JSON_NODE_NULL);
  if (value)
    json_node_init_string (node, value);
  g_autofree char *quoted = json_to_string (node, FALSE);
  g_string_append (text, quoted);
}

void
mw_append_markup (GString *text, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *markup = g_markup_vprintf_escaped (format, arguments);
  va_end (arguments);
  g_string_append (text, markup);
}
