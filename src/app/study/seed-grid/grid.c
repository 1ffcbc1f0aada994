#include "app/study/seed-grid/private.h"

enum { FEWEST_COLUMNS = 3, USUAL_CELL_WIDTH = 176 };
enum { ACROSS = 1, DOWN, ACROSS_POLICY, DOWN_POLICY };

G_DEFINE_FINAL_TYPE_WITH_CODE (MwSeedGrid, mw_seed_grid, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

static void
mw_seed_grid_size_allocate (GtkWidget *widget, int width, int height, G_GNUC_UNUSED int baseline)
{
  MwSeedGrid *self = MW_SEED_GRID (widget);
  int room = MAX (width, USUAL_CELL_WIDTH) - 2 * MW_GRID_PADDING, text_height;
  self->columns = MAX (room / USUAL_CELL_WIDTH, FEWEST_COLUMNS);
  self->cell_width = room / self->columns;
  int side = self->cell_width - 2 * MW_GRID_PADDING;
  const MwRecipe *recipe = self->sample ? &self->sample->design->recipe : NULL;
  self->picture_height =
    recipe ? MIN (side * mw_recipe_get (recipe, "height") / mw_recipe_get (recipe, "width"), side)
           : side;
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, "0");
  pango_layout_get_pixel_size (layout, NULL, &text_height);
  self->cell_height = self->picture_height + text_height + 2 * MW_GRID_PADDING + 2;

  int lines = (mw_seed_grid_count (self) + self->columns - 1) / self->columns;
  gtk_adjustment_configure (self->down, gtk_adjustment_get_value (self->down), 0,
                            MAX (lines * self->cell_height + 2 * MW_GRID_PADDING, height),
                            self->cell_height / 2.0, height * 0.9, height);
}

/* -1 where there is no map. */
static int
position_at (MwSeedGrid *self, double x, double y)
{
  int left = (int) x - MW_GRID_PADDING;
  int top = (int) (y + gtk_adjustment_get_value (self->down)) - MW_GRID_PADDING;
  int column = left / self->cell_width, position = top / self->cell_height * self->columns + column;
  bool inside = left >= 0 && top >= 0 && column < self->columns;
  return inside && position < mw_seed_grid_count (self) ? position : -1;
}

static void
speak_cursor (MwSeedGrid *self)
{
  int count = mw_seed_grid_count (self);
  self->cursor = CLAMP (self->cursor, 0, MAX (count - 1, 0));
  g_autofree char *map = count ? mw_seed_grid_describe (self, self->cursor) : NULL;
  g_autofree char *name =
    map ? g_strdup_printf (_ ("Maps, %d of %d. %s"), self->cursor + 1, count, map) : NULL;
  mw_widget_name (self, name ? name : _ ("Maps, none yet"));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
move_cursor (MwSeedGrid *self, int position)
{
  self->cursor = position;
  speak_cursor (self);
  int top = self->cursor / self->columns * self->cell_height;
  gtk_adjustment_clamp_page (self->down, top, top + self->cell_height + 2 * MW_GRID_PADDING);
}

static void
open_cursor (MwSeedGrid *self)
{
  if (!mw_seed_grid_count (self) || mw_study_stale (self->study))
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
    { { GDK_KEY_End, GDK_KEY_KP_End }, mw_seed_grid_count (self) },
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
  speak_cursor (self);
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
  g_autofree char *text = position < 0 ? NULL : mw_seed_grid_describe (self, position);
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
  mw_seed_thumbnails_pause (MW_SEED_GRID (widget)->thumbnails);
  GTK_WIDGET_CLASS (mw_seed_grid_parent_class)->unmap (widget);
}

static void
mw_seed_grid_finalize (GObject *object)
{
  MwSeedGrid *self = MW_SEED_GRID (object);
  mw_seed_thumbnails_free (self->thumbnails);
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
  self->thumbnails = mw_seed_thumbnails_new (GTK_WIDGET (self));
  self->columns = self->cell_width = self->cell_height = 1;
  self->hovered = -1;
  g_object_set (self, "overflow", GTK_OVERFLOW_HIDDEN, "has-tooltip", TRUE, NULL);
  mw_widget_take_input (self,
                        &(MwPointerHandlers){ G_CALLBACK (on_key), G_CALLBACK (on_click),
                                              G_CALLBACK (on_motion), G_CALLBACK (on_leave) });
  mw_widget_follow_style (self);
  speak_cursor (self);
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
  speak_cursor (self);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
mw_seed_grid_rewind (MwSeedGrid *self)
{
  move_cursor (self, 0);
}
