#include "app/study/page.h"

#include "app/study/views.h"

struct _MwStudyPage {
  AdwBin parent;
  MwDocument *document; /* the window's */
  MwStudy *study;
};

G_DEFINE_FINAL_TYPE (MwStudyPage, mw_study_page, ADW_TYPE_BIN)

static void
mw_study_page_map (GtkWidget *widget)
{
  MwStudyPage *self = MW_STUDY_PAGE (widget);
  if (!self->study) {
    self->study = mw_study_new (self->document);
    adw_bin_set_child (ADW_BIN (self), mw_study_views_new (self->study));
  }
  mw_study_set_active (self->study, true);
  GTK_WIDGET_CLASS (mw_study_page_parent_class)->map (widget);
}

static void
mw_study_page_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mw_study_page_parent_class)->unmap (widget);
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
  G_OBJECT_CLASS (class)->dispose = mw_study_page_dispose;
  GTK_WIDGET_CLASS (class)->map = mw_study_page_map;
  GTK_WIDGET_CLASS (class)->unmap = mw_study_page_unmap;
}

static void
mw_study_page_init (G_GNUC_UNUSED MwStudyPage *self)
{
}

void
mw_study_page_set_document (MwStudyPage *self, MwDocument *document)
{
  self->document = document;
}
