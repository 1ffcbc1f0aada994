#include "core/error.h"

/* Not G_DEFINE_QUARK, whose cache is a data race. */
GQuark
mw_error_quark (void)
{
  return g_quark_from_static_string ("mazewright_error");
}

bool
mw_fail (GError **error, MwErrorCode code, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (MW_ERROR, code, format, arguments));
  va_end (arguments);
  return false;
}
