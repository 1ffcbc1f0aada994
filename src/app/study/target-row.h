/* One target of auto-tune: a metric, and a value or a range.
 *
 * Signals:
 *   changed     the user edited it
 *   activated   Enter was pressed
 *   removed     the user wants it gone
 */
#pragma once

#include "app/study/widgets.h"

#define MW_TYPE_TARGET_ROW (mw_target_row_get_type ())
G_DECLARE_FINAL_TYPE (MwTargetRow, mw_target_row, MW, TARGET_ROW, GtkBox)

typedef enum {
  MW_TARGET_ABOUT,
  MW_TARGET_AT_MOST,
  MW_TARGET_AT_LEAST,
  MW_TARGET_BETWEEN
} MwTargetKind;

MwTargetRow *mw_target_row_new (MwMetric metric, MwTargetKind kind);

MwMetric mw_target_row_metric (MwTargetRow *self);

/* Adds its target to @targets, unless it is empty. On failure the field at fault is marked. */
bool mw_target_row_read (MwTargetRow *self, MwTargets *targets, GError **error);

/* Shows in its empty field what @sample has now. */
void mw_target_row_hint (MwTargetRow *self, const MwSample *sample);

void mw_target_row_focus (MwTargetRow *self);

/* Lists only @metrics, and the one that is chosen. */
void mw_target_row_offer (MwTargetRow *self, guint metrics);
