#include "formats/print/vector-file.h"

cairo_status_t
mw_vector_file_write (void *data, const unsigned char *bytes, unsigned length)
{
  MwVectorFile *file = data;
  bool written = !file->error
                 && g_output_stream_write_all (file->stream, bytes, length, NULL, file->cancellable,
                                               &file->error);
  return written ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

bool
mw_vector_file_finish (MwVectorFile *file, cairo_t *cr, GError **error)
{
  cairo_surface_t *surface = cairo_get_target (cr);
  cairo_status_t status = cairo_status (cr);
  cairo_surface_finish (surface);
  if (!status)
    status = cairo_surface_status (surface);
  cairo_destroy (cr);
  if (status && !file->error)
    g_set_error (&file->error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The drawing failed: %s."),
                 cairo_status_to_string (status));
  if (!file->error)
    return true;
  g_propagate_error (error, g_steal_pointer (&file->error));
  return false;
}

char *
mw_plain_line (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text ? text : "", -1);
  g_autoptr (GString) line = g_string_new (NULL);
  for (const char *at = valid; *at; at = g_utf8_next_char (at)) {
    gunichar letter = g_utf8_get_char (at);
    bool unprintable = g_unichar_iscntrl (letter) || g_unichar_isspace (letter) || letter == 0xfffe
                       || letter == 0xffff;
    g_string_append_unichar (line, unprintable ? ' ' : letter);
  }
  return *g_strstrip (line->str) ? g_strdup (line->str) : NULL;
}
