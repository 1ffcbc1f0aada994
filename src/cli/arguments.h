/* A command's words, split into one operand and flags.
 *
 * GOption needs every flag before it starts, but here the operand decides which flags exist. So
 * each part of a command takes the flags it knows, and what is left in the end is unknown.
 */
#pragma once

#include "core/param.h"

typedef struct {
  const char *operand; /* or NULL */
  bool help;
  GArray *flags;    /* as given */
  GPtrArray *known; /* every flag that was asked for, for hints */
} MwArguments;

/* @words are those after the command's name, NULL-terminated, and must outlive the result. */
MwArguments *mw_arguments_parse (char **words, GError **error);
void mw_arguments_free (MwArguments *arguments);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwArguments, mw_arguments_free)

/* The value of --@name, the last if it was repeated; NULL if it was not given. A flag that lacks
 * its value gives NULL too, and mw_arguments_finish() reports it. */
const char *mw_arguments_take (MwArguments *arguments, const char *name);

/* Every value of --@name, in order. The caller frees the array. */
GPtrArray *mw_arguments_take_all (MwArguments *arguments, const char *name);

typedef struct {
  int index; /* of its name */
  const char *value;
} MwGiven;

/* The same for several @names, NULL-terminated: an MwGiven for each flag, in the order given. */
GArray *mw_arguments_take_each (MwArguments *arguments, const char *const *names);

/* For a flag that a generator may have too, with other values. Removes each --@name whose value is
 * among @choices, NULL-terminated, and returns the index of the last such value; or -1. */
int mw_arguments_claim (MwArguments *arguments, const char *name, const char *const *choices);

/* Whether --@name was given. It is not taken. */
bool mw_arguments_has (const MwArguments *arguments, const char *name);

/* Whether --json was given. */
bool mw_arguments_take_json (MwArguments *arguments);

/* Reads the flag of @param into @value, which stays as it is if the flag was not given. */
bool mw_arguments_take_param (MwArguments *arguments, const MwParam *param, int *value,
                              GError **error);

/* Refuses any flag that nobody took. Call it before doing the work. */
bool mw_arguments_finish (MwArguments *arguments, GError **error);
