/* Small pictures of designs, made in the background one after another, and kept while there is
 * room. */
#pragma once

#include "generate/design.h"
#include "render/scene.h"

#include <gtk/gtk.h>

typedef struct MwThumbnails MwThumbnails;

/* Each picture fits in @width by @height pixels. @show is called with @owner as each comes in. */
MwThumbnails *mw_thumbnails_new (int width, int height, void (*show) (GtkWidget *owner),
                                 GtkWidget *owner);
void mw_thumbnails_free (MwThumbnails *thumbnails);

/* Says which @designs are in view, and so to be made; it keeps a reference to the array. Work on
 * any other stops, and pictures in another look are forgotten. */
void mw_thumbnails_want (MwThumbnails *thumbnails, GPtrArray *designs, const MwLook *look);
void mw_thumbnails_pause (MwThumbnails *thumbnails);

/* Borrowed. NULL until it is made, and for a design that cannot be. */
GdkTexture *mw_thumbnails_get (MwThumbnails *thumbnails, const MwDesign *design);

/* All of a reduced @scene within @width by @height pixels, with no margin. For any thread. */
GdkTexture *mw_scene_texture (const MwScene *scene, int width, int height);
