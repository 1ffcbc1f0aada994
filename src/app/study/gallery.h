/* The measured seeds in order, to open or to export. */
#pragma once

#include "app/study/widgets.h"

#define MW_TYPE_GALLERY (mw_gallery_get_type ())
G_DECLARE_FINAL_TYPE (MwGallery, mw_gallery, MW, GALLERY, GtkBox)

/* With @by_fit the order is that of the study's targets; otherwise the user picks a metric. */
void mw_gallery_set_study (MwGallery *self, MwStudy *study, bool by_fit);
