/* The key to a scene's markers, symbols and tints. */
#pragma once

#include "render/scene.h"

#include <adwaita.h>

#define MW_TYPE_LEGEND (mw_legend_get_type ())
G_DECLARE_FINAL_TYPE (MwLegend, mw_legend, MW, LEGEND, GtkWidget)

void mw_legend_show (MwLegend *self, const MwScene *scene);
