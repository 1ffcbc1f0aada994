/* The user's own presets, in mazewright/presets.ini in their configuration folder:
 *
 *   [Mazewright]
 *   Version=1
 *
 *   [preset 1]
 *   Name=Sunday puzzle
 *   Recipe=walker@1,width=41,...
 *
 * Recipe is the text of a whole design. A name is a value and never a group, so it may be any one
 * line of text. Each change reads the file afresh and replaces it in one step. Entries that cannot
 * be used are written back as they were, and a file that cannot be read is not written at all.
 */
#pragma once

#include "generate/presets.h"

/* Appends them to @presets, and a line to @problems for whatever it leaves out. */
void mw_own_presets_read (GPtrArray *presets, GString *problems);

/* Space round a new name is dropped. One that is taken is refused. */
bool mw_own_preset_save (const char *name, const MwDesign *design, GError **error);
bool mw_own_preset_rename (const char *name, const char *new_name, GError **error);
bool mw_own_preset_delete (const char *name, GError **error);
