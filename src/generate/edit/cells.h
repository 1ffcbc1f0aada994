/* Edits on a cell maze. They are held by tile coordinates like any other. Dig and Block act on each
 * cell whose centre lies in their rectangle, and on each wall whose middle does. A single tile that
 * holds neither stands for the nearest side of its cell. Route is the only other edit that applies.
 */
#pragma once

#include "generate/edit/editing.h"
#include "generate/graph/cells.h"

enum { MW_WHOLE_CELL = -1 };

/* The edit of one tile that acts on just this @side of @cell, or on the MW_WHOLE_CELL. */
MwEdit mw_cell_edit (const MwMap *map, MwEditKind kind, MwPos cell, int side);

/* Tells @visit, which may be NULL, of each wall and each MW_WHOLE_CELL that @edit acts on, and
 * returns how many there are. The outer wall is never among them. */
typedef void (*MwCellEditVisit) (void *data, MwPos cell, int side);
int mw_cell_edit_visit (const MwMap *map, const MwEdit *edit, MwCellEditVisit visit, void *data);

/* mw_edit_fits() and mw_edits_apply() for a cell maze. */
bool mw_cell_edit_fits (const MwEdit *edit, const MwMap *map, GError **error);
bool mw_cell_edits_apply (MwEditing *editing);

/* cell-route.c: opens and fixes a way from the start through the points of the route to the goal.
 */
bool mw_cell_edits_route (MwEditing *editing, const MwGraph *graph);
