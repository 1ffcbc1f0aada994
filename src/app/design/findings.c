#include "app/design/findings.h"

#include "app/widgets/widgets.h"
#include "map/findings.h"
#include "map/place.h"

#include <math.h>

enum { BROKEN_COLOUR = 0xe01b24, NOTICE_COLOUR = 0xe08600, HALO_COLOUR = 0xffffff, ICON_SIDE = 18 };

/* A crossed circle or a warning triangle, with a halo. The place shows through both. */
static void
draw_mark (cairo_t *cr, MwWeight weight, double x, double y, double radius, double unit)
{
  bool broken = weight == MW_FINDING_BROKEN;
  cairo_new_path (cr);
  if (broken) {
    double arm = radius * M_SQRT1_2;
    cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
    cairo_move_to (cr, x - arm, y - arm);
    cairo_line_to (cr, x + arm, y + arm);
  } else {
    cairo_move_to (cr, x, y - 1.1 * radius);
    cairo_line_to (cr, x + 1.1 * radius, y + 0.8 * radius);
    cairo_line_to (cr, x - 1.1 * radius, y + 0.8 * radius);
    cairo_close_path (cr);
    cairo_move_to (cr, x, y - 0.4 * radius);
    cairo_line_to (cr, x, y + 0.15 * radius);
    cairo_move_to (cr, x, y + 0.33 * radius);
    cairo_line_to (cr, x, y + 0.53 * radius);
  }
  MwColour colour = broken ? BROKEN_COLOUR : NOTICE_COLOUR;
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  mw_colour_set_source (cr, HALO_COLOUR, 0.9);
  cairo_set_line_width (cr, 4.5 * unit);
  cairo_stroke_preserve (cr);
  mw_colour_set_source (cr, colour, 0.2);
  cairo_fill_preserve (cr);
  mw_colour_set_source (cr, colour, 1);
  cairo_set_line_width (cr, 2.5 * unit);
  cairo_stroke (cr);
}

void
mw_findings_draw (cairo_t *cr, const MwMap *map, const MwView *view, double unit)
{
  double radius = MAX (view->scale * 0.8, 11 * unit);
  const MwFinding *finding;
  for (guint i = 0; (finding = mw_map_finding (map, i)); i++)
    if (finding->pos != MW_NOWHERE) {
      MwMapPoint at = mw_view_place (view, map, finding->pos);
      draw_mark (cr, finding->weight, at.x, at.y, radius, unit);
    }
}

struct _MwFindingsChip {
  AdwBin parent;
  GtkWidget *button;
  GtkBox *face, *list;
  char *shown; /* the map's `notice` */
};

G_DEFINE_FINAL_TYPE (MwFindingsChip, mw_findings_chip, ADW_TYPE_BIN)

static void
draw_icon (G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height, void *weight)
{
  draw_mark (cr, GPOINTER_TO_INT (weight), width / 2.0, height / 2.0, width / 2.0 - 2.5, 0.7);
}

/* Returns the label. */
static GtkWidget *
add_line (GtkBox *box, MwWeight weight, const char *text)
{
  GtkWidget *icon = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", ICON_SIDE,
                                  "content-height", ICON_SIDE, "valign", GTK_ALIGN_CENTER,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (icon), draw_icon, GINT_TO_POINTER (weight),
                                  NULL);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_box_append (GTK_BOX (line), icon);
  gtk_box_append (GTK_BOX (line), label);
  gtk_box_append (box, line);
  return label;
}

/* Returns how many sentences it has added. */
static int
list_findings (MwFindingsChip *self, const MwMap *map, MwWeight weight)
{
  int count = 0;
  const MwFinding *finding;
  for (guint i = 0; (finding = mw_map_finding (map, i)); i++)
    if (finding->sentence && finding->weight == weight) {
      g_object_set (add_line (self->list, weight, finding->sentence), "wrap", TRUE, "wrap-mode",
                    PANGO_WRAP_WORD_CHAR, "width-chars", 44, "max-width-chars", 44, NULL);
      count++;
    }
  return count;
}

void
mw_findings_chip_show (MwFindingsChip *self, const MwMap *map)
{
  if (g_strcmp0 (map->notice, self->shown) == 0)
    return;
  g_free (self->shown);
  self->shown = g_strdup (map->notice);
  gtk_widget_set_visible (GTK_WIDGET (self), map->notice != NULL);
  mw_box_empty (self->face);
  mw_box_empty (self->list);
  if (!map->notice)
    return;
  bool broken = list_findings (self, map, MW_FINDING_BROKEN) > 0;
  int notices = list_findings (self, map, MW_FINDING_NOTICE);
  g_autofree char *several =
    g_strdup_printf (ngettext ("%d notice", "%d notices", notices), notices);
  const char *text = broken ? _ ("Needs mending") : notices > 1 ? several : map->notice;
  g_object_set (add_line (self->face, broken ? MW_FINDING_BROKEN : MW_FINDING_NOTICE, text),
                "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", 8, "max-width-chars", 36, NULL);
  (broken ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (GTK_WIDGET (self), "broken");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), map->notice);
  mw_widget_describe_choice (self->button, map->notice);
}

static void
mw_findings_chip_finalize (GObject *object)
{
  g_free (MW_FINDINGS_CHIP (object)->shown);
  G_OBJECT_CLASS (mw_findings_chip_parent_class)->finalize (object);
}

static void
mw_findings_chip_class_init (MwFindingsChipClass *class)
{
  G_OBJECT_CLASS (class)->finalize = mw_findings_chip_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "findings-chip");
}

static void
mw_findings_chip_init (MwFindingsChip *self)
{
  self->face = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));
  self->list = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 10));
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", self->list, "halign", GTK_ALIGN_END,
                                     "has-arrow", FALSE, NULL);
  self->button = g_object_new (GTK_TYPE_MENU_BUTTON, "child", self->face, "popover", popover,
                               "direction", GTK_ARROW_UP, "focus-on-click", FALSE, NULL);
  mw_widget_name (gtk_widget_get_first_child (self->button), _ ("Findings"));
  g_object_bind_property (popover, "visible", self, "has-tooltip", G_BINDING_INVERT_BOOLEAN);
  adw_bin_set_child (ADW_BIN (self), self->button);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}
