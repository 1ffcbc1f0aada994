/* What the Study page holds: the sliders, the maps being compared, four views and a status line. */
#pragma once

#include "app/study/widgets.h"

#define MW_TYPE_STUDY_VIEWS (mw_study_views_get_type ())
G_DECLARE_FINAL_TYPE (MwStudyViews, mw_study_views, MW, STUDY_VIEWS, GtkBox)

/* It and all the widgets in it borrow @study. */
GtkWidget *mw_study_views_new (MwStudy *study);
