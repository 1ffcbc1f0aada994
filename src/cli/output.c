#include "cli/output.h"

#include "cli/interrupt.h"
#include "cli/print.h"
#include "formats/stdio-stream.h"

/* A device or a pipe: it has no extension to go by, and is written without a temporary file. */
static bool
is_stream (const char *path)
{
  return !path || g_str_equal (path, "/dev/stdout")
         || (g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_test (path, G_FILE_TEST_IS_REGULAR));
}

static const MwFormat *
choose_format (const char *name, const char *path, GError **error)
{
  if (name)
    return mw_format_find (name, error);
  g_autoptr (GError) unknown = NULL;
  const MwFormat *format = path ? mw_format_for_path (path, &unknown) : NULL;
  if (format)
    return format;
  if (!unknown || is_stream (path))
    return mw_format_find ("ascii", error);
  mw_fail (error, MW_ERROR_USAGE, _ ("%s Or give --format."), unknown->message);
  return NULL;
}

/* @option is an MwOption, or MW_OPTION_COUNT for the theme. */
static bool
heeds (const MwFormat *format, int option)
{
  return option == MW_OPTION_COUNT ? format->themed : format->options & MW_OPTION_BIT (option);
}

static bool
check_heeded (const MwFormat *chosen, int option, const char *flag, GError **error)
{
  if (heeds (chosen, option))
    return true;
  g_autoptr (GString) others = g_string_new (NULL);
  const MwFormat *format;
  for (int i = 0; (format = mw_format_get (i)); i++)
    if (heeds (format, option))
      g_string_append_printf (others, "%s%s", others->len ? ", " : "", format->name);
  return mw_fail (error, MW_ERROR_USAGE, _ ("--%s has no effect on the %s format. It is for: %s."),
                  flag, chosen->name, others->str);
}

bool
mw_output_take (MwOutput *output, MwArguments *arguments, GError **error)
{
  const char *path = mw_arguments_take (arguments, "output");
  if (path && !*path)
    return mw_fail (error, MW_ERROR_USAGE, _ ("The file name after -o is empty."));
  output->path = g_strcmp0 (path, "-") == 0 ? NULL : path;
  output->export = mw_export_default ();
  output->format = choose_format (mw_arguments_take (arguments, "format"), output->path, error);
  if (!output->format)
    return false;

  for (int option = 0; option < MW_OPTION_COUNT; option++) {
    const MwParam *param = mw_option_param (option);
    const char *text = mw_arguments_take (arguments, param->name);
    if (text
        && !(mw_param_parse (param, text, &output->export.options[option], error)
             && check_heeded (output->format, option, param->name, error)))
      return false;
  }
  const char *theme = mw_arguments_take (arguments, "theme");
  return !theme
         || (mw_theme_parse (theme, &output->export.theme, error)
             && check_heeded (output->format, MW_OPTION_COUNT, "theme", error));
}

bool
mw_output_write (const MwOutput *output, MwMap *map, GError **error)
{
  if (!output->path) {
    g_autoptr (GOutputStream) stream = mw_stdio_stream_new (stdout, NULL);
    return output->format->write (map, &output->export, stream, error)
           && (fflush (stdout) == 0 || mw_fail_to_write (NULL, error));
  }
  if (is_stream (output->path))
    return mw_format_save (output->format, map, &output->export, output->path, error);

  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  MwExport export = output->export;
  export.cancellable = cancellable;
  MwInterrupt *interrupt = mw_interrupt_hold (cancellable);
  bool saved = mw_format_save (output->format, map, &export, output->path, error);
  mw_interrupt_release (interrupt);
  return saved;
}

void
mw_output_help (GString *text)
{
  mw_append_heading (text, _ ("Output"));
  mw_append_entry (text, "-o, --output FILE",
                   _ ("Write to FILE instead of standard output. Its extension picks the format"));
  mw_append_entry (text, "--format NAME", _ ("One of those under “list” (default ascii)"));
  mw_append_entry (text, "--theme NAME",
                   _ ("A picture’s colours, with any changes: print,goal=#cc0000"));
  for (int option = 0; option < MW_OPTION_COUNT; option++)
    mw_append_param (text, mw_option_param (option));
}
