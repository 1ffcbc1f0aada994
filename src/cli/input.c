#include "cli/input.h"

#include "cli/print.h"
#include "formats/text/symbol.h"
#include "generate/registry.h"

static const MwParam invert_param =
  MW_SWITCH ("invert", NULL, NULL, false, N_ ("Read a picture whose walls are light"));

/* @text is COLUMNSxROWS, or NULL. */
static bool
parse_cells (const char *text, MwImport *import, GError **error)
{
  if (!text)
    return true;
  g_auto (GStrv) parts = g_strsplit_set (text, "xX,", -1);
  guint64 columns = 0, rows = 0;
  if (g_strv_length (parts) != 2
      || !g_ascii_string_to_unsigned (parts[0], 10, 1, MW_MAX_SIDE, &columns, NULL)
      || !g_ascii_string_to_unsigned (parts[1], 10, 1, MW_MAX_SIDE, &rows, NULL))
    return mw_fail (error, MW_ERROR_USAGE,
                    _ ("--cells takes columns and rows from 1 to %d, such as 20x15."), MW_MAX_SIDE);
  import->columns = (int) columns;
  import->rows = (int) rows;
  return true;
}

static bool
take_symbol (MwArguments *arguments, const char *flag, gunichar *symbol, GError **error)
{
  const char *text = mw_arguments_take (arguments, flag + strlen ("--"));
  return !text || (*symbol = mw_symbol_parse (text))
         || mw_fail (error, MW_ERROR_USAGE, _ ("%s takes one character or a whole number."), flag);
}

static bool
take_symbols (MwImport *import, MwArguments *arguments, GError **error)
{
  if (!take_symbol (arguments, "--wall-char", &import->wall_char, error)
      || !take_symbol (arguments, "--start-char", &import->start_char, error)
      || !take_symbol (arguments, "--goal-char", &import->goal_char, error))
    return false;
  gunichar wall = import->wall_char, start = import->start_char, goal = import->goal_char;
  return !((wall && (wall == start || wall == goal)) || (start && start == goal))
         || mw_fail (error, MW_ERROR_USAGE,
                     _ ("--wall-char, --start-char and --goal-char must differ."));
}

/* The name of a flag that was given and is only for files; or NULL. */
static const char *
file_flag (const MwImport *import)
{
  return import->format       ? "--input-format"
         : import->columns    ? "--cells"
         : import->wall_char  ? "--wall-char"
         : import->start_char ? "--start-char"
         : import->goal_char  ? "--goal-char"
                              : NULL;
}

bool
mw_input_take (MwMapArgument *input, MwArguments *arguments, GError **error)
{
  *input = (MwMapArgument){ .import.look = &input->source.look };
  if (!arguments->operand)
    return mw_fail (error, MW_ERROR_USAGE,
                    _ ("Name a map: a file, - for standard input, or a recipe such as %s,seed=42."),
                    mw_registry_get (0)->name);
  const char *format = mw_arguments_take (arguments, "input-format");
  const char *cells = mw_arguments_take (arguments, "cells");
  int invert = false;
  if (!mw_arguments_take_param (arguments, &invert_param, &invert, error)
      || !parse_cells (cells, &input->import, error)
      || !take_symbols (&input->import, arguments, error)
      || (format && !(input->import.format = mw_format_find (format, error))))
    return false;
  input->import.invert = invert && !mw_arguments_has (arguments, "mask");
  if (mw_names_file (arguments->operand)) {
    input->path = arguments->operand;
    if (!mw_source_flags_given (arguments))
      return true;
    /* What the file holds decides which flags there are, so it is read now. */
    g_autoptr (MwMap) map = mw_load_path (input->path, &input->import, error);
    return map && mw_source_take_map (&input->source, map, arguments, error);
  }
  const char *flag = file_flag (&input->import);
  return mw_source_take (&input->source, arguments, error)
         && (!flag
             || mw_fail (error, MW_ERROR_USAGE, _ ("%s is for files, not for a recipe."), flag));
}

MwMap *
mw_input_load (const MwMapArgument *input, GError **error)
{
  if (input->source.design)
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
  mw_append_entry (text, "--cells COLUMNSxROWS",
                   _ ("Read a picture as this many cells instead of searching for its grid"));
  mw_append_entry (text, "--wall-char CHAR", _ ("In text, this is wall and all else is path"));
  mw_append_entry (text, "--start-char CHAR", _ ("In text, this marks the start"));
  mw_append_entry (text, "--goal-char CHAR", _ ("In text, this marks the goal"));
  return mw_source_help (arguments, text, error);
}
