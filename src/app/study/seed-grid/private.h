/* What grid.c, which lays out and takes input, shares with draw.c. */
#pragma once

#include "app/study/seed-grid/grid.h"
#include "app/study/seed-grid/thumbnails.h"

enum { MW_GRID_PADDING = 6 }; /* round the grid, and within each cell */

struct _MwSeedGrid {
  GtkWidget parent;
  GtkAdjustment *across, *down;

  MwStudy *study;
  MwSample *sample; /* NULL while there is nothing to show */
  GArray *rows;
  guint metrics;
  int fitting;
  MwSeedThumbnails *thumbnails;

  int columns, cell_width, cell_height, picture_height;
  int cursor, hovered; /* positions in the grid; the second may be -1 */
};

static inline int
mw_seed_grid_count (const MwSeedGrid *self)
{
  return self->sample ? (int) self->rows->len : 0;
}

/* The seed and the metrics at @position, by name. The caller frees it. */
char *mw_seed_grid_describe (MwSeedGrid *self, int position);

void mw_seed_grid_snapshot (GtkWidget *widget, GtkSnapshot *snapshot);
