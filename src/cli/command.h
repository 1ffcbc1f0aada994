/* A subcommand is one file with one MwSubcommand, one line in main.c and one in meson.build. */
#pragma once

#include "cli/arguments.h"

typedef struct {
  const char *name;
  const char *synopsis; /* what follows the name */
  const char *summary;  /* marked with N_() */
  /* Appends what --help says below the summary. */
  bool (*help) (const MwArguments *arguments, GString *text, GError **error);
  bool (*run) (MwArguments *arguments, GError **error);
} MwSubcommand;

extern const MwSubcommand mw_list_command, mw_generate_command, mw_convert_command,
  mw_stats_command, mw_solve_command, mw_sweep_command, mw_tune_command, mw_book_command;
