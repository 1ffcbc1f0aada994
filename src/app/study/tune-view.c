#include "app/study/tune-view.h"

#include "app/study/gallery.h"
#include "app/study/lock-button.h"
#include "app/study/target-row.h"

enum { POLL_MS = 100 };

struct _MwTuneView {
  GtkBox parent;
  GtkWidget *form, *rows, *add, *go, *outcome;
  MwLockButton *locks;
  GtkProgressBar *progress;
  GtkLabel *verdict, *report, *advice;
  MwGallery *gallery;

  MwStudy *study;
  MwTuning *tuning;
  char *remark; /* why the last search did not begin, or did not end */
  guint poll;
};

G_DEFINE_FINAL_TYPE (MwTuneView, mw_tune_view, GTK_TYPE_BOX)

static MwTargetRow *
next_row (MwTuneView *self, MwTargetRow *row)
{
  return MW_TARGET_ROW (row ? gtk_widget_get_next_sibling (GTK_WIDGET (row))
                            : gtk_widget_get_first_child (self->rows));
}

static void
say (MwTuneView *self, const char *style, const char *verdict, const char *report)
{
  gtk_widget_set_css_classes (self->outcome, (const char *[]){ "outcome", style, NULL });
  mw_label_show (self->verdict, verdict);
  gtk_label_set_text (self->report, report);
}

static void
show_outcome (MwTuneView *self)
{
  const MwTuningResult *result = mw_tuning_result (self->tuning);
  g_autofree char *report = result ? mw_words_report (result) : NULL;
  bool missed = result && result->tuned.missed && !self->remark && !mw_tuning_busy (self->tuning);
  g_autofree char *advice = missed ? mw_words_advice (result) : NULL;
  mw_label_show (self->advice, advice);
  if (mw_tuning_busy (self->tuning))
    say (self, NULL, NULL, _ ("Searching for a setting that meets the targets…"));
  else if (self->remark)
    say (self, "missed", NULL, self->remark);
  else if (!result)
    say (self, NULL, NULL,
         _ ("Say what you want of the maps, and Tune moves the sliders until they give that on "
            "average. Empty targets are left out."));
  else if (missed)
    say (self, "missed", _ ("Out of reach. This is the nearest setting found."), report);
  else
    say (self, "met", _ ("Every target is met"), report);
}

static void
show_study (MwTuneView *self)
{
  for (MwTargetRow *row = NULL; (row = next_row (self, row));)
    mw_target_row_offer (row, mw_study_metrics (self->study));
  bool busy = mw_tuning_busy (self->tuning);
  for (MwTargetRow *row = NULL; (row = next_row (self, row));)
    mw_target_row_hint (row, mw_study_current (self->study)->sample);
  mw_lock_button_set_generator (self->locks,
                                mw_document_recipe (mw_study_document (self->study))->generator);
  gtk_button_set_label (GTK_BUTTON (self->go), busy ? _ ("_Cancel") : _ ("T_une"));
  (busy ? gtk_widget_remove_css_class : gtk_widget_add_css_class) (self->go, "suggested-action");
  gtk_widget_set_sensitive (self->form, !busy);
  gtk_widget_set_sensitive (self->add, !busy);
  gtk_widget_set_sensitive (GTK_WIDGET (self->locks), !busy);
  gtk_widget_set_opacity (GTK_WIDGET (self->progress), busy);
  show_outcome (self);
}

static void
set_remark (MwTuneView *self, const char *remark)
{
  g_free (self->remark);
  self->remark = g_strdup (remark);
  show_study (self);
}

/* Every row is read, so that each shows its own fault. */
static bool
read_targets (MwTuneView *self, GError **error)
{
  MwTargets targets = { 0 };
  bool good = true;
  for (MwTargetRow *row = NULL; (row = next_row (self, row));)
    good = mw_target_row_read (row, &targets, good ? error : NULL) && good;
  mw_study_set_targets (self->study, &targets);
  return good;
}

static void
on_edited (MwTuneView *self)
{
  g_autoptr (GError) error = NULL;
  set_remark (self, read_targets (self, &error) ? NULL : error->message);
}

static gboolean
on_poll (void *data)
{
  MwTuneView *self = data;
  double fraction = mw_tuning_progress (self->tuning);
  if (fraction > 0)
    gtk_progress_bar_set_fraction (self->progress, fraction);
  else
    gtk_progress_bar_pulse (self->progress);
  return G_SOURCE_CONTINUE;
}

static void
on_ended (void *data, const char *why)
{
  MwTuneView *self = data;
  g_clear_handle_id (&self->poll, g_source_remove);
  set_remark (self, why);
}

static void
on_go (MwTuneView *self)
{
  g_autoptr (GError) error = NULL;
  if (mw_tuning_busy (self->tuning)) {
    mw_tuning_cancel (self->tuning);
  } else if (!read_targets (self, &error)) {
    set_remark (self, error->message);
  } else if (!mw_study_targets (self->study)->metrics) {
    set_remark (self, _ ("Give at least one target a number."));
    mw_tune_view_focus (self);
  } else {
    gtk_widget_grab_focus (self->go);
    mw_tuning_start (self->tuning, mw_study_targets (self->study),
                     mw_lock_button_get (self->locks, MW_HOLD_LOCKED),
                     mw_lock_button_get (self->locks, MW_HOLD_FREE));
    gtk_progress_bar_set_fraction (self->progress, 0);
    self->poll = g_timeout_add (POLL_MS, on_poll, self);
    set_remark (self, NULL);
  }
}

static void
on_removed (MwTuneView *self, GtkWidget *row)
{
  gtk_widget_grab_focus (self->add);
  gtk_box_remove (GTK_BOX (self->rows), row);
  on_edited (self);
}

static MwTargetRow *
add_row (MwTuneView *self, MwMetric metric, MwTargetKind kind)
{
  MwTargetRow *row = mw_target_row_new (metric, kind);
  g_signal_connect_swapped (row, "changed", G_CALLBACK (on_edited), self);
  g_signal_connect_swapped (row, "activated", G_CALLBACK (on_go), self);
  g_signal_connect_swapped (row, "removed", G_CALLBACK (on_removed), self);
  gtk_box_append (GTK_BOX (self->rows), GTK_WIDGET (row));
  return row;
}

/* With the last metric that has no row yet. */
static void
on_add (MwTuneView *self)
{
  guint used = ~mw_study_metrics (self->study);
  for (MwTargetRow *row = NULL; (row = next_row (self, row));)
    used |= MW_METRIC_BIT (mw_target_row_metric (row));
  for (int i = 0; i < MW_METRIC_COUNT; i++) {
    MwMetric metric = MW_METRIC_COUNT - 1 - i;
    if (!(used & MW_METRIC_BIT (metric))) {
      gtk_widget_child_focus (GTK_WIDGET (add_row (self, metric, MW_TARGET_ABOUT)),
                              GTK_DIR_TAB_FORWARD);
      show_study (self);
      return;
    }
  }
  set_remark (self, _ ("Every metric has a target already."));
}

static void
mw_tune_view_dispose (GObject *object)
{
  MwTuneView *self = MW_TUNE_VIEW (object);
  g_clear_handle_id (&self->poll, g_source_remove);
  g_clear_pointer (&self->tuning, mw_tuning_free);
  g_clear_pointer (&self->remark, g_free);
  G_OBJECT_CLASS (mw_tune_view_parent_class)->dispose (object);
}

static void
mw_tune_view_class_init (MwTuneViewClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = mw_tune_view_dispose;
  g_type_ensure (MW_TYPE_GALLERY);
  g_type_ensure (MW_TYPE_LOCK_BUTTON);
  gtk_widget_class_set_template_from_resource (widget, MW_UI ("study/tune-view"));
  gtk_widget_class_bind_template_child (widget, MwTuneView, form);
  gtk_widget_class_bind_template_child (widget, MwTuneView, rows);
  gtk_widget_class_bind_template_child (widget, MwTuneView, add);
  gtk_widget_class_bind_template_child (widget, MwTuneView, go);
  gtk_widget_class_bind_template_child (widget, MwTuneView, outcome);
  gtk_widget_class_bind_template_child (widget, MwTuneView, locks);
  gtk_widget_class_bind_template_child (widget, MwTuneView, progress);
  gtk_widget_class_bind_template_child (widget, MwTuneView, verdict);
  gtk_widget_class_bind_template_child (widget, MwTuneView, report);
  gtk_widget_class_bind_template_child (widget, MwTuneView, advice);
  gtk_widget_class_bind_template_child (widget, MwTuneView, gallery);
  gtk_widget_class_bind_template_callback (widget, on_add);
  gtk_widget_class_bind_template_callback (widget, on_go);
}

static void
mw_tune_view_init (MwTuneView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_row (self, MW_METRIC_SOLUTION_LENGTH, MW_TARGET_ABOUT);
  add_row (self, MW_METRIC_DEAD_ENDS, MW_TARGET_AT_MOST);
}

void
mw_tune_view_set_study (MwTuneView *self, MwStudy *study)
{
  self->study = study;
  self->tuning = mw_tuning_new (mw_study_document (study), on_ended, self);
  mw_gallery_set_study (self->gallery, study, true);
  mw_study_follow (study, self, G_CALLBACK (show_study));
}

void
mw_tune_view_focus (MwTuneView *self)
{
  if (next_row (self, NULL))
    mw_target_row_focus (next_row (self, NULL));
}

void
mw_tune_view_stop (MwTuneView *self)
{
  mw_tuning_cancel (self->tuning);
}
