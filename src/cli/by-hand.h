/* The flags for what a design holds beyond its recipe: a mask, and edits. */
#pragma once

#include "cli/arguments.h"
#include "generate/design.h"

/* Whether any of them was given. */
bool mw_by_hand_given (const MwArguments *arguments);

/* @design with the mask and the edits of the flags; the edits come after its own. */
MwDesign *mw_by_hand_take (MwDesign *design, MwArguments *arguments, GError **error);

void mw_by_hand_help (GString *text);
