/* Loose segments and arcs, joined into runs that a pen or a cutter can follow without lifting. */
#pragma once

#include "render/cells/outline.h"

/* Each line begins where the one before it ends. No arc is more than a third of a circle. */
typedef void (*MwRunVisit) (void *data, const MwMeshSide *lines, int count);

/* Ends that meet have the same key: that of the nearest spot. */
static inline guint64
mw_point_key (MwMapPoint point)
{
  gint64 x = (gint64) (2 * MW_SPOTS_A_TILE * point.x), y = (gint64) (2 * MW_SPOTS_A_TILE * point.y);
  return (guint64) ((x + 1) / 2) << 32 | (guint32) ((y + 1) / 2);
}

/* Joins all of the MwMeshSides in @lines, which it empties. */
void mw_runs_join (GArray *lines, MwRunVisit visit, void *data);

/* Tells @visit of every wall of a cell maze once, in tiles. False if it was cancelled. */
bool mw_cells_trace_walls (const MwMap *map, MwRunVisit visit, void *data,
                           GCancellable *cancellable);

/* The same for the closed loops that bound the maze's ground, entrances included. */
void mw_cells_trace_border (const MwMap *map, MwRunVisit visit, void *data);

/* The same for a smooth way. @sides is a layer: those that it crosses. */
void mw_cells_trace_way (const MwMap *map, const guint8 *sides, MwRunVisit visit, void *data);
