/* The flags for what a design holds beyond its recipe: a mask, a photo, regions and edits. */
#pragma once

#include "cli/arguments.h"
#include "generate/design.h"

/* Whether any of them was given. */
bool mw_by_hand_given (const MwArguments *arguments);

/* @design with what the flags give; their edits come after its own. One that was @stored in a file
 * keeps its recipe, whatever the photo. */
MwDesign *mw_by_hand_take (MwDesign *design, bool stored, MwArguments *arguments, GError **error);

void mw_by_hand_help (GString *text);
