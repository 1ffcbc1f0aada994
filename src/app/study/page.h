/* The Study page. It is empty until it is first shown, and does no work while it is hidden. */
#pragma once

#include "state/document/document.h"

#include <adwaita.h>

#define MW_TYPE_STUDY_PAGE (mw_study_page_get_type ())
G_DECLARE_FINAL_TYPE (MwStudyPage, mw_study_page, MW, STUDY_PAGE, AdwBin)

void mw_study_page_set_document (MwStudyPage *self, MwDocument *document);
