/* mazewright-cli convert: one map, from any format that is read to any that is written. */
#include "cli/command.h"
#include "cli/delivery.h"
#include "cli/input.h"

static bool
run (MwArguments *arguments, GError **error)
{
  g_auto (MwMapArgument) input = { 0 };
  g_auto (MwDelivery) delivery = { .source = &input.source };
  if (!mw_input_take (&input, arguments, error)
      || !mw_output_take (&delivery.output, arguments, error)
      || !mw_arguments_finish (arguments, error))
    return false;
  if (!input.source.design) {
    if (!(delivery.told = mw_input_load (&input, error)))
      return false;
    input.source.design = mw_design_of (delivery.told);
  }
  return mw_delivery_add (&delivery, input.source.design, "1", error)
         && mw_delivery_finish (&delivery, error);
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
