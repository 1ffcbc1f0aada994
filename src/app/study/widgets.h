/* Small things that the widgets of the Study page share. */
#pragma once

#include "app/widgets/widgets.h"
#include "state/measuring.h"
#include "state/study/words.h"

/* Calls @show with @widget when that appears, and whenever @study changes while it is on screen. */
void mw_study_follow (MwStudy *study, void *widget, GCallback show);

/* Dims @widget while its numbers are those of an earlier setting. */
void mw_study_dim (MwStudy *study, void *widget);

/* The metrics that have a meaning for the setting of @study, as MW_METRIC_BITs. */
guint mw_study_metrics (MwStudy *study);

/* A list to choose a metric from. It begins with them all. */
void mw_metric_choices_fill (GtkDropDown *list);
MwMetric mw_metric_choices_get (GtkDropDown *list);
void mw_metric_choices_set (GtkDropDown *list, MwMetric metric);

/* Lists only @metrics. The choice stays if it is among them, and is else the solution's length. */
void mw_metric_choices_offer (GtkDropDown *list, guint metrics);

/* Declares a signal without arguments. */
void mw_class_add_signal (void *class, const char *name);

/* A histogram of all that @study has, in the desktop's style. It borrows, so use it at once. */
MwChart mw_study_chart (MwStudy *study);

/* Scrolls @child up and down, and keeps the control with the keys in view. */
GtkWidget *mw_scroller_new (GtkWidget *child);

/* Handlers that get the widget first, and then the arguments of the controller's signal. */
typedef struct {
  GCallback key, click, motion, leave; /* the last also when the keys come or go */
} MwPointerHandlers;

/* For a widget that draws its own choices. */
void mw_widget_take_input (void *widget, const MwPointerHandlers *input);

/* Whether a key opens the choice under the cursor. */
bool mw_key_opens (guint keyval);
