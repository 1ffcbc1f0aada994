#include "cli/input.h"

#include "cli/print.h"
#include "generate/registry.h"

static const MwParam invert_param =
  MW_SWITCH ("invert", NULL, NULL, false, N_ ("Read a picture whose walls are light"));

/* No recipe has a slash, and a dot in one can only be a slip in a value. */
static bool
names_file (const char *word)
{
  const char *dot = strrchr (word, '.');
  return g_str_equal (word, "-") || strchr (word, '/')
         || (dot && (!strchr (word, '=') || g_ascii_isalpha (dot[1])))
         || (g_file_test (word, G_FILE_TEST_EXISTS) && !g_file_test (word, G_FILE_TEST_IS_DIR));
}

bool
mw_input_take (MwInput *input, MwArguments *arguments, GError **error)
{
  *input = (MwInput){ 0 };
  if (!arguments->operand)
    return mw_fail (error, MW_ERROR_USAGE,
                    _ ("Name a map: a file, - for standard input, or a recipe such as %s,seed=42."),
                    mw_registry_get (0)->name);
  const char *format = mw_arguments_take (arguments, "input-format");
  int invert = false;
  if (!mw_arguments_take_param (arguments, &invert_param, &invert, error))
    return false;
  if (!names_file (arguments->operand))
    return mw_source_take (&input->source, arguments, error)
           && (!(format || invert)
               || mw_fail (error, MW_ERROR_USAGE, _ ("%s is for files, not for a recipe."),
                           format ? "--input-format" : "--invert"));
  input->path = arguments->operand;
  input->import.invert = invert;
  input->import.format = format ? mw_format_find (format, error) : NULL;
  return !format || input->import.format;
}

MwMap *
mw_input_load (const MwInput *input, GError **error)
{
  if (!input->path)
    return mw_source_load (&input->source, error);
  MwMap *map = mw_load_path (input->path, &input->import, error);
  if (map && map->notice)
    mw_print_message ("%s", map->notice);
  return map;
}

bool
mw_input_help (const MwArguments *arguments, GString *text, GError **error)
{
  mw_append_heading (text, _ ("When MAP is a file, or - for standard input"));
  mw_append_entry (text, "--input-format NAME",
                   _ ("Read it as this format instead of going by its content"));
  mw_append_entry (text, "--invert", _ (invert_param.help));
  return (arguments->operand && names_file (arguments->operand))
         || mw_source_help (arguments, text, error);
}
