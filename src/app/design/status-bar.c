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

/* Lets a line break only after a dot, and so never within a fact. */
static void
keep_facts_whole (GtkLabel *label)
{
  g_autoptr (PangoAttrList) whole = pango_attr_list_new ();
  g_auto (GStrv) facts = g_strsplit (gtk_label_get_text (label), "· ", -1);
  for (guint i = 0, at = 0; facts[i]; at += strlen (facts[i++]) + strlen ("· ")) {
    PangoAttribute *unbroken = pango_attr_allow_breaks_new (FALSE);
    unbroken->start_index = at;
    unbroken->end_index = at + strlen (facts[i]) + strlen ("·");
    pango_attr_list_insert (whole, unbroken);
  }
  gtk_label_set_attributes (label, whole);
}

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
  }
  gtk_label_set_text (self->facts, text->str);
  keep_facts_whole (self->facts);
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

/* Sets the chips whole, like words in lines of @width, and returns the room that they take. */
static GtkRequisition
flow_chips (GtkWidget *chips, int width, bool allocate)
{
  enum { LEADING = 2 };
  GtkRequisition taken = { 0 }, size;
  GtkAllocation at = { 0 };
  for (GtkWidget *chip = gtk_widget_get_first_child (chips); chip;
       chip = gtk_widget_get_next_sibling (chip)) {
    if (!gtk_widget_should_layout (chip))
      continue;
    gtk_widget_get_preferred_size (chip, NULL, &size);
    at = (GtkAllocation){ at.x + at.width, at.y, size.width, size.height };
    if (at.x > 0 && at.x + at.width > width)
      at = (GtkAllocation){ 0, taken.height + LEADING, at.width, at.height };
    taken =
      (GtkRequisition){ MAX (taken.width, at.x + at.width), MAX (taken.height, at.y + at.height) };
    if (allocate)
      gtk_widget_size_allocate (chip, &at, -1);
  }
  return taken;
}

static void
measure_chips (GtkWidget *chips, GtkOrientation orientation, int for_size, int *minimum,
               int *natural, G_GNUC_UNUSED int *minimum_baseline,
               G_GNUC_UNUSED int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_VERTICAL) {
    *minimum = *natural = flow_chips (chips, for_size < 0 ? G_MAXINT : for_size, false).height;
    return;
  }
  *minimum = flow_chips (chips, 0, false).width;
  *natural = flow_chips (chips, G_MAXINT, false).width;
}

static void
allocate_chips (GtkWidget *chips, int width, G_GNUC_UNUSED int height, G_GNUC_UNUSED int baseline)
{
  flow_chips (chips, width, true);
}

static GtkSizeRequestMode
height_for_width (G_GNUC_UNUSED GtkWidget *chips)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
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
  gtk_widget_set_layout_manager (
    GTK_WIDGET (self->chips),
    gtk_custom_layout_new (height_for_width, measure_chips, allocate_chips));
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
