/* Small pictures of recipes, made in the background and kept once made. */
#pragma once

#include "generate/recipe.h"
#include "render/theme.h"

#include <gtk/gtk.h>

typedef struct MwThumbnails MwThumbnails;

MwThumbnails *mw_thumbnails_new (void);
void mw_thumbnails_free (MwThumbnails *thumbnails);

/* A new widget of a fixed size, which shows the picture once it is ready. */
GtkWidget *mw_thumbnails_show (MwThumbnails *thumbnails, const MwRecipe *recipe,
                               const MwTheme *theme);
