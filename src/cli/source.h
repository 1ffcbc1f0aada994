/* Where a command's map comes from: the operand, and the flags that change it. */
#pragma once

#include "cli/arguments.h"
#include "generate/design.h"

typedef struct {
  MwDesign *design;
  bool seed_drawn; /* none was given, so the recipe has a random one */
} MwSource;

void mw_source_clear (MwSource *source);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwSource, mw_source_clear)

/* Reads the operand, then --preset, --seed and the generator's parameters on top of it. */
bool mw_source_take (MwSource *source, MwArguments *arguments, GError **error);

/* Makes the map. If the seed was drawn it prints the recipe, so that the map can be made
 * again. The map's notice goes to standard error too. */
MwMap *mw_source_load (const MwSource *source, GError **error);

/* Describes those flags, with the parameters of the operand's generator if there is one. */
bool mw_source_help (const MwArguments *arguments, GString *text, GError **error);

/* The same without --seed, and with no heading of its own. */
bool mw_source_help_settings (const MwArguments *arguments, GString *text, GError **error);
