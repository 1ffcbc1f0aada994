#include "app/study/seed-grid.h"

#include "app/widgets/thumbnails.h"

enum { FEWEST_COLUMNS = 3, USUAL_CELL_WIDTH = 176 };
enum { PADDING = 6 }; /* round the grid, and within each cell */
enum { PICTURE_PIXELS = 340 };
enum { ACROSS = 1, DOWN, ACROSS_POLICY, DOWN_POLICY };

struct _MwSeedGrid {
  GtkWidget parent;
  GtkAdjustment *across, *down;

  MwStudy *study;
  MwSample *sample; /* NULL while there is nothing to show */
  GArray *rows;
  guint metrics;
  int fitting;
  MwThumbnails *thumbnails;

  int columns, cell_width, cell_height, picture_height, line_height;
  int cursor, hovered; /* positions in the grid; the second may be -1 */
};

G_DEFINE_FINAL_TYPE_WITH_CODE (MwSeedGrid, mw_seed_grid, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

static int
count_maps (const MwSeedGrid *self)
{
  return self->sample ? (int) self->rows->len : 0;
}

static char *
value_text (MwSeedGrid *self, int row, MwMetric metric)
{
  return mw_words_metric (metric, mw_sample_metrics (self->sample, row)->values[metric]);
}

/* The seed and the metrics at @position, by name. */
static char *
describe (MwSeedGrid *self, int position)
{
  int row = g_array_index (self->rows, int, position);
  g_autoptr (GString) text = g_string_new (NULL);
  for (int metric = 0; metric < MW_METRIC_COUNT; metric++)
    if (self->metrics & MW_METRIC_BIT (metric)) {
      g_autofree char *value = value_text (self, row, metric);
      g_string_append_printf (text, "%s%s %s", text->len ? " · " : "",
                              _ (mw_metric_info (metric)->label), value);
    }
  return g_strdup_printf (_ ("Seed %d: %s"), (int) mw_sample_seed (self->sample, row), text->str);
}

static GdkRGBA
to_rgba (MwColour colour, float alpha)
{
  return (GdkRGBA){ (float) (colour >> 16) / 255, (float) (colour >> 8 & 255) / 255,
                    (float) (colour & 255) / 255, alpha };
}

/* Returns its width. */
static int
draw_text (MwSeedGrid *self, GtkSnapshot *snapshot, const char *text, bool bold, int room,
           GdkRGBA colour)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), NULL);
  g_autofree char *markup = g_markup_printf_escaped (bold ? "<b>%s</b>" : "%s", text);
  pango_layout_set_markup (layout, markup, -1);
  pango_layout_set_width (layout, room * PANGO_SCALE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_alignment (layout, bold ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT);
  gtk_snapshot_append_layout (snapshot, layout, &colour);
  int width;
  pango_layout_get_pixel_size (layout, &width, NULL);
  return width;
}

/* One line of a caption, after which it moves down. A name gives way to a long value. */
static void
draw_line (MwSeedGrid *self, GtkSnapshot *snapshot, const char *name, const char *value,
           MwColour ink)
{
  int room = self->cell_width - 2 * PADDING;
  int taken = draw_text (self, snapshot, value, true, room, to_rgba (ink, 1));
  draw_text (self, snapshot, name, false, MAX (room - taken - 4, 1), to_rgba (ink, 0.75f));
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (0, self->line_height));
}

static void
draw_ground (MwSeedGrid *self, GtkSnapshot *snapshot, int position, bool open,
             const MwChartColours *colours)
{
  GskRoundedRect cell;
  gsk_rounded_rect_init_from_rect (
    &cell, &GRAPHENE_RECT_INIT (0, 0, self->cell_width, self->cell_height), 8);
  if (open || position == self->hovered) {
    GdkRGBA tint = open ? to_rgba (colours->series[0], 0.3f) : to_rgba (colours->text, 0.08f);
    gtk_snapshot_push_rounded_clip (snapshot, &cell);
    gtk_snapshot_append_color (snapshot, &tint, &cell.bounds);
    gtk_snapshot_pop (snapshot);
  }
  GdkRGBA ring = to_rgba (colours->series[0], 1);
  if (position == self->cursor && gtk_widget_is_focus (GTK_WIDGET (self)))
    gtk_snapshot_append_border (snapshot, &cell, (float[]){ 2, 2, 2, 2 },
                                (GdkRGBA[]){ ring, ring, ring, ring });
}

static void
draw_picture (MwSeedGrid *self, GtkSnapshot *snapshot, const MwDesign *design, MwColour ink)
{
  float room = (float) self->cell_width - 2 * PADDING;
  float aspect = (float) mw_recipe_side (&self->sample->design->recipe, "width")
                 / (float) mw_recipe_side (&self->sample->design->recipe, "height");
  float width = MIN (room, aspect * self->picture_height);
  graphene_rect_t box =
    GRAPHENE_RECT_INIT ((int) (room - width) / 2.0f, 0, width, MAX (width / aspect, 1));
  GdkTexture *texture = mw_thumbnails_get (self->thumbnails, design);
  GdkRGBA blank = to_rgba (ink, 0.1f);
  if (texture)
    gtk_snapshot_append_texture (snapshot, texture, &box);
  else
    gtk_snapshot_append_color (snapshot, &blank, &box);
}

static void
draw_cell (MwSeedGrid *self, GtkSnapshot *snapshot, int position, const MwChartColours *colours)
{
  int row = g_array_index (self->rows, int, position);
  g_autoptr (MwDesign) design = mw_sample_design (self->sample, row);
  bool open = mw_design_equal (design, mw_document_design (mw_study_document (self->study)));
  draw_ground (self, snapshot, position, open, colours);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (PADDING, PADDING));
  draw_picture (self, snapshot, design, colours->text);

  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (0, self->picture_height + 3));
  g_autofree char *seed = g_strdup_printf (_ ("Seed %d"), (int) design->recipe.seed);
  draw_line (self, snapshot, seed, position < self->fitting ? _ ("✓ Fits") : "", colours->text);
  for (int metric = 0; metric < MW_METRIC_COUNT; metric++)
    if (self->metrics & MW_METRIC_BIT (metric)) {
      g_autofree char *value = value_text (self, row, metric);
      draw_line (self, snapshot, _ (mw_metric_info (metric)->label), value, colours->text);
    }
}

static void
mw_seed_grid_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MwSeedGrid *self = MW_SEED_GRID (widget);
  int top = (int) gtk_adjustment_get_value (self->down) - PADDING;
  int first = MAX (top, 0) / self->cell_height * self->columns;
  int end = ((top + gtk_widget_get_height (widget)) / self->cell_height + 1) * self->columns;
  end = MIN (end, count_maps (self));
  if (first >= end)
    return;
  g_autoptr (GPtrArray) wanted = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_design_unref);
  for (int position = first; position < end; position++)
    g_ptr_array_add (wanted,
                     mw_sample_design (self->sample, g_array_index (self->rows, int, position)));
  if (mw_study_stale (self->study))
    mw_thumbnails_pause (self->thumbnails);
  else
    mw_thumbnails_want (self->thumbnails, wanted,
                        mw_document_look (mw_study_document (self->study)));
  MwChartColours colours = mw_chart_colours_now ();
  for (int position = first; position < end; position++) {
    int x = PADDING + position % self->columns * self->cell_width;
    int y = position / self->columns * self->cell_height - top;
    gtk_snapshot_save (snapshot);
    gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x, y));
    draw_cell (self, snapshot, position, &colours);
    gtk_snapshot_restore (snapshot);
  }
}

static void
mw_seed_grid_size_allocate (GtkWidget *widget, int width, int height, G_GNUC_UNUSED int baseline)
{
  MwSeedGrid *self = MW_SEED_GRID (widget);
  int room = MAX (width, USUAL_CELL_WIDTH) - 2 * PADDING;
  self->columns = MAX (room / USUAL_CELL_WIDTH, FEWEST_COLUMNS);
  self->cell_width = room / self->columns;
  int side = self->cell_width - 2 * PADDING;
  const MwRecipe *recipe = self->sample ? &self->sample->design->recipe : NULL;
  self->picture_height =
    recipe ? MIN (side * mw_recipe_side (recipe, "height") / mw_recipe_side (recipe, "width"), side)
           : side;
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, "0");
  pango_layout_get_pixel_size (layout, NULL, &self->line_height);
  int caption = (1 + __builtin_popcount (self->metrics)) * self->line_height;
  self->cell_height = self->picture_height + caption + 2 * PADDING + 2;

  int lines = (count_maps (self) + self->columns - 1) / self->columns;
  gtk_adjustment_configure (self->down, gtk_adjustment_get_value (self->down), 0,
                            MAX (lines * self->cell_height + 2 * PADDING, height),
                            self->cell_height / 2.0, height * 0.9, height);
}

/* -1 where there is no map. */
static int
position_at (MwSeedGrid *self, double x, double y)
{
  int left = (int) x - PADDING;
  int top = (int) (y + gtk_adjustment_get_value (self->down)) - PADDING;
  int column = left / self->cell_width, position = top / self->cell_height * self->columns + column;
  bool inside = left >= 0 && top >= 0 && column < self->columns;
  return inside && position < count_maps (self) ? position : -1;
}

/* On screen, and to a screen reader. */
static void
show_cursor (MwSeedGrid *self)
{
  int count = count_maps (self);
  self->cursor = CLAMP (self->cursor, 0, MAX (count - 1, 0));
  g_autofree char *map = count ? describe (self, self->cursor) : NULL;
  g_autofree char *name =
    map ? g_strdup_printf (_ ("Maps, %d of %d. %s"), self->cursor + 1, count, map) : NULL;
  mw_widget_name (self, name ? name : _ ("Maps, none yet"));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
move_cursor (MwSeedGrid *self, int position)
{
  self->cursor = position;
  show_cursor (self);
  int top = self->cursor / self->columns * self->cell_height;
  gtk_adjustment_clamp_page (self->down, top, top + self->cell_height + 2 * PADDING);
}

static void
open_cursor (MwSeedGrid *self)
{
  if (!count_maps (self) || mw_study_stale (self->study))
    return;
  mw_study_open (self->study, self->sample, g_array_index (self->rows, int, self->cursor));
}

static gboolean
on_key (MwSeedGrid *self, guint keyval)
{
  int lines = MAX (gtk_widget_get_height (GTK_WIDGET (self)) / self->cell_height, 1);
  const struct {
    guint keyvals[2];
    int by;
  } moves[] = {
    { { GDK_KEY_Left, GDK_KEY_KP_Left }, -1 },
    { { GDK_KEY_Right, GDK_KEY_KP_Right }, 1 },
    { { GDK_KEY_Up, GDK_KEY_KP_Up }, self->cursor < self->columns ? 0 : -self->columns },
    { { GDK_KEY_Down, GDK_KEY_KP_Down }, self->columns },
    { { GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up }, -lines * self->columns },
    { { GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down }, lines * self->columns },
    { { GDK_KEY_Home, GDK_KEY_KP_Home }, -self->cursor },
    { { GDK_KEY_End, GDK_KEY_KP_End }, count_maps (self) },
  };
  for (size_t i = 0; i < G_N_ELEMENTS (moves); i++)
    if (keyval == moves[i].keyvals[0] || keyval == moves[i].keyvals[1]) {
      move_cursor (self, self->cursor + moves[i].by);
      return GDK_EVENT_STOP;
    }
  if (mw_key_opens (keyval))
    open_cursor (self);
  return mw_key_opens (keyval);
}

static void
on_click (MwSeedGrid *self, G_GNUC_UNUSED int presses, double x, double y)
{
  int position = position_at (self, x, y);
  if (position < 0)
    return;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->cursor = position;
  show_cursor (self);
  open_cursor (self);
}

static void
hover (MwSeedGrid *self, int position)
{
  if (position != self->hovered)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->hovered = position;
}

static void
on_motion (MwSeedGrid *self, double x, double y)
{
  hover (self, position_at (self, x, y));
}

static void
on_leave (MwSeedGrid *self)
{
  self->hovered = -1;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
mw_seed_grid_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_key, GtkTooltip *tooltip)
{
  MwSeedGrid *self = MW_SEED_GRID (widget);
  int position = by_key ? -1 : position_at (self, x, y);
  g_autofree char *text = position < 0 ? NULL : describe (self, position);
  gtk_tooltip_set_text (tooltip, text);
  return text != NULL;
}

static void
mw_seed_grid_set_property (GObject *object, guint id, const GValue *value,
                           G_GNUC_UNUSED GParamSpec *spec)
{
  MwSeedGrid *self = MW_SEED_GRID (object);
  if (id == ACROSS)
    g_set_object (&self->across, g_value_get_object (value));
  if (id == DOWN && g_value_get_object (value)
      && g_set_object (&self->down, g_value_get_object (value)))
    g_signal_connect_object (self->down, "value-changed", G_CALLBACK (on_leave), self,
                             G_CONNECT_SWAPPED);
}

static void
mw_seed_grid_get_property (GObject *object, guint id, GValue *value, G_GNUC_UNUSED GParamSpec *spec)
{
  MwSeedGrid *self = MW_SEED_GRID (object);
  if (id == ACROSS || id == DOWN)
    g_value_set_object (value, id == DOWN ? self->down : self->across);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
mw_seed_grid_unmap (GtkWidget *widget)
{
  mw_thumbnails_pause (MW_SEED_GRID (widget)->thumbnails);
  GTK_WIDGET_CLASS (mw_seed_grid_parent_class)->unmap (widget);
}

static void
mw_seed_grid_finalize (GObject *object)
{
  MwSeedGrid *self = MW_SEED_GRID (object);
  mw_thumbnails_free (self->thumbnails);
  g_clear_pointer (&self->sample, mw_sample_unref);
  g_clear_pointer (&self->rows, g_array_unref);
  g_clear_object (&self->across);
  g_clear_object (&self->down);
  G_OBJECT_CLASS (mw_seed_grid_parent_class)->finalize (object);
}

static void
mw_seed_grid_class_init (MwSeedGridClass *class)
{
  GObjectClass *object = G_OBJECT_CLASS (class);
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  object->set_property = mw_seed_grid_set_property;
  object->get_property = mw_seed_grid_get_property;
  object->finalize = mw_seed_grid_finalize;
  widget->size_allocate = mw_seed_grid_size_allocate;
  widget->snapshot = mw_seed_grid_snapshot;
  widget->query_tooltip = mw_seed_grid_query_tooltip;
  widget->unmap = mw_seed_grid_unmap;
  g_object_class_override_property (object, ACROSS, "hadjustment");
  g_object_class_override_property (object, DOWN, "vadjustment");
  g_object_class_override_property (object, ACROSS_POLICY, "hscroll-policy");
  g_object_class_override_property (object, DOWN_POLICY, "vscroll-policy");
  gtk_widget_class_set_css_name (widget, "seed-grid");
  gtk_widget_class_set_accessible_role (widget, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
mw_seed_grid_init (MwSeedGrid *self)
{
  self->thumbnails =
    mw_thumbnails_new (PICTURE_PIXELS, PICTURE_PIXELS, gtk_widget_queue_draw, GTK_WIDGET (self));
  self->columns = self->cell_width = self->cell_height = 1;
  self->hovered = -1;
  g_object_set (self, "overflow", GTK_OVERFLOW_HIDDEN, "has-tooltip", TRUE, NULL);
  mw_widget_take_input (self,
                        &(MwPointerHandlers){ G_CALLBACK (on_key), G_CALLBACK (on_click),
                                              G_CALLBACK (on_motion), G_CALLBACK (on_leave) });
  mw_widget_follow_style (self);
  show_cursor (self);
}

void
mw_seed_grid_show (MwSeedGrid *self, MwStudy *study, GArray *rows, guint metrics, int fitting)
{
  MwSample *sample = mw_study_current (study)->sample;
  g_clear_pointer (&self->sample, mw_sample_unref);
  g_clear_pointer (&self->rows, g_array_unref);
  self->study = study;
  self->sample = sample ? mw_sample_ref (sample) : NULL;
  self->rows = rows;
  self->metrics = metrics;
  self->fitting = fitting;
  mw_study_dim (study, self);
  show_cursor (self);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
mw_seed_grid_rewind (MwSeedGrid *self)
{
  move_cursor (self, 0);
}
