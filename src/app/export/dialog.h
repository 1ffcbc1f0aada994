/* The one dialog for every format. Its rows come from the tables of formats and options. */
#pragma once

#include "render/scene.h"

#include <adwaita.h>

#define MW_TYPE_EXPORT_DIALOG (mw_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwExportDialog, mw_export_dialog, MW, EXPORT_DIALOG, AdwWindow)

/* For the map of @scene, with @stem as the file's name less its extension. It begins with the
 * choices last made for @parent, and with @format unless that is NULL. */
void mw_export_dialog_show (GtkWindow *parent, MwScene *scene, const char *stem,
                            const char *format);
