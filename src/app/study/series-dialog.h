/* Exports any number of a study's maps to a folder. */
#pragma once

#include "app/study/widgets.h"

#define MW_TYPE_SERIES_DIALOG (mw_series_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwSeriesDialog, mw_series_dialog, MW, SERIES_DIALOG, AdwWindow)

/* Offers @rows of the current sample in their order, and takes the array. With @fitting above 0,
 * only so many of them meet the study's targets, and more that do are searched for. @which says so
 * in a sentence. */
void mw_series_dialog_show (GtkWindow *parent, MwStudy *study, GArray *rows, int fitting,
                            const char *which);
