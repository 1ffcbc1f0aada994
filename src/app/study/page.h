/* The Study page. The maps being compared, four views and a status line. Hidden, it does no work.
 */
#pragma once

#include "state/document/document.h"

#include <adwaita.h>

#define MW_TYPE_STUDY_PAGE (mw_study_page_get_type ())
G_DECLARE_FINAL_TYPE (MwStudyPage, mw_study_page, MW, STUDY_PAGE, GtkBox)

GtkWidget *mw_study_page_new (MwDocument *document);
