/* The control for one MwParam: a slider with a typed value, a switch or a drop-down, with its
 * label and a way back to its default.
 *
 * Signals:
 *   changed (int)      the user chose a value
 *   entered            Enter was pressed in its field, and the value there is good
 *   gesture (gboolean) a pointer took hold of the slider, or let go
 */
#pragma once

#include "core/param.h"
#include "state/study/curves.h"

#include <gtk/gtk.h>

#define MW_TYPE_PARAM_ROW (mw_param_row_get_type ())
G_DECLARE_FINAL_TYPE (MwParamRow, mw_param_row, MW, PARAM_ROW, GtkBox)

/* The labels in @labels get one width. With NULL, that width is always the same. */
MwParamRow *mw_param_row_new (const MwParam *param, GtkSizeGroup *labels);

/* For a choice: puts @input, which shows and sets the value by itself, in place of the drop-down.
 */
void mw_param_row_replace_input (MwParamRow *self, GtkWidget *input);

/* For a choice: lists only the values in the mask @choices. */
void mw_param_row_offer (MwParamRow *self, guint64 choices);

/* A few dim words after the label, or NULL. */
void mw_param_row_set_note (MwParamRow *self, const char *note);

const MwParam *mw_param_row_param (MwParamRow *self);

/* Shows @value, and emits nothing. */
void mw_param_row_set_value (MwParamRow *self, int value);

/* What the row resets to, instead of the parameter's own default. */
void mw_param_row_set_default (MwParamRow *self, int value);

void mw_param_row_set_label (MwParamRow *self, const char *label);

/* Whether the value is the whole map's, or a region's that follows the rest, or a region's own. The
 * last is reset by choosing MW_AS_ELSEWHERE. */
typedef enum { MW_ROW_WHOLE, MW_ROW_FOLLOWS, MW_ROW_OWN } MwRowScope;
void mw_param_row_set_scope (MwParamRow *self, MwRowScope scope);

/* While @on, a slider has room above it for @curve, which may be NULL. */
void mw_param_row_show_curve (MwParamRow *self, bool on, const MwScaledCurve *curve);
