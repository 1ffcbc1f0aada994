/* The ramps of a series: a row for each, with its parameter and its two ends, and a button that
 * adds one.
 *
 * Signal:
 *   changed    the user added, changed or removed a ramp
 */
#pragma once

#include "tune/ramp.h"

#include <gtk/gtk.h>

#define MW_TYPE_RAMP_LIST (mw_ramp_list_get_type ())
G_DECLARE_FINAL_TYPE (MwRampList, mw_ramp_list, MW, RAMP_LIST, GtkBox)

/* Shows @ramps, and offers those parameters that have an effect in @recipe. */
void mw_ramp_list_set (MwRampList *self, const MwRecipe *recipe, const MwRamps *ramps);

/* Fails, saying why, if what is typed is no ramp. */
bool mw_ramp_list_get (MwRampList *self, MwRamps *ramps, GError **error);
