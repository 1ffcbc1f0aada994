/* Where a command's map comes from: the operand, and the flags that change it. */
#pragma once

#include "cli/arguments.h"
#include "generate/design.h"
#include "render/scene.h"

typedef struct {
  MwDesign *design;
  bool seed_drawn; /* none was given, so the recipe has a random one */
  bool strict;     /* flags gave a mask or edits, so it is an error if they cannot be honoured */
  guint own_edits; /* how many of the edits the operand had; the rest came from flags */
  MwMap *loaded;   /* the map of an operand that is a file; or NULL */
  MwLook look;     /* that such a file keeps; all 0 if it keeps none */
} MwSource;

void mw_source_clear (MwSource *source);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwSource, mw_source_clear)

/* Whether @word is a file's name rather than a recipe. */
bool mw_names_file (const char *word);

/* Reads the operand, which is a design's text or a file that holds one, and on top of it --preset,
 * --seed, the generator's parameters, a mask and edits. A recipe wins over a file of its name. */
bool mw_source_take (MwSource *source, MwArguments *arguments, GError **error);

/* The same for an operand that has been read as @map. Without a recipe it takes only edits. */
bool mw_source_take_map (MwSource *source, MwMap *map, MwArguments *arguments, GError **error);

/* Whether any flag was given that those two would take. */
bool mw_source_flags_given (const MwArguments *arguments);

/* Makes the map. If the seed was drawn it prints the recipe, so that the map can be made
 * again. The map's notice goes to standard error too. */
MwMap *mw_source_load (const MwSource *source, GError **error);

/* Its two halves. */
MwMap *mw_source_make (const MwSource *source, MwDesign *design, GError **error);
void mw_source_tell (const MwSource *source, const MwMap *map);

/* For a command that only measures: fails if the map of @seed cannot have what the flags ask. */
bool mw_source_check (const MwSource *source, guint64 seed, GError **error);

/* Describes those flags, with the parameters of the operand's generator if there is one. */
bool mw_source_help (const MwArguments *arguments, GString *text, GError **error);

/* The same without --seed, and with no heading of its own. */
bool mw_source_help_settings (const MwArguments *arguments, GString *text, GError **error);
