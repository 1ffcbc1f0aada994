/* A bar of two children. The second keeps to the end and the first takes the rest; where they do
 * not fit side by side, as with large text in a small window, the second goes below, and fills
 * that row if it expands. */
#pragma once

#include <gtk/gtk.h>

#define MW_TYPE_FOLD_BAR (mw_fold_bar_get_type ())
G_DECLARE_FINAL_TYPE (MwFoldBar, mw_fold_bar, MW, FOLD_BAR, GtkWidget)
