/* mazewright-cli: finds the subcommand, and turns its error into a message and an exit status. */
#include "cli/command.h"
#include "cli/print.h"
#include "core/installed.h"
#include "core/memory.h"
#include "core/words.h"

#include <signal.h>

enum { EXIT_USAGE = 2 };

static const MwSubcommand *const commands[] = {
  &mw_list_command,  &mw_generate_command, &mw_convert_command, &mw_stats_command,
  &mw_solve_command, &mw_sweep_command,    &mw_tune_command,    &mw_book_command,
};

enum { COMMAND_COUNT = G_N_ELEMENTS (commands) };

static bool
print_overview (GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_string_printf (text, "%s mazewright-cli COMMAND [OPTION]...\n%s\n", _ ("Usage:"),
                   _ ("Make, measure and solve mazes and dungeons"));
  mw_append_heading (text, _ ("Commands"));
  for (int i = 0; i < COMMAND_COUNT; i++)
    mw_append_entry (text, commands[i]->name, _ (commands[i]->summary));
  mw_append_heading (text, _ ("Options"));
  mw_append_entry (text, "-h, --help", _ ("Show this, or after a command its own options"));
  mw_append_entry (text, "--version", _ ("Show the version"));
  mw_append_heading (text, _ ("Examples"));
  g_string_append (text, "  mazewright-cli generate walker --seed 42 --forward 90 -o maze.png\n"
                         "  mazewright-cli convert maze.png -o maze.txt\n"
                         "  mazewright-cli stats backtracker,seed=7,width=41,height=21\n");
  return mw_print (text->str, error);
}

static bool
run_command (const MwSubcommand *command, char **words, GError **error)
{
  g_autoptr (MwArguments) arguments = mw_arguments_parse (words, error);
  if (!arguments)
    return false;
  if (!arguments->help)
    return command->run (arguments, error);
  g_autoptr (GString) text = g_string_new (NULL);
  g_string_printf (text, "%s mazewright-cli %s %s\n%s\n", _ ("Usage:"), command->name,
                   command->synopsis, _ (command->summary));
  return command->help (arguments, text, error) && mw_print (text->str, error);
}

static bool
dispatch (char **words, GError **error)
{
  if (!words[0])
    return mw_fail (error, MW_ERROR_USAGE,
                    _ ("A command is needed. “mazewright-cli --help” lists them."));
  if (g_str_equal (words[0], "--help") || g_str_equal (words[0], "-h"))
    return print_overview (error);
  if (g_str_equal (words[0], "--version"))
    return mw_print ("mazewright-cli " MW_VERSION "\n", error);

  const char *names[COMMAND_COUNT + 3] = { [COMMAND_COUNT] = "--help", "--version" };
  for (int i = 0; i < COMMAND_COUNT; i++) {
    if (g_str_equal (commands[i]->name, words[0]))
      return run_command (commands[i], words + 1, error);
    names[i] = commands[i]->name;
  }
  return mw_fail_unknown (error, _ ("command"), words[0], names);
}

int
main (int argc, char **argv)
{
  mw_use_translations ();
  mw_keep_freed_memory ();
  /* These would end the program without a word. Ignored, they make the write fail with a reason. */
  (void) signal (SIGXFSZ, SIG_IGN);
  (void) signal (SIGPIPE, SIG_IGN);

  g_autoptr (GError) error = NULL;
  if (dispatch (argv + MIN (argc, 1), &error))
    return EXIT_SUCCESS;
  mw_print_message ("%s", error->message);
  return g_error_matches (error, MW_ERROR, MW_ERROR_USAGE) ? EXIT_USAGE : EXIT_FAILURE;
}
