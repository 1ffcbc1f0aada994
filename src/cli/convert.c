/* mazewright-cli convert: one map, from any format that is read to any that is written. */
#include "cli/command.h"
#include "cli/input.h"
#include "cli/output.h"

static bool
run (MwArguments *arguments, GError **error)
{
  g_auto (MwMapArgument) input = { 0 };
  MwOutput output;
  if (!mw_input_take (&input, arguments, error) || !mw_output_take (&output, arguments, error)
      || !mw_arguments_finish (arguments, error))
    return false;
  g_autoptr (MwMap) map = mw_input_load (&input, error);
  return map && mw_output_write (&output, map, error);
}

static bool
help (const MwArguments *arguments, GString *text, GError **error)
{
  if (!mw_input_help (arguments, text, error))
    return false;
  mw_output_help (text);
  return true;
}

const MwSubcommand mw_convert_command = {
  .name = "convert",
  .synopsis = "MAP [OPTION]...",
  .summary = N_ ("Write a map in another format"),
  .help = help,
  .run = run,
};
