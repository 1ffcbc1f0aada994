/* A scrolling grid of thumbnails, of which only those in view are made. A click opens a map; so do
 * the arrows and Enter. It is a single widget, as a GtkGridView keeps hundreds that are out of view
 * and makes each a stop for Tab.
 */
#pragma once

#include "app/study/widgets.h"

#define MW_TYPE_SEED_GRID (mw_seed_grid_get_type ())
G_DECLARE_FINAL_TYPE (MwSeedGrid, mw_seed_grid, MW, SEED_GRID, GtkWidget)

/* Shows @rows of the study's current sample, and takes the array. Each has the values of @metrics
 * below it, ticked for the first @fitting. */
void mw_seed_grid_show (MwSeedGrid *self, MwStudy *study, GArray *rows, guint metrics, int fitting);

void mw_seed_grid_rewind (MwSeedGrid *self);
