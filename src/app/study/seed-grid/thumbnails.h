/* Small pictures of the seeds of one setting, made in the background, one after another. */
#pragma once

#include "app/study/widgets.h"

typedef struct MwSeedThumbnails MwSeedThumbnails;

/* @owner is redrawn as each picture comes in. */
MwSeedThumbnails *mw_seed_thumbnails_new (GtkWidget *owner);
void mw_seed_thumbnails_free (MwSeedThumbnails *thumbnails);

/* Says which @count seeds are in view, and so to be made. Pictures of another setting or look are
 * forgotten. */
void mw_seed_thumbnails_want (MwSeedThumbnails *thumbnails, const MwSample *sample,
                              const MwLook *look, const int *rows, int count);
void mw_seed_thumbnails_pause (MwSeedThumbnails *thumbnails);

/* Borrowed; NULL while there is none. */
GdkTexture *mw_seed_thumbnails_get (MwSeedThumbnails *thumbnails, int row);
