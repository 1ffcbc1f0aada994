#include "app/design/legend.h"

#include "render/describe.h"
#include "render/markers.h"
#include "render/stamp.h"

enum { SWATCH = 16, GAP = 12 };

/* The entries follow the map's style and not its contents, so the legend keeps its height, and the
 * map its place, while a slider is dragged. Only the farthest tile's mark and the locks come and
 * go. */
typedef struct {
  MwLook look;
  MwStyle style;
  int farthest_apart, cells;
  guint locks;
} Subject;

struct _MwLegend {
  GtkWidget parent;
  Subject subject;
  GtkWidget *fold; /* the last child: a button that shows the entries past the first line */
  bool unfolded;
};

G_DEFINE_FINAL_TYPE (MwLegend, mw_legend, GTK_TYPE_WIDGET)

typedef struct {
  MwLook look;
  MwSymbol symbol;
  MwColour ground;
} Swatch;

static void
draw_swatch (G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
  const Swatch *swatch = data;
  bool is_end = swatch->symbol == MW_SYMBOL_START || swatch->symbol == MW_SYMBOL_GOAL;
  const MwEmblem *picture =
    mw_emblem_find (is_end ? swatch->look.pictures[swatch->symbol - MW_SYMBOL_START] : 0);
  if (picture) {
    mw_emblem_draw (cr, picture, NULL, false, width / 2.0, height / 2.0, width);
    return;
  }
  if (swatch->symbol != MW_SYMBOL_NONE && swatch->symbol <= MW_SYMBOL_PLAYER) {
    mw_marker_draw (cr, swatch->symbol, &swatch->look.theme, width / 2.0, height / 2.0, width - 1);
    return;
  }
  cairo_set_source_rgba (cr, 0.5, 0.5, 0.5, 0.6);
  cairo_paint (cr);
  cairo_translate (cr, 1, 1);
  cairo_scale (cr, width - 2, height - 2);
  cairo_rectangle (cr, 0, 0, 1, 1);
  mw_colour_set_source (cr, swatch->ground, 1);
  cairo_fill (cr);
  mw_look_draw_symbol (cr, &swatch->look, mw_stamp_of_symbol (swatch->symbol));
}

static void
add_entry (MwLegend *self, const char *text, MwSymbol symbol, MwColour ground)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH, "content-height",
                                  SWATCH, "valign", GTK_ALIGN_CENTER, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  Swatch swatch = { self->subject.look, symbol, ground };
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_swatch,
                                  g_memdup2 (&swatch, sizeof swatch), g_free);
  GtkWidget *entry = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  gtk_box_append (GTK_BOX (entry), area);
  gtk_box_append (GTK_BOX (entry), gtk_label_new (text));
  gtk_widget_insert_before (entry, GTK_WIDGET (self), self->fold);
}

static void
add_symbols (MwLegend *self, MwSymbol first, MwSymbol last, MwColour ground)
{
  for (MwSymbol symbol = first; symbol <= last; symbol++)
    add_entry (self, mw_symbol_label (symbol), symbol, ground);
}

static void
add_tiles (MwLegend *self, const MwScene *scene, MwTile first, MwTile last)
{
  for (MwTile tile = first; tile <= last; tile += 2)
    add_entry (self, mw_tile_label (scene->map->style, tile), MW_SYMBOL_NONE, scene->palette[tile]);
}

static void
add_dungeon_entries (MwLegend *self, const MwScene *scene)
{
  MwColour floor = scene->palette[MW_TILE_PATH];
  if (scene->look.show & MW_SHOW_INKED) {
    bool all = mw_map_style (scene->map)->has_geology;
    add_symbols (self, all ? MW_SYMBOL_DOOR_OPEN : MW_SYMBOL_DOOR_CLOSED,
                 all ? MW_SYMBOL_DOOR_SECRET : MW_SYMBOL_DOOR_CLOSED, floor);
    add_symbols (self, MW_SYMBOL_STAIRS_UP, all ? MW_SYMBOL_VEIN_TREASURE : MW_SYMBOL_STAIRS_DOWN,
                 floor);
    return;
  }
  if (!mw_map_style (scene->map)->has_geology) {
    add_tiles (self, scene, MW_TILE_ROOM_LIT, MW_TILE_ROOM_LIT);
    add_tiles (self, scene, MW_TILE_PATH, MW_TILE_PATH);
    add_symbols (self, MW_SYMBOL_DOOR_CLOSED, MW_SYMBOL_DOOR_CLOSED, floor);
    add_symbols (self, MW_SYMBOL_STAIRS_UP, MW_SYMBOL_STAIRS_DOWN, floor);
    return;
  }
  add_tiles (self, scene, MW_TILE_PATH, MW_TILE_ROOM_LIT);
  add_symbols (self, MW_SYMBOL_DOOR_OPEN, MW_SYMBOL_MONSTER, floor);
  add_tiles (self, scene, MW_TILE_MAGMA, MW_TILE_QUARTZ);
  add_symbols (self, MW_SYMBOL_VEIN_TREASURE, MW_SYMBOL_VEIN_TREASURE,
               scene->palette[MW_TILE_MAGMA]);
}

static void
remove_entries (MwLegend *self)
{
  GtkWidget *entry;
  while ((entry = gtk_widget_get_first_child (GTK_WIDGET (self))) != self->fold)
    gtk_widget_unparent (entry);
}

void
mw_legend_show (MwLegend *self, const MwScene *scene)
{
  const MwMap *map = scene->map;
  Subject subject = { scene->look, map->style, map->farthest != map->goal, map->cells != NULL,
                      map->locks };
  for (int end = 0; end < 2; end++)
    if (!mw_emblem_replaces_marker (&scene->pictures[end]))
      subject.look.pictures[end] = 0;
  if (memcmp (&subject, &self->subject, sizeof subject) == 0)
    return;
  self->subject = subject;
  remove_entries (self);

  const MwColour *inks = scene->look.theme.inks;
  add_symbols (self, MW_SYMBOL_PLAYER, MW_SYMBOL_PLAYER, 0);
  add_symbols (self, MW_SYMBOL_START, subject.farthest_apart ? MW_SYMBOL_FARTHEST : MW_SYMBOL_START,
               0);
  if (!subject.farthest_apart)
    add_entry (self, map->cells ? _ ("Goal, the farthest cell") : _ ("Goal, the farthest tile"),
               MW_SYMBOL_GOAL, 0);
  for (int lock = 0; lock < MW_LOCK_COUNT; lock++)
    if (map->locks >> lock & 1 && !(scene->look.show & MW_SHOW_TEXT))
      add_symbols (self, MW_SYMBOL_KEY + lock, MW_SYMBOL_KEY + lock, inks[MW_INK_PATH]);
  if (scene->look.show & MW_SHOW_SOLUTION)
    add_entry (self, _ ("Solution"), MW_SYMBOL_NONE, inks[MW_INK_SOLUTION]);
  if (scene->look.show & MW_SHOW_DEAD_ENDS)
    add_entry (self, _ ("Dead end"), MW_SYMBOL_NONE, inks[MW_INK_DEAD_END]);
  if (scene->look.show & MW_SHOW_HEAT) {
    add_entry (self, _ ("Near"), MW_SYMBOL_NONE, inks[MW_INK_HEAT_NEAR]);
    add_entry (self, _ ("Far"), MW_SYMBOL_NONE, inks[MW_INK_HEAT_FAR]);
  }
  if (scene->look.show & MW_SHOW_WALL_KINDS)
    add_tiles (self, scene, MW_TILE_WALL,
               mw_map_style (map)->has_geology ? MW_TILE_WALL_PERMANENT : MW_TILE_WALL_OUTER);
  if (mw_map_is_level (map) && !(scene->look.show & MW_SHOW_TEXT))
    add_dungeon_entries (self, scene);
}

static int
natural_size (GtkWidget *child, GtkOrientation orientation)
{
  int size;
  gtk_widget_measure (child, orientation, -1, NULL, &size, NULL, NULL);
  return size;
}

static void
place (GtkWidget *child, bool shown, int legend_width, GtkAllocation at)
{
  if (gtk_widget_get_direction (child) == GTK_TEXT_DIR_RTL)
    at.x = legend_width - at.x - at.width;
  gtk_widget_set_child_visible (child, shown);
  if (shown)
    gtk_widget_size_allocate (child, &at, -1);
}

/* Sets the entries like words in lines of @width, and returns the height. If they need more than
 * one line, the fold button follows the last one shown. */
static int
flow (MwLegend *self, int width, bool allocate)
{
  GtkWidget *first = gtk_widget_get_first_child (GTK_WIDGET (self));
  int whole = -GAP, button = natural_size (self->fold, GTK_ORIENTATION_HORIZONTAL);
  for (GtkWidget *entry = first; entry != self->fold; entry = gtk_widget_get_next_sibling (entry))
    whole += natural_size (entry, GTK_ORIENTATION_HORIZONTAL) + GAP;
  bool folds = whole > width, shown = true;
  int room = folds ? width - button : width, end = 0;

  GtkAllocation at = { .height = natural_size (self->fold, GTK_ORIENTATION_VERTICAL) };
  for (GtkWidget *entry = first; entry != self->fold; entry = gtk_widget_get_next_sibling (entry)) {
    at.width = natural_size (entry, GTK_ORIENTATION_HORIZONTAL);
    at.x = end ? end + GAP : 0;
    if (at.x + at.width > room && !self->unfolded)
      shown = false;
    else if (at.x + at.width > room && end)
      at = (GtkAllocation){ 0, at.y + at.height, at.width, at.height };
    if (shown)
      end = at.x + at.width;
    if (allocate)
      place (entry, shown, width, at);
  }
  if (allocate)
    place (self->fold, folds, width, (GtkAllocation){ MIN (end, room), at.y, button, at.height });
  return at.y + at.height;
}

static void
mw_legend_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                   int *natural, G_GNUC_UNUSED int *minimum_baseline,
                   G_GNUC_UNUSED int *natural_baseline)
{
  enum { LEAST_FOLDED = 80, LEAST_UNFOLDED = 300 };
  MwLegend *self = MW_LEGEND (widget);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = self->unfolded ? LEAST_UNFOLDED : LEAST_FOLDED;
  else
    *minimum = *natural = flow (self, for_size < 0 ? G_MAXINT : for_size, false);
}

static GtkSizeRequestMode
mw_legend_get_request_mode (G_GNUC_UNUSED GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
mw_legend_size_allocate (GtkWidget *widget, int width, G_GNUC_UNUSED int height,
                         G_GNUC_UNUSED int baseline)
{
  flow (MW_LEGEND (widget), width, true);
}

static void
mw_legend_dispose (GObject *object)
{
  MwLegend *self = MW_LEGEND (object);
  remove_entries (self);
  g_clear_pointer (&self->fold, gtk_widget_unparent);
  G_OBJECT_CLASS (mw_legend_parent_class)->dispose (object);
}

static void
mw_legend_class_init (MwLegendClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = mw_legend_dispose;
  gtk_widget_class_set_css_name (widget, "map-legend");
  widget->measure = mw_legend_measure;
  widget->get_request_mode = mw_legend_get_request_mode;
  widget->size_allocate = mw_legend_size_allocate;
}

static void
on_fold (MwLegend *self)
{
  self->unfolded = !self->unfolded;
  gtk_button_set_label (GTK_BUTTON (self->fold), self->unfolded ? _ ("Less") : _ ("More"));
}

static void
mw_legend_init (MwLegend *self)
{
  self->fold = g_object_new (GTK_TYPE_BUTTON, "label", _ ("More"), "tooltip-text",
                             _ ("Show or fold the rest of the legend"), "has-frame", FALSE,
                             "focus-on-click", FALSE, NULL);
  gtk_widget_set_parent (self->fold, GTK_WIDGET (self));
  g_signal_connect_swapped (self->fold, "clicked", G_CALLBACK (on_fold), self);
  gtk_widget_add_css_class (GTK_WIDGET (self), "caption");
}
