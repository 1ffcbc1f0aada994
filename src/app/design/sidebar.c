#include "app/design/generator-list.h"
#include "app/design/regions.h"
#include "app/design/sidebar-private.h"
#include "app/widgets/widgets.h"
#include "core/words.h"
#include "generate/shape/shape.h"

G_DEFINE_FINAL_TYPE (MwSidebar, mw_sidebar, ADW_TYPE_BIN)

static MwParamRow *
row_named (MwSidebar *self, const char *name)
{
  int index = mw_generator_find_param (self->generator, name);
  return index < 0 ? NULL : self->rows[index];
}

/* The index of the region that the sliders tune, or less than 0. */
static int
tuned_region (MwSidebar *self)
{
  const MwDesign *design = mw_document_design (self->document);
  return self->studying || !mw_recipe_takes_regions (&design->recipe)
           ? MW_THE_REST
           : mw_editor_region (self->editor);
}

int
mw_sidebar_local_of (MwSidebar *self, MwParamRow *row)
{
  return tuned_region (self) < 0 ? -1 : mw_local_find (mw_param_row_param (row)->name);
}

static void
tune_region (MwSidebar *self, MwLocal local, int value)
{
  const MwDesign *design = mw_document_design (self->document);
  MwRegion region = g_array_index (design->regions, MwRegion, tuned_region (self));
  mw_region_set (&region, local, value, &design->recipe);
  g_autoptr (GArray) regions =
    mw_regions_with (design->regions, tuned_region (self), &region, NULL);
  g_autoptr (MwDesign) tuned = mw_design_with_regions (design, regions);
  mw_document_edit (self->document, tuned);
}

bool
mw_sidebar_is_linked (MwSidebar *self)
{
  return self->link && gtk_check_button_get_active (self->link);
}

static void
steer (MwSidebar *self)
{
  g_signal_emit_by_name (self, "steer");
}

static void
on_row_changed (MwSidebar *self, int value, MwParamRow *row)
{
  MwRecipe recipe = *mw_document_recipe (self->document);
  int index = mw_generator_find_param (recipe.generator, mw_param_row_param (row)->name);
  if (self->showing)
    return;
  if (mw_sidebar_local_of (self, row) >= 0) {
    tune_region (self, mw_sidebar_local_of (self, row), value);
    return;
  }
  mw_recipe_push (&recipe, index, value);
  if (mw_sidebar_is_linked (self) && index == self->leader)
    recipe.values[self->follower] = value;
  mw_document_set_recipe (self->document, &recipe);
}

void
mw_sidebar_show_notice (MwSidebar *self)
{
  const char *problem = mw_document_problem (self->document);
  const char *notice = self->curves ? mw_curves_problem (self->curves) : NULL;
  const MwMap *map = mw_document_map (self->document);
  if (!notice && self->studying && map)
    notice = map->notice;
  if (!notice && map && map->photo && mw_look_why_plain (&(MwLook){ 0 }, map))
    notice = _ ("The photo shows on screen in up to 25,000 cells, and in a file in up to 250,000.");
  mw_label_show (self->notice, problem ? problem : notice);
  (problem ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (GTK_WIDGET (self->notice),
                                                                      "error");
}

static void
show_forced_steps (MwSidebar *self)
{
  const MwMap *map = mw_document_map (self->document);
  const MwRecipe *made = map ? mw_map_recipe (map) : NULL;
  int index = mw_generator_find_param (self->generator, "regrow");
  if (index < 0 || !made || made->generator != self->generator)
    return;
  g_autofree char *note = g_strdup_printf (
    ngettext ("forced %'d step", "forced %'d steps", map->forced_steps), map->forced_steps);
  mw_param_row_set_note (self->rows[index], made->values[index] ? note : NULL);
}

/* Thin walls take no room to the eye, so the size is then also given in cells. */
static void
show_cells (MwSidebar *self)
{
  const MwRecipe *recipe = mw_document_recipe (self->document);
  int width = mw_generator_find_param (self->generator, "width");
  if (!self->generator->lattice || width < 0)
    return;
  const char *group = mw_generator_param (self->generator, width)->group;
  g_autofree char *text =
    g_strdup_printf (_ ("%s: %'d × %'d cells"), _ (group), (recipe->values[width] - 1) / 2,
                     (mw_recipe_get (recipe, "height") - 1) / 2);
  GtkWidget *heading = gtk_widget_get_first_child (
    gtk_widget_get_first_child (gtk_widget_get_parent (GTK_WIDGET (self->rows[width]))));
  bool thin = mw_document_look (self->document)->show & MW_SHOW_THIN_WALLS
              || mw_document_design (self->document)->photo;
  gtk_label_set_text (GTK_LABEL (heading), thin ? text : _ (group));
}

/* A row without effect is hidden. During a drag it is only dimmed, since a shorter list could
 * scroll the slider from under the pointer. */
static void
show_rows_in_use (MwSidebar *self)
{
  for (int i = mw_sidebar_next_row (self, 0); i >= 0; i = mw_sidebar_next_row (self, i + 1)) {
    GtkWidget *row = GTK_WIDGET (self->rows[i]);
    bool used = mw_recipe_uses (mw_document_recipe (self->document), i)
                && !(mw_sidebar_is_linked (self) && i == self->follower)
                && !(tuned_region (self) >= 0 && self->rows[i] == row_named (self, "detour"));
    gtk_widget_set_sensitive (row, used);
    if (used || !self->dragging)
      gtk_widget_set_visible (row, used);
  }
  if (self->link) {
    const MwParam *leader = mw_param_row_param (self->rows[self->leader]);
    mw_param_row_set_label (self->rows[self->leader],
                            _ (mw_sidebar_is_linked (self) ? leader->twin_label : leader->label));
  }
}

static void
on_row_gesture (MwSidebar *self, gboolean held)
{
  self->dragging = held;
  (held ? mw_document_begin_gesture : mw_document_end_gesture) (self->document);
  show_rows_in_use (self);
  if (!held)
    steer (self);
}

MwParamRow *
mw_sidebar_new_row (MwSidebar *self, const MwParam *param, GCallback changed)
{
  MwParamRow *row = mw_param_row_new (param, NULL);
  g_signal_connect_object (row, "changed", changed, self, G_CONNECT_SWAPPED);
  g_signal_connect_object (row, "entered", G_CALLBACK (steer), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (row, "gesture", G_CALLBACK (on_row_gesture), self, G_CONNECT_SWAPPED);
  return row;
}

static void
on_link_toggled (MwSidebar *self)
{
  show_rows_in_use (self);
  if (mw_sidebar_is_linked (self))
    on_row_changed (self, mw_document_recipe (self->document)->values[self->leader],
                    self->rows[self->leader]);
  mw_sidebar_update_curves (self);
}

static GtkBox *
first_folded_box (MwSidebar *self)
{
  return GTK_BOX (gtk_widget_get_first_child (GTK_WIDGET (self->folded_rows)));
}

static void
add_link (MwSidebar *self, int leader)
{
  const MwParam *param = mw_generator_param (self->generator, leader);
  self->leader = leader;
  self->follower = mw_generator_find_param (self->generator, param->twin);
  g_autofree char *label = g_strdup_printf (_ ("Link %s and %s"), param->name, param->twin);
  self->link = mw_check_button_new (label, true);
  g_object_set (self->link, "halign", GTK_ALIGN_START, "focus-on-click", FALSE, NULL);
  g_signal_connect_object (self->link, "toggled", G_CALLBACK (on_link_toggled), self,
                           G_CONNECT_SWAPPED);
  gtk_box_prepend (first_folded_box (self), GTK_WIDGET (self->link));
}

/* A heading stands once: folded rows of a group that is in plain view too come first, without one.
 */
static GtkBox *
box_for (MwSidebar *self, const MwParam *param)
{
  const MwParam *other;
  for (int i = 0; param->folded && (other = mw_generator_param (self->generator, i)); i++)
    if (!other->folded && g_str_equal (other->group, param->group))
      return first_folded_box (self);
  return mw_group_box (param->folded ? self->folded_rows : self->main_rows, param->group);
}

static void
take_out (void *widget)
{
  if (gtk_widget_get_parent (widget))
    gtk_box_remove (GTK_BOX (gtk_widget_get_parent (widget)), widget);
}

/* The sections that most generators have come first, and always in one order. */
static void
add_usual_sections (MwSidebar *self)
{
  static const char *const groups[] = { "Size", "Corridors", "Rooms" };
  const MwParam *param;
  for (size_t group = 0; group < G_N_ELEMENTS (groups); group++)
    for (int i = 0; (param = mw_generator_param (self->generator, i)); i++)
      if (g_str_equal (param->group, groups[group]))
        box_for (self, param);
}

static void
build_rows (MwSidebar *self, const MwGenerator *generator)
{
  /* The focus must not be left on a row that goes. */
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;
  if (focus
      && (gtk_widget_is_ancestor (focus, GTK_WIDGET (self->main_rows))
          || gtk_widget_is_ancestor (focus, GTK_WIDGET (self->folded_rows))))
    gtk_widget_grab_focus (GTK_WIDGET (self->generators));
  take_out (self->shapes);
  take_out (self->chips);
  mw_box_empty (self->main_rows);
  mw_box_empty (self->folded_rows);
  memset (self->rows, 0, sizeof self->rows);
  gtk_box_append (self->folded_rows, gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  self->link = NULL;
  self->dragging = false;
  self->generator = generator;

  mw_sidebar_add_photo (self);
  add_usual_sections (self);
  MwRecipe start = mw_starting_recipe (generator, 0);
  const MwParam *param;
  for (int i = 0; (param = mw_generator_param (generator, i)); i++) {
    if (param->within)
      continue;
    MwParamRow *row = self->rows[i] = mw_sidebar_new_row (self, param, G_CALLBACK (on_row_changed));
    if (start.values[i] != param->initial)
      mw_param_row_set_default (row, start.values[i]);
    if (g_str_equal (param->name, "shape"))
      mw_param_row_replace_input (row, GTK_WIDGET (self->shapes));
    if (!param->unless)
      gtk_box_append (box_for (self, param), GTK_WIDGET (row));
  }
  /* Rows that a switch hides come below it, so that it stays under the pointer. */
  for (int i = 0; (param = mw_generator_param (generator, i)); i++)
    if (param->unless && self->rows[i])
      gtk_box_append (box_for (self, param), GTK_WIDGET (self->rows[i]));
  for (int i = 0; (param = mw_generator_param (generator, i)); i++)
    if (param->twin)
      add_link (self, i);
  if (row_named (self, "grain"))
    gtk_box_append (GTK_BOX (gtk_widget_get_first_child (
                      GTK_WIDGET (mw_group_box (self->main_rows, "Corridors")))),
                    self->chips);
  gtk_widget_set_visible (self->drag_hint, mw_generator_find_param (generator, "start-x") >= 0);
}

/* A region has no Detour, so its Grain comes out of the fold to that place, and nothing else moves.
 */
static void
place_grain (MwSidebar *self)
{
  GtkWidget *grain = (GtkWidget *) row_named (self, "grain"),
            *detour = (GtkWidget *) row_named (self, "detour");
  if (!grain || !detour)
    return;
  bool out = tuned_region (self) >= 0;
  GtkBox *box = out ? GTK_BOX (gtk_widget_get_parent (detour)) : first_folded_box (self);
  if (gtk_widget_get_parent (grain) == GTK_WIDGET (box))
    return;
  if (gtk_widget_get_focus_child (grain) || gtk_widget_get_focus_child (detour))
    gtk_widget_grab_focus (GTK_WIDGET (self->generators));
  g_object_ref (grain);
  take_out (grain);
  gtk_box_insert_child_after (box, grain, out ? detour : NULL);
  g_object_unref (grain);
}

static void
show_value (MwSidebar *self, MwParamRow *row, int of_the_rest)
{
  const GArray *regions = mw_document_design (self->document)->regions;
  int local = mw_sidebar_local_of (self, row);
  int own = local < 0 ? MW_AS_ELSEWHERE
                      : g_array_index (regions, MwRegion, tuned_region (self)).values[local];
  mw_param_row_set_value (row, own == MW_AS_ELSEWHERE ? of_the_rest : own);
  mw_param_row_set_scope (row, local < 0                ? MW_ROW_WHOLE
                               : own == MW_AS_ELSEWHERE ? MW_ROW_FOLLOWS
                                                        : MW_ROW_OWN);
  mw_widget_tint (row, local < 0 ? MW_THE_REST : tuned_region (self));
}

static void
show_seed (MwSidebar *self, guint64 seed)
{
  g_autofree char *text = g_strdup_printf ("%" G_GUINT64_FORMAT, seed);
  if (!g_str_equal (text, gtk_editable_get_text (GTK_EDITABLE (self->seed))))
    gtk_editable_set_text (GTK_EDITABLE (self->seed), text);
  gtk_widget_remove_css_class (self->seed, "error");
  mw_label_show (self->seed_error, NULL);
}

static void
show_source (MwSidebar *self, const MwStep *step)
{
  const MwDesign *design = step->design;
  gtk_widget_set_visible (self->controls, !design->imported);
  gtk_widget_set_visible (self->imported, design->imported != NULL);
  if (!design->imported)
    return;
  g_autofree char *name = step->origin ? mw_step_name (step) : g_strdup (_ ("Map of a saved game"));
  g_autofree char *text = g_strdup_printf (_ ("%s\n%'d × %'d tiles"), name, design->imported->width,
                                           design->imported->height);
  gtk_label_set_text (self->source, text);
  gtk_widget_set_visible (self->picture, step->origin && step->origin->underlay);
}

static void
back_to_generator (MwSidebar *self)
{
  MwRecipe recipe = *mw_document_recipe (self->document);
  mw_document_set_recipe (self->document, &recipe);
  steer (self);
}

static void
show_recipe (MwSidebar *self)
{
  show_source (self, mw_document_current (self->document));
  const MwRecipe *recipe = mw_document_recipe (self->document);
  self->showing = true;
  if (recipe->generator != self->generator)
    build_rows (self, recipe->generator);
  for (int i = 0; mw_generator_list_get (i); i++)
    if (mw_generator_list_get (i) == recipe->generator) {
      gtk_drop_down_set_selected (self->generators, i);
      g_array_set_size (self->recent, MAX (self->recent->len, (guint) i + 1));
      g_array_index (self->recent, MwRecipe, i) = *recipe;
    }
  for (int i = mw_sidebar_next_row (self, 0); i >= 0; i = mw_sidebar_next_row (self, i + 1))
    show_value (self, self->rows[i], recipe->values[i]);
  place_grain (self);
  if (self->link && recipe->values[self->leader] != recipe->values[self->follower])
    gtk_check_button_set_active (self->link, FALSE);
  show_rows_in_use (self);
  show_cells (self);
  mw_sidebar_show_photo (self);
  show_seed (self, recipe->seed);
  mw_sidebar_show_notice (self);
  mw_sidebar_update_curves (self);
  self->showing = false;
}

/* Mazes share their settings, so that they can be compared; a dungeon has its own. */
static void
on_generator_chosen (MwSidebar *self)
{
  if (self->showing || !self->document)
    return;
  guint index = gtk_drop_down_get_selected (self->generators);
  const MwRecipe *old = mw_document_recipe (self->document);
  MwRecipe recipe = mw_starting_recipe (mw_generator_list_get ((int) index), 0);
  if (index < self->recent->len && g_array_index (self->recent, MwRecipe, index).generator)
    recipe = g_array_index (self->recent, MwRecipe, index);
  recipe.seed = old->seed;
  if (recipe.generator->hides_picture) { /* it needs a size of its own */
    g_autoptr (MwDesign) design =
      mw_design_with_recipe (mw_document_generated (self->document), &recipe);
    g_autoptr (MwDesign) sized = mw_design_enlarged_for_shape (design, NULL);
    recipe = sized ? sized->recipe : recipe;
  } else if (!mw_styles[old->generator->style].is_level
             && !mw_styles[recipe.generator->style].is_level) {
    mw_recipe_copy_shared (&recipe, old);
  }
  mw_document_set_recipe (self->document, &recipe);
  steer (self);
}

static void
commit_seed (MwSidebar *self)
{
  MwRecipe recipe = *mw_document_recipe (self->document);
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->seed))));
  g_autoptr (GError) error = NULL;
  if (mw_parse_seed (text, &recipe.seed, &error)) {
    show_seed (self, recipe.seed);
    mw_document_set_recipe (self->document, &recipe);
  } else {
    gtk_widget_add_css_class (self->seed, "error");
    mw_label_show (self->seed_error, error->message);
  }
}

static void
on_seed_entered (MwSidebar *self)
{
  commit_seed (self);
  if (!gtk_widget_has_css_class (self->seed, "error"))
    steer (self);
}

static void
mw_sidebar_finalize (GObject *object)
{
  g_clear_pointer (&MW_SIDEBAR (object)->curves, mw_curves_free);
  g_array_unref (MW_SIDEBAR (object)->recent);
  g_clear_object (&MW_SIDEBAR (object)->shapes);
  g_clear_object (&MW_SIDEBAR (object)->chips);
  G_OBJECT_CLASS (mw_sidebar_parent_class)->finalize (object);
}

static void
mw_sidebar_class_init (MwSidebarClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->finalize = mw_sidebar_finalize;
  g_signal_new ("steer", MW_TYPE_SIDEBAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_type_ensure (MW_TYPE_PRESET_BUTTON);
  gtk_widget_class_set_template_from_resource (widget, MW_UI ("design/sidebar"));
  gtk_widget_class_bind_template_child (widget, MwSidebar, generators);
  gtk_widget_class_bind_template_child (widget, MwSidebar, presets);
  gtk_widget_class_bind_template_child (widget, MwSidebar, seed);
  gtk_widget_class_bind_template_child (widget, MwSidebar, seed_error);
  gtk_widget_class_bind_template_child (widget, MwSidebar, notice);
  gtk_widget_class_bind_template_child (widget, MwSidebar, main_rows);
  gtk_widget_class_bind_template_child (widget, MwSidebar, folded_rows);
  gtk_widget_class_bind_template_child (widget, MwSidebar, curve_button);
  gtk_widget_class_bind_template_child (widget, MwSidebar, drag_hint);
  gtk_widget_class_bind_template_callback_full (widget, "update_curves",
                                                G_CALLBACK (mw_sidebar_update_curves));
  gtk_widget_class_bind_template_callback (widget, on_generator_chosen);
  gtk_widget_class_bind_template_callback (widget, commit_seed);
  gtk_widget_class_bind_template_callback (widget, on_seed_entered);
  gtk_widget_class_bind_template_child (widget, MwSidebar, controls);
  gtk_widget_class_bind_template_child (widget, MwSidebar, imported);
  gtk_widget_class_bind_template_child (widget, MwSidebar, picture);
  gtk_widget_class_bind_template_child (widget, MwSidebar, source);
  gtk_widget_class_bind_template_callback (widget, back_to_generator);
  gtk_widget_class_bind_template_callback (widget, steer);
}

static void
mw_sidebar_init (MwSidebar *self)
{
  self->recent = g_array_new (FALSE, TRUE, sizeof (MwRecipe));
  gtk_widget_init_template (GTK_WIDGET (self));
  mw_sidebar_add_curves (self);
}

void
mw_sidebar_set_editor (MwSidebar *self, MwEditor *editor)
{
  MwDocument *document = mw_editor_document (editor);
  mw_generator_list_fill (self->generators, document);
  self->document = document;
  self->editor = editor;
  self->chips = g_object_ref_sink (mw_region_chips_new (editor));
  g_signal_connect_object (editor, "selected", G_CALLBACK (show_recipe), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "scene-changed", G_CALLBACK (mw_sidebar_show_notice), self,
                           G_CONNECT_SWAPPED);
  mw_preset_button_set_document (self->presets, document);
  self->shapes = g_object_ref_sink (mw_shape_button_new (document));
  g_signal_connect_object (self->shapes, "chosen", G_CALLBACK (steer), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "recipe-changed", G_CALLBACK (show_recipe), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "scene-changed", G_CALLBACK (show_forced_steps), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "look-changed", G_CALLBACK (mw_sidebar_show_photo), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "look-changed", G_CALLBACK (show_cells), self,
                           G_CONNECT_SWAPPED);
  show_recipe (self);
}

void
mw_sidebar_set_studying (MwSidebar *self, bool studying)
{
  if (studying == self->studying)
    return;
  self->studying = studying;
  gtk_widget_set_visible (self->chips, !studying);
  show_recipe (self);
}
