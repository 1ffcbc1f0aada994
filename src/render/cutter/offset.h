/* From the centre lines of walls to the outline of their union. */
#pragma once

#include "render/drawing/runs.h"

/* @banks are MwMeshSides: a wall's centre line, once for each of its sides that is in the open,
 * directed so that the open side is on the right. They meet only at their ends, and are reordered.
 * Appends the lines that lie @reach to their right to @outline, where they form closed loops. */
void mw_offset_banks (GArray *banks, double reach, GArray *outline);
