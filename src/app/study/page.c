#include "app/study/page.h"

#include "app/study/comparison.h"
#include "app/study/gallery.h"
#include "app/study/metric-list.h"
#include "app/study/spread.h"
#include "app/study/tune-view.h"

static const int sizes[] = { 100, MW_USUAL_SEEDS, 10000 };

struct _MwStudyPage {
  GtkBox parent;
  MwComparison *comparison;
  GtkStack *stack;
  MwMetricList *metrics;
  MwGallery *gallery;
  MwSpread *spread;
  MwTuneView *tune;
  GtkLabel *status;
  GtkWidget *switcher, *stop, *resume;
  GtkDropDown *sizes;

  MwStudy *study; /* which all the widgets of the page borrow */
};

G_DEFINE_FINAL_TYPE (MwStudyPage, mw_study_page, GTK_TYPE_BOX)

/* The keys must not be left on a button that goes. */
static void
show_button (MwStudyPage *self, GtkWidget *button, bool visible)
{
  if (!visible && gtk_widget_is_focus (button))
    gtk_widget_grab_focus (GTK_WIDGET (self->sizes));
  gtk_widget_set_visible (button, visible);
}

static void
show_status (MwStudyPage *self)
{
  MwStudyState state = mw_study_state (self->study);
  bool imported = mw_document_shown_design (mw_study_document (self->study))->imported;
  g_autofree char *text = mw_words_status (self->study);
  gtk_label_set_text (self->status, text);
  show_button (self, self->stop, state == MW_STUDY_MAKING || state == MW_STUDY_MEASURING);
  show_button (self, self->resume, state == MW_STUDY_STOPPED || state == MW_STUDY_TOO_MUCH);
  gtk_widget_set_visible (GTK_WIDGET (self->sizes), !imported);
  gtk_widget_set_visible (self->switcher, !imported);
  if (imported)
    gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->metrics));
}

/* Auto-tune needs the room, and has maps of its own to show. */
static void
on_view (MwStudyPage *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  bool tuning = gtk_stack_get_visible_child (self->stack) == GTK_WIDGET (self->tune);
  gtk_widget_set_visible (GTK_WIDGET (self->comparison), !tuning);
  if (tuning)
    mw_tune_view_focus (self->tune);
}

static void
show_spread (MwStudyPage *self, int metric)
{
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->spread));
  mw_spread_show (self->spread, metric);
}

static void
on_stop (MwStudyPage *self)
{
  mw_study_stop (self->study);
}

static void
on_resume (MwStudyPage *self)
{
  mw_study_resume (self->study);
}

static void
on_size (MwStudyPage *self)
{
  if (self->study)
    mw_study_set_size (self->study, sizes[gtk_drop_down_get_selected (self->sizes)]);
}

static void
mw_study_page_map (GtkWidget *widget)
{
  mw_study_set_active (MW_STUDY_PAGE (widget)->study, true);
  GTK_WIDGET_CLASS (mw_study_page_parent_class)->map (widget);
}

static void
mw_study_page_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mw_study_page_parent_class)->unmap (widget);
  mw_tune_view_stop (MW_STUDY_PAGE (widget)->tune);
  mw_study_set_active (MW_STUDY_PAGE (widget)->study, false);
}

/* The views borrow the study, so they go first. */
static void
mw_study_page_dispose (GObject *object)
{
  G_OBJECT_CLASS (mw_study_page_parent_class)->dispose (object);
  g_clear_object (&MW_STUDY_PAGE (object)->study);
}

static void
mw_study_page_class_init (MwStudyPageClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = mw_study_page_dispose;
  widget->map = mw_study_page_map;
  widget->unmap = mw_study_page_unmap;
  g_type_ensure (MW_TYPE_COMPARISON);
  g_type_ensure (MW_TYPE_METRIC_LIST);
  g_type_ensure (MW_TYPE_GALLERY);
  g_type_ensure (MW_TYPE_SPREAD);
  g_type_ensure (MW_TYPE_TUNE_VIEW);
  gtk_widget_class_set_template_from_resource (widget, MW_UI ("study/page"));
  gtk_widget_class_bind_template_child (widget, MwStudyPage, comparison);
  gtk_widget_class_bind_template_child (widget, MwStudyPage, stack);
  gtk_widget_class_bind_template_child (widget, MwStudyPage, metrics);
  gtk_widget_class_bind_template_child (widget, MwStudyPage, gallery);
  gtk_widget_class_bind_template_child (widget, MwStudyPage, spread);
  gtk_widget_class_bind_template_child (widget, MwStudyPage, tune);
  gtk_widget_class_bind_template_child (widget, MwStudyPage, status);
  gtk_widget_class_bind_template_child (widget, MwStudyPage, switcher);
  gtk_widget_class_bind_template_child (widget, MwStudyPage, stop);
  gtk_widget_class_bind_template_child (widget, MwStudyPage, resume);
  gtk_widget_class_bind_template_child (widget, MwStudyPage, sizes);
  gtk_widget_class_bind_template_callback (widget, on_view);
  gtk_widget_class_bind_template_callback (widget, show_spread);
  gtk_widget_class_bind_template_callback (widget, on_stop);
  gtk_widget_class_bind_template_callback (widget, on_resume);
  gtk_widget_class_bind_template_callback (widget, on_size);
}

/* The switcher would read out each title's underscore. */
static void
name_tabs (GtkWidget *switcher)
{
  for (GtkWidget *tab = gtk_widget_get_first_child (switcher); tab;
       tab = gtk_widget_get_next_sibling (tab))
    mw_widget_name (tab, gtk_label_get_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (tab)))));
}

static void
mw_study_page_init (MwStudyPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  name_tabs (self->switcher);
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (sizes); i++)
    gtk_string_list_take (labels, g_strdup_printf (_ ("%'d seeds"), sizes[i]));
  gtk_drop_down_set_model (self->sizes, G_LIST_MODEL (labels));
  gtk_drop_down_set_selected (self->sizes, 1);
}

GtkWidget *
mw_study_page_new (MwDocument *document)
{
  MwStudyPage *self = g_object_new (MW_TYPE_STUDY_PAGE, NULL);
  MwStudy *study = self->study = mw_study_new (document);
  mw_comparison_set_study (self->comparison, study);
  mw_metric_list_set_study (self->metrics, study);
  mw_gallery_set_study (self->gallery, study, false);
  mw_spread_set_study (self->spread, study);
  mw_tune_view_set_study (self->tune, study);
  mw_study_follow (study, self, G_CALLBACK (show_status));
  mw_widget_name_controls (self);
  return GTK_WIDGET (self);
}
