/* Making a document's map again from its design, so that it opens with its sliders and its edits.
 */
#pragma once

#include "generate/design.h"

typedef struct {
  const char *text;
  MwMap *imported; /* what the text applies to, if it has no recipe; else NULL */
  bool old;        /* its document is older than the corrections of wrong maps */
  GCancellable *cancellable;
} MwStoredDesign;

/* The map that the design makes, if it is the same as @saved in every way, or corrects it.
 * Otherwise a new reference to @saved, with a notice. NULL if there is too little memory to tell,
 * or on cancellation. */
MwMap *mw_json_remake (MwMap *saved, const MwStoredDesign *stored, GError **error);

/* For a @map that opens although the edits of the design cannot be applied, because of @cause. */
void mw_json_set_edits_aside (MwMap *map, const MwStoredDesign *stored, const GError *cause);
