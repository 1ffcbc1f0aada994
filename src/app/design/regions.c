#include "app/design/regions.h"

#include "app/widgets/widgets.h"
#include "app/widgets/wrap.h"

#include <math.h>

/* style.css has the same colours. */
static const struct {
  const char *style;
  MwColour colour;
} tints[] = {
  { "tint-1", 0xa843d1 }, { "tint-2", 0x0b9486 }, { "tint-3", 0xd9590a }, { "tint-4", 0xd63a80 }
};

MwColour
mw_region_colour (int region)
{
  return tints[region % G_N_ELEMENTS (tints)].colour;
}

void
mw_widget_tint (void *widget, int region)
{
  for (int i = 0; i < (int) G_N_ELEMENTS (tints); i++)
    (region % (int) G_N_ELEMENTS (tints) == i
       ? gtk_widget_add_css_class
       : gtk_widget_remove_css_class) (widget, tints[i].style);
}

/* On the map */

/* The part of the map in view, in squares of one cell, or of more where cells are tiny. So drawing
 * costs the pixels shown, and an outline runs along the middle of the walls. */
typedef struct {
  const MwMap *map;
  const MwView *view;
  int left, top, step; /* in tiles */
  int columns, rows;
  int *owners; /* the region of each square, or -1 */
} Squares;

static int
owner_of (const Squares *squares, int column, int row)
{
  bool inside = column >= 0 && row >= 0 && column < squares->columns && row < squares->rows;
  return inside ? squares->owners[row * squares->columns + column] : -1;
}

static MwMapPoint
corner_of (const Squares *squares, int column, int row)
{
  int x = MIN (squares->left + column * squares->step, squares->map->width - 1);
  int y = MIN (squares->top + row * squares->step, squares->map->height - 1);
  const MwView *view = squares->view;
  return (MwMapPoint){ round (view->x + (x + 0.5) * view->scale),
                       round (view->y + (y + 0.5) * view->scale) };
}

static Squares
find_squares (const GArray *regions, const MwMap *map, const MwView *view, double least)
{
  int step = 2 * (int) ceil (least / 2 / view->scale), left, top, right, bottom;
  mw_view_tile_at (view, 0, 0, &left, &top);
  mw_view_tile_at (view, view->width, view->height, &right, &bottom);
  left = MAX (left / step - 1, 0) * step;
  top = MAX (top / step - 1, 0) * step;
  Squares squares = { map,
                      view,
                      left,
                      top,
                      step,
                      MAX ((MIN (right + step, map->width - 2) - left) / step + 1, 1),
                      MAX ((MIN (bottom + step, map->height - 2) - top) / step + 1, 1),
                      NULL };
  squares.owners = g_new0 (int, (size_t) squares.columns *squares.rows);
  for (int row = 0; row < squares.rows; row++)
    for (int column = 0; column < squares.columns; column++)
      squares.owners[row * squares.columns + column] =
        mw_regions_at (regions, left + column * step + 1, top + row * step + 1);
  return squares;
}

/* Adds a rectangle for each run of the region's squares along a row. Returns the middle of the top
 * of the first, or a point far out of view. */
static MwMapPoint
add_ground (cairo_t *cr, const Squares *squares, int region)
{
  MwMapPoint top = { -1000, -1000 };
  for (int row = squares->rows - 1; row >= 0; row--)
    for (int column = 0; column < squares->columns; column++) {
      if (owner_of (squares, column, row) != region)
        continue;
      MwMapPoint from = corner_of (squares, column, row);
      while (owner_of (squares, column, row) == region)
        column++;
      MwMapPoint to = corner_of (squares, column, row + 1);
      cairo_rectangle (cr, from.x, from.y, to.x - from.x, to.y - from.y);
      top = (MwMapPoint){ (from.x + to.x) / 2, from.y };
    }
  return top;
}

/* Adds a line @reach to either side of each edge between a square of the region and any other. */
static void
add_outline (cairo_t *cr, const Squares *squares, int region, double reach)
{
  for (int row = 0; row <= squares->rows; row++)
    for (int column = 0; column <= squares->columns; column++)
      for (int down = 0; down < 2; down++) {
        if ((owner_of (squares, column, row) == region)
            == (owner_of (squares, column - down, row - !down) == region))
          continue;
        MwMapPoint from = corner_of (squares, column, row),
                   to = corner_of (squares, column + !down, row + down);
        cairo_rectangle (cr, from.x - reach, from.y - reach, to.x - from.x + 2 * reach,
                         to.y - from.y + 2 * reach);
      }
}

static void
draw_number (cairo_t *cr, int region, MwMapPoint at, double unit)
{
  char text[12];
  cairo_text_extents_t size;
  g_snprintf (text, sizeof text, "%d", region + 1);
  mw_colour_set_source (cr, mw_region_colour (region), 1);
  cairo_arc (cr, at.x, at.y, 9 * unit, 0, 2 * G_PI);
  cairo_fill (cr);
  cairo_select_font_face (cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
  cairo_set_font_size (cr, 11 * unit);
  cairo_text_extents (cr, text, &size);
  cairo_move_to (cr, at.x - size.x_bearing - size.width / 2,
                 at.y - size.y_bearing - size.height / 2);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_show_text (cr, text);
  cairo_new_path (cr);
}

void
mw_regions_draw (cairo_t *cr, MwEditor *editor, const MwMap *map, const MwView *view, double unit)
{
  const MwDesign *design = mw_document_design (mw_editor_document (editor));
  if (!design->regions || !mw_recipe_takes_regions (&design->recipe))
    return;
  Squares squares = find_squares (design->regions, map, view, 5 * unit);
  MwMapPoint tops[MW_MOST_REGIONS] = { 0 };
  cairo_save (cr);
  for (int region = 0; region < (int) design->regions->len; region++) {
    bool selected = region == mw_editor_region (editor);
    tops[region] = add_ground (cr, &squares, region);
    mw_view_bend_path (view, cr);
    mw_colour_set_source (cr, mw_region_colour (region), selected ? 0.18 : 0.07);
    cairo_fill (cr);
    add_outline (cr, &squares, region,
                 round ((selected && squares.step * view->scale > 12 * unit ? 2 : 1) * unit));
    mw_view_bend_path (view, cr);
    mw_colour_set_source (cr, mw_region_colour (region), selected ? 0.95 : 0.7);
    cairo_fill (cr);
  }
  for (int region = 0; region < (int) design->regions->len; region++)
    draw_number (cr, region, tops[region], unit);
  cairo_restore (cr);
  g_free (squares.owners);
}

/* The chips */

struct _MwRegionChips {
  AdwBin parent;
  MwEditor *editor;
  GtkBox *box; /* the rest, each region that there has been, and the button */
  GtkWidget *rest, *chips[MW_MOST_REGIONS], *begin;
};

G_DEFINE_FINAL_TYPE (MwRegionChips, mw_region_chips, ADW_TYPE_BIN)

static GtkWidget *
new_selector (int region, const char *label, const char *name, const char *tip)
{
  GtkWidget *button = g_object_new (
    GTK_TYPE_TOGGLE_BUTTON, "label", label, "tooltip-text", tip, "focus-on-click", FALSE,
    "action-target", g_variant_new_int32 (region), "action-name", "win.region", NULL);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  mw_widget_name (button, name);
  return button;
}

static void
on_clear (MwRegionChips *self, GtkWidget *button)
{
  MwDocument *document = mw_editor_document (self->editor);
  const MwDesign *design = mw_document_design (document);
  int region = 0, selected = mw_editor_region (self->editor);
  while (self->chips[region] != gtk_widget_get_parent (button))
    region++;
  g_autoptr (GArray) regions = mw_regions_with (design->regions, region, NULL, NULL);
  g_autoptr (MwDesign) without = mw_design_with_regions (design, regions);
  mw_document_edit (document, without);
  mw_editor_select (self->editor,
                    selected == region ? MW_THE_REST : selected - (selected > region));
}

static GtkWidget *
new_chip (MwRegionChips *self, int region)
{
  g_autofree char *number = g_strdup_printf ("%d", region + 1);
  g_autofree char *name = g_strdup_printf (_ ("Region %d"), region + 1);
  g_autofree char *tip = g_strdup_printf (_ ("Tune region %d, or brush more of it"), region + 1);
  g_autofree char *clear = g_strdup_printf (_ ("Clear Region %d"), region + 1);
  GtkWidget *cross = g_object_new (GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic",
                                   "tooltip-text", clear, "focus-on-click", FALSE, NULL);
  mw_widget_name (cross, clear);
  g_signal_connect_swapped (cross, "clicked", G_CALLBACK (on_clear), self);
  GtkWidget *chip = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_box_append (GTK_BOX (chip), new_selector (region, number, name, tip));
  gtk_box_append (GTK_BOX (chip), cross);
  mw_widget_tint (chip, region);
  return chip;
}

/* A chip that goes must not keep the focus. */
static void
show_chip (MwRegionChips *self, GtkWidget *chip, bool shown)
{
  if (!shown && gtk_widget_get_focus_child (GTK_WIDGET (self->box)) == chip)
    gtk_widget_grab_focus (self->begin);
  gtk_widget_set_visible (chip, shown);
}

static void
show_chips (MwRegionChips *self)
{
  const MwDesign *design = mw_document_design (mw_editor_document (self->editor));
  int count = design->regions ? (int) design->regions->len : 0;
  gtk_widget_set_visible (GTK_WIDGET (self->box), mw_recipe_takes_regions (&design->recipe));
  show_chip (self, self->rest, count > 0);
  for (int region = 0; region < MW_MOST_REGIONS && (region < count || self->chips[region]);
       region++) {
    if (!self->chips[region])
      gtk_widget_insert_before (self->chips[region] = new_chip (self, region),
                                GTK_WIDGET (self->box), self->begin);
    show_chip (self, self->chips[region], region < count);
  }
  gtk_label_set_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self->begin))),
                      count ? "+" : _ ("Brush a Region"));
}

static void
mw_region_chips_dispose (GObject *object)
{
  g_clear_object (&MW_REGION_CHIPS (object)->editor);
  G_OBJECT_CLASS (mw_region_chips_parent_class)->dispose (object);
}

static void
mw_region_chips_class_init (MwRegionChipsClass *class)
{
  G_OBJECT_CLASS (class)->dispose = mw_region_chips_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "region-chips");
}

static void
mw_region_chips_init (MwRegionChips *self)
{
  self->box = g_object_new (GTK_TYPE_BOX, "hexpand", TRUE, NULL);
  mw_box_wrap (self->box);
  self->rest = new_selector (MW_THE_REST, _ ("Rest"), _ ("The Rest"),
                             _ ("Tune all that lies outside the regions"));
  self->begin =
    new_selector (MW_NEW_REGION, "+", _ ("Brush a Region"),
                  _ ("Brush a part of the maze, and the sliders tune that part. Key: 0"));
  gtk_widget_add_css_class (self->begin, "begin");
  gtk_box_append (self->box, self->rest);
  gtk_box_append (self->box, self->begin);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->box));
}

GtkWidget *
mw_region_chips_new (MwEditor *editor)
{
  MwRegionChips *self = g_object_new (MW_TYPE_REGION_CHIPS, NULL);
  self->editor = g_object_ref (editor);
  g_signal_connect_object (mw_editor_document (editor), "recipe-changed", G_CALLBACK (show_chips),
                           self, G_CONNECT_SWAPPED);
  show_chips (self);
  return GTK_WIDGET (self);
}
