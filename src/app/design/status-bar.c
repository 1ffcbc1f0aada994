#include "app/design/status-bar.h"

#include "app/design/chips.h"
#include "app/design/findings.h"
#include "app/design/legend.h"
#include "app/widgets/fold-bar.h"
#include "app/widgets/widgets.h"

struct _MwStatusBar {
  GtkBox parent;
  MwLegend *legend;
  MwFindingsChip *findings;
  MwChips *chips;
  GtkLabel *facts, *moves;
};

G_DEFINE_FINAL_TYPE (MwStatusBar, mw_status_bar, GTK_TYPE_BOX)

static void
show_facts (MwStatusBar *self, MwDocument *document)
{
  const MwMap *map = mw_document_map (document);
  const MwMetrics *metrics = mw_document_metrics (document);
  g_autoptr (GString) text = g_string_new (NULL);
  g_string_printf (text,
                   g_dngettext (GETTEXT_PACKAGE, "Farthest %'d step", "Farthest %'d steps",
                                map->farthest_distance),
                   map->farthest_distance);
  if (map->locks)
    g_string_append (text, _ (" if unlocked"));
  if (metrics) {
    int solution = (int) metrics->values[MW_METRIC_SOLUTION_LENGTH],
        ends = (int) metrics->values[MW_METRIC_DEAD_ENDS];
    if (solution < 0)
      g_string_append (text, _ (" · no way to the goal"));
    else if (map->goal != map->farthest || map->locks)
      g_string_append_printf (text, _ (" · goal %'d"), solution);
    g_string_append_printf (
      text, g_dngettext (GETTEXT_PACKAGE, " · %'d dead end", " · %'d dead ends", ends), ends);
    double milliseconds = MAX (mw_document_milliseconds (document), 0.1);
    g_string_append_printf (text, _ (" · %'.*f ms"), milliseconds < 10, milliseconds);
  }
  gtk_label_set_text (self->facts, text->str);
}

static void
show_scene (MwStatusBar *self, MwDocument *document)
{
  /* A small map is measured within the frame, and its figures would only flicker if shown twice. */
  enum { MEASURED_AT_ONCE = 300 * 300 };
  mw_legend_show (self->legend, mw_document_scene (document));
  mw_findings_chip_show (self->findings, mw_document_map (document));
  if (mw_document_map (document)->size > MEASURED_AT_ONCE)
    show_facts (self, document);
}

static void
mw_status_bar_class_init (MwStatusBarClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  g_type_ensure (MW_TYPE_FOLD_BAR);
  g_type_ensure (MW_TYPE_LEGEND);
  g_type_ensure (MW_TYPE_FINDINGS_CHIP);
  g_type_ensure (MW_TYPE_CHIPS);
  gtk_widget_class_set_css_name (widget, "status-bar");
  gtk_widget_class_set_template_from_resource (widget, MW_UI ("design/status-bar"));
  gtk_widget_class_bind_template_child (widget, MwStatusBar, legend);
  gtk_widget_class_bind_template_child (widget, MwStatusBar, findings);
  gtk_widget_class_bind_template_child (widget, MwStatusBar, chips);
  gtk_widget_class_bind_template_child (widget, MwStatusBar, facts);
  gtk_widget_class_bind_template_child (widget, MwStatusBar, moves);
}

static void
mw_status_bar_init (MwStatusBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mw_status_bar_set_document (MwStatusBar *self, MwDocument *document)
{
  mw_chips_set_document (self->chips, document);
  g_signal_connect_object (document, "scene-changed", G_CALLBACK (show_scene), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "measured", G_CALLBACK (show_facts), self, G_CONNECT_SWAPPED);
}

void
mw_status_bar_offer_walk (MwStatusBar *self, bool offered)
{
  gtk_widget_set_visible (GTK_WIDGET (self->moves), offered);
}

void
mw_status_bar_show_walk (MwStatusBar *self, int moves, gint64 microseconds)
{
  g_autofree char *time = mw_format_time (microseconds);
  g_autofree char *text = g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "%'d move · %s", "%'d moves · %s", moves), moves, time);
  gtk_label_set_text (self->moves, moves ? text : _ ("Arrow keys walk"));
}
