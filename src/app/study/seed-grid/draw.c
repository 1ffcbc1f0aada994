#include "app/study/seed-grid/private.h"

static char *
metrics_text (MwSeedGrid *self, int row, bool named)
{
  GString *text = g_string_new (NULL);
  for (int metric = 0; metric < MW_METRIC_COUNT; metric++)
    if (self->metrics & MW_METRIC_BIT (metric)) {
      g_autofree char *value =
        mw_words_metric (metric, mw_sample_metrics (self->sample, row)->values[metric]);
      g_string_append (text, text->len ? " · " : "");
      if (named)
        g_string_append_printf (text, "%s ", _ (mw_metric_info (metric)->label));
      g_string_append (text, value);
    }
  return g_string_free (text, FALSE);
}

char *
mw_seed_grid_describe (MwSeedGrid *self, int position)
{
  int row = g_array_index (self->rows, int, position);
  g_autofree char *metrics = metrics_text (self, row, true);
  return g_strdup_printf (_ ("Seed %d: %s"), (int) mw_sample_seed (self->sample, row), metrics);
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
  pango_layout_set_alignment (layout, bold ? PANGO_ALIGN_LEFT : PANGO_ALIGN_RIGHT);
  gtk_snapshot_append_layout (snapshot, layout, &colour);
  int width;
  pango_layout_get_pixel_size (layout, &width, NULL);
  return width;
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
draw_picture (MwSeedGrid *self, GtkSnapshot *snapshot, int row, MwColour ink)
{
  float room = (float) self->cell_width - 2 * MW_GRID_PADDING;
  float aspect = (float) mw_recipe_get (&self->sample->design->recipe, "width")
                 / (float) mw_recipe_get (&self->sample->design->recipe, "height");
  float width = MIN (room, aspect * self->picture_height);
  graphene_rect_t box =
    GRAPHENE_RECT_INIT ((int) (room - width) / 2.0f, 0, width, MAX (width / aspect, 1));
  GdkTexture *texture = mw_seed_thumbnails_get (self->thumbnails, row);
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
  int room = self->cell_width - 2 * MW_GRID_PADDING;
  g_autoptr (MwDesign) design = mw_sample_design (self->sample, row);
  bool open = mw_design_equal (design, mw_document_design (mw_study_document (self->study)));
  draw_ground (self, snapshot, position, open, colours);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (MW_GRID_PADDING, MW_GRID_PADDING));
  draw_picture (self, snapshot, row, colours->text);

  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (0, self->picture_height + 3));
  g_autofree char *values = metrics_text (self, row, false);
  g_autofree char *figures = g_strconcat (position < self->fitting ? "✓ " : "", values, NULL);
  g_autofree char *seed = g_strdup_printf ("#%d", (int) design->recipe.seed);
  int taken = draw_text (self, snapshot, figures, true, room, to_rgba (colours->text, 1)) + 4;
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (taken, 0));
  if (room - taken > room / 5)
    draw_text (self, snapshot, seed, false, room - taken, to_rgba (colours->text, 0.7f));
}

void
mw_seed_grid_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MwSeedGrid *self = MW_SEED_GRID (widget);
  int top = (int) gtk_adjustment_get_value (self->down) - MW_GRID_PADDING;
  int first = MAX (top, 0) / self->cell_height * self->columns;
  int end = ((top + gtk_widget_get_height (widget)) / self->cell_height + 1) * self->columns;
  end = MIN (end, mw_seed_grid_count (self));
  if (first >= end)
    return;
  if (mw_study_stale (self->study))
    mw_seed_thumbnails_pause (self->thumbnails);
  else
    mw_seed_thumbnails_want (self->thumbnails, self->sample,
                             mw_document_look (mw_study_document (self->study)),
                             &g_array_index (self->rows, int, first), end - first);
  MwChartColours colours = mw_chart_colours_now ();
  for (int position = first; position < end; position++) {
    int x = MW_GRID_PADDING + position % self->columns * self->cell_width;
    int y = position / self->columns * self->cell_height - top;
    gtk_snapshot_save (snapshot);
    gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x, y));
    draw_cell (self, snapshot, position, &colours);
    gtk_snapshot_restore (snapshot);
  }
}
