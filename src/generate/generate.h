/* From a design to its map. Safe to call from many threads at once. */
#pragma once

#include "generate/design.h"

/* How a caller follows the work. Any field may be NULL, and none changes the map. */
typedef struct {
  GCancellable *cancellable;
  int *progress; /* set atomically: thousandths of the current stage */
  /* Told of each change to a tile, in order. Played onto solid wall, they give the finished map.
   * In a cell maze @pos is a cell, and @tile is the mask of its open sides from now on. */
  void (*step) (void *data, MwPos pos, MwTile tile);
  void *data;
  /* A route that cannot be laid and a mask that is too fine are errors, and not only notices. */
  bool strict;
  /* A map whose carving can be used again if only the edits differ, or else its mesh and the order
   * of its walls. */
  MwMap *previous;
} MwObserver;

/* The finished map, with start, goal and farthest tile. @observer may be NULL. */
MwMap *mw_design_make (MwDesign *design, const MwObserver *observer, GError **error);

/* The same for a design that is a recipe and no more. */
MwMap *mw_generate (const MwRecipe *recipe, const MwObserver *observer, GError **error);

/* Whether a map without edits has its cells on odd columns and rows, with wall between them. */
bool mw_map_is_lattice (const MwMap *map);
