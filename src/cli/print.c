#include "cli/print.h"

#include "formats/io/stdio-stream.h"

enum { SECOND_COLUMN = 26, LINE_LENGTH = 80 };

bool
mw_print (const char *text, GError **error)
{
  return (fputs (text, stdout) != EOF && fflush (stdout) == 0) || mw_fail_to_write (NULL, error);
}

/* Not g_printerr(), which turns quotation marks into question marks in the C locale. */
void
mw_print_message (const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  (void) fprintf (stderr, "mazewright-cli: %s\n", message);
}

void
mw_append_heading (GString *text, const char *heading)
{
  g_string_append_printf (text, "\n%s:\n", heading);
}

void
mw_append_entry (GString *text, const char *term, const char *meaning)
{
  g_string_append_printf (text, "  %s", term);
  int column = (int) g_utf8_strlen (term, -1) + 2;
  g_auto (GStrv) words = g_strsplit (meaning, " ", -1);
  for (int i = 0; words[i]; i++) {
    int length = (int) g_utf8_strlen (words[i], -1);
    if (i == 0 ? column + 2 > SECOND_COLUMN : column + 1 + length > LINE_LENGTH) {
      g_string_append_c (text, '\n');
      column = 0;
    }
    int gap = MAX (1, SECOND_COLUMN - column);
    g_string_append_printf (text, "%*s%s", gap, "", words[i]);
    column += gap + length;
  }
  g_string_append_c (text, '\n');
}

static char *
describe_values (const MwParam *param)
{
  if (param->kind == MW_PARAM_INT)
    return g_strdup_printf ("%d..%d", param->min, param->max);
  return param->kind == MW_PARAM_SWITCH ? g_strdup ("on|off")
                                        : g_strjoinv ("|", (char **) param->choices);
}

void
mw_append_param (GString *text, const MwParam *param)
{
  g_autofree char *values = describe_values (param);
  g_autofree char *initial = mw_param_format (param, param->initial);
  g_autofree char *term = g_strdup_printf ("--%s %s", param->name, values);
  g_autofree char *meaning = g_strdup_printf (_ ("%s (default %s)"), _ (param->help), initial);
  mw_append_entry (text, term, meaning);
}
