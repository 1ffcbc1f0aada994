/* What a line drawn with Dig or Block means in a cell maze. */
#pragma once

#include "state/document/stroke.h"

/* Adds an MwEdit of @kind for each wall, once. */
void mw_cell_stroke_follow (const MwStroke *stroke, MwEditKind kind, GArray *edits);
