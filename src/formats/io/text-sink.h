/* Text that goes to a stream a chunk at a time, so that a writer's memory does not grow with the
 * map. Append to `text`, and call mw_text_sink_step() between pieces. */
#pragma once

#include "formats/format.h"

typedef struct {
  GString *text; /* not yet written */
  GOutputStream *stream;
  const MwExport *export;
} MwTextSink;

/* Writes out all the text. */
bool mw_text_sink_drain (MwTextSink *sink, GError **error);

/* Reports progress, and writes out the text once there is a chunk of it. */
bool mw_text_sink_step (MwTextSink *sink, gint64 done, gint64 total, GError **error);

/* Appends any text as a JSON string, or null for NULL. */
void mw_append_json_string (GString *text, const char *value);

/* Appends XML or Pango markup, in which every argument is escaped. */
void mw_append_markup (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);
