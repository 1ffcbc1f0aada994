#include "app/design/edit/bar.h"

#include "app/design/regions.h"
#include "app/widgets/fold-bar.h"
#include "app/widgets/widgets.h"
#include "generate/shape/shape.h"

typedef struct {
  const char *name, *label, *hint;
} Tool;

/* Regions are no edits, so their tool has no button here, and has the bar to itself. */
static const Tool tools[MW_TOOL_REGION] = {
  [MW_TOOL_DIG] = { "dig", N_ ("Dig"), N_ ("Click a wall to open it, or drag a passage.") },
  [MW_TOOL_BLOCK] = { "block", N_ ("Block"), N_ ("Click a passage to close it, or drag a wall.") },
  [MW_TOOL_ROUTE] = { "route", N_ ("Route"), N_ ("Draw the line that the solution is to follow.") },
  [MW_TOOL_KEEP] = { "keep", N_ ("Keep"),
                     N_ ("Drag over a part that is to stay while the rest changes.") },
  [MW_TOOL_ROOM] = { "room", N_ ("Room"), N_ ("Drag out a room. It stays in every new map.") },
  [MW_TOOL_PLACE] = { "place", N_ ("Place"), N_ ("Choose what to place, and click a tile.") },
  [MW_TOOL_ERASE] = { "erase", N_ ("Erase"), N_ ("Brush over edits to take them back.") },
  [MW_TOOL_SHAPE] = { "shape", N_ ("Shape"), N_ ("Brush to cut from the shape, or to add to it.") },
};

enum { USUAL_BRUSH = 5, WIDEST_BRUSH = 41 };

struct _MwEditBar {
  GtkBox parent;
  GtkBox *tools;
  GtkWidget *done, *direction, *brush, *mending;
  GtkToggleButton *rectangle, *add, *cut;
  GtkDropDown *placing;
  GtkAdjustment *size;
  GtkSwitch *mend;
  GtkLabel *title, *hint;

  MwEditor *editor;
  GtkWidget *buttons[MW_TOOL_REGION];
  GSimpleAction *edit_action, *tool_action, *region_action;
  MwTool edit_tool; /* the last one other than Region */
  bool keys_only;   /* `placing` lists only the keys and their doors */
  int first_placing;
};

G_DEFINE_FINAL_TYPE (MwEditBar, mw_edit_bar, GTK_TYPE_BOX)

static const char *
hint_for (MwEditor *editor)
{
  MwSpot cursor;
  const MwGrip *grip = mw_editor_grip (editor);
  if (mw_editor_cursor (editor, &cursor))
    return mw_editor_is_drawing (editor)
             ? _ ("Arrows draw. Enter ends the stroke, and Esc gives it up.")
             : _ ("Enter uses the tool here, and Space begins a stroke.");
  if (grip->tool != MW_TOOL_REGION)
    return _ (tools[grip->tool].hint);
  return !grip->adding      ? _ ("Drag over what goes back to the rest.")
         : grip->region < 0 ? _ ("Drag over a part to tune it.")
                            : _ ("Drag from it to add, or start another.");
}

static void
show_hint (MwEditBar *self)
{
  if (!g_str_equal (hint_for (self->editor), gtk_label_get_text (self->hint)))
    gtk_label_set_text (self->hint, hint_for (self->editor));
}

static void
show_selection (MwEditBar *self)
{
  int region = mw_editor_region (self->editor);
  g_autofree char *title = g_strdup_printf (_ ("The sliders tune region %d"), region + 1);
  gtk_label_set_text (self->title, region >= 0               ? title
                                   : region == MW_NEW_REGION ? _ ("New region")
                                                             : _ ("The sliders tune the rest"));
  mw_widget_tint (self->title, region);
  g_simple_action_set_state (self->region_action, g_variant_new_int32 (region));
  g_simple_action_set_state (self->edit_action,
                             g_variant_new_boolean (mw_editor_is_on (self->editor)
                                                    && !mw_editor_is_brushing (self->editor)));
}

static void
take_tool (MwEditBar *self, MwTool tool)
{
  bool region = tool == MW_TOOL_REGION;
  MwGrip grip = { .tool = tool,
                  .rectangle = gtk_toggle_button_get_active (self->rectangle),
                  .adding = gtk_toggle_button_get_active (self->add),
                  .size = (int) gtk_adjustment_get_value (self->size) | 1,
                  .placing =
                    self->first_placing + (int) gtk_drop_down_get_selected (self->placing) };
  mw_editor_set_grip (self->editor, &grip);
  self->edit_tool = region ? self->edit_tool : tool;
  g_simple_action_set_state (self->tool_action, g_variant_new_string (tools[self->edit_tool].name));
  gtk_widget_set_visible (GTK_WIDGET (self->tools), !region);
  gtk_widget_set_visible (self->mending, !region);
  gtk_widget_set_visible (self->done, region);
  gtk_widget_set_visible (GTK_WIDGET (self->title), region);
  gtk_widget_set_visible (GTK_WIDGET (self->rectangle), region || tool <= MW_TOOL_BLOCK);
  gtk_widget_set_visible (GTK_WIDGET (self->placing), tool == MW_TOOL_PLACE);
  gtk_widget_set_visible (self->direction, region || tool == MW_TOOL_SHAPE);
  gtk_widget_set_visible (self->brush, tool >= MW_TOOL_ERASE);
  gtk_widget_set_sensitive (self->brush, !(region && grip.rectangle));
  show_selection (self);
}

static void
on_setting (MwEditBar *self)
{
  if (self->editor)
    take_tool (self, mw_editor_grip (self->editor)->tool);
}

/* Changes between editing and brushing regions, each of which begins with settings that suit it. */
static void
set_brushing (MwEditBar *self, bool brushing)
{
  if (brushing == (mw_editor_grip (self->editor)->tool == MW_TOOL_REGION))
    return;
  const MwMap *map = mw_document_map (mw_editor_document (self->editor));
  int side = brushing && map ? MAX (map->width, map->height) : 0;
  take_tool (self, brushing ? MW_TOOL_REGION : self->edit_tool);
  gtk_toggle_button_set_active (brushing ? self->add : self->cut, TRUE);
  gtk_toggle_button_set_active (self->rectangle, FALSE);
  gtk_adjustment_set_upper (self->size, side ? side / 2 | 1 : WIDEST_BRUSH);
  gtk_adjustment_set_value (self->size, side ? side / 4 | 1 : USUAL_BRUSH);
}

/* Not before they are wanted, so that they cost the first screen nothing. */
static void
list_placings (MwEditBar *self, bool keys_only)
{
  if (gtk_drop_down_get_model (self->placing) && keys_only == self->keys_only)
    return;
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  MwPlacing placing;
  self->keys_only = keys_only;
  self->first_placing = 0;
  while (keys_only && mw_placing_get (self->first_placing, &placing) && !placing.keyed)
    self->first_placing++;
  for (int i = self->first_placing; mw_placing_get (i, &placing) && (placing.keyed || !keys_only);
       i++) {
    g_autofree char *label = placing.symbol == MW_SYMBOL_MONSTER
                               ? g_strdup_printf (_ ("Monster: %s"), placing.label)
                               : g_strdup (placing.label);
    gtk_string_list_append (labels, label);
  }
  gtk_drop_down_set_model (self->placing, G_LIST_MODEL (labels));
  on_setting (self);
}

/* Hides the tools that the design has no use for. */
static void
show_design (MwEditBar *self)
{
  if (!mw_editor_is_on (self->editor))
    return;
  const MwDesign *design = mw_document_design (mw_editor_document (self->editor));
  if (mw_editor_is_brushing (self->editor)) {
    gtk_widget_set_visible (GTK_WIDGET (self), mw_recipe_takes_regions (&design->recipe));
    return;
  }
  MwStyle style = design->imported ? design->imported->style : design->recipe.generator->style;
  gtk_widget_set_visible (self->buttons[MW_TOOL_ROUTE], !mw_styles[style].is_level);
  for (MwTool tool = MW_TOOL_KEEP; tool <= MW_TOOL_PLACE; tool++)
    gtk_widget_set_visible (self->buttons[tool],
                            design->imported || !design->recipe.generator->tiling);
  gtk_widget_set_visible (self->buttons[MW_TOOL_SHAPE], mw_design_takes_shape (design));
  if (!gtk_widget_get_visible (self->buttons[self->edit_tool]))
    take_tool (self, MW_TOOL_DIG);
  list_placings (self, !design->imported && !mw_styles[style].is_level
                         && !design->recipe.generator->cave);
  gtk_switch_set_active (self->mend, !design->unmended);
}

static void
on_mend (MwEditBar *self)
{
  MwDocument *document = mw_editor_document (self->editor);
  g_autoptr (MwDesign) design =
    mw_design_with_mend (mw_document_design (document), gtk_switch_get_active (self->mend));
  mw_document_edit (document, design);
}

static void
on_visible (MwEditBar *self)
{
  mw_editor_switch (self->editor, gtk_widget_get_visible (GTK_WIDGET (self)));
  show_design (self);
  show_selection (self);
}

static void
hide (MwEditBar *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
switch_editing (MwEditBar *self, GVariant *on)
{
  set_brushing (self, false);
  gtk_widget_set_visible (GTK_WIDGET (self), g_variant_get_boolean (on));
  show_design (self);
}

/* Selecting a region brings out its brush. Asking twice for a new one puts it away. */
static void
select_region (MwEditBar *self, GVariant *target)
{
  int region = g_variant_get_int32 (target);
  if (!mw_recipe_takes_regions (&mw_document_design (mw_editor_document (self->editor))->recipe))
    return;
  mw_editor_cancel (self->editor);
  if (region == MW_NEW_REGION && mw_editor_region (self->editor) == region) {
    hide (self);
    return;
  }
  if (region != MW_THE_REST) {
    if (!gtk_widget_get_visible (GTK_WIDGET (self)))
      set_brushing (self, false); /* so that the brush suits the map as it now is */
    set_brushing (self, true);
    gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  }
  mw_editor_select (self->editor, region);
  if (region == MW_NEW_REGION) {
    gtk_toggle_button_set_active (self->add, TRUE);
    g_signal_emit_by_name (self, "steer");
  }
}

/* A route is drawn to be seen, so its tool shows the solution. */
static void
choose_tool (MwEditBar *self, GVariant *name)
{
  MwTool tool = 0;
  while (tool < MW_TOOL_REGION
         && !g_str_equal (tools[tool].name, g_variant_get_string (name, NULL)))
    tool++;
  if (tool == MW_TOOL_REGION || !gtk_widget_is_visible (self->buttons[tool]))
    return;
  take_tool (self, tool);
  MwLook look = *mw_document_look (mw_editor_document (self->editor));
  bool hidden = mw_document_recipe (mw_editor_document (self->editor))->generator->hides_picture;
  if ((tool == MW_TOOL_ROUTE || (tool == MW_TOOL_SHAPE && hidden))
      && !(look.show & MW_SHOW_SOLUTION)) {
    look.show |= MW_SHOW_SOLUTION;
    mw_document_set_look (mw_editor_document (self->editor), &look);
  }
}

static void
change_direction (MwEditBar *self)
{
  if (gtk_widget_get_mapped (self->direction))
    gtk_toggle_button_set_active (gtk_toggle_button_get_active (self->add) ? self->cut : self->add,
                                  TRUE);
}

/* Line or rectangle; for a tool that has no rectangle, cut or add. */
static void
change_mode (MwEditBar *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self->rectangle)))
    gtk_toggle_button_set_active (self->rectangle, !gtk_toggle_button_get_active (self->rectangle));
  else
    change_direction (self);
}

/* The brush's size, or the thing to place. */
static void
turn_setting (MwEditBar *self, GVariant *step)
{
  int by = g_variant_get_int32 (step);
  if (!mw_editor_is_on (self->editor))
    return;
  if (gtk_widget_get_mapped (GTK_WIDGET (self->placing))) {
    guint count = g_list_model_get_n_items (gtk_drop_down_get_model (self->placing));
    gtk_drop_down_set_selected (self->placing,
                                (gtk_drop_down_get_selected (self->placing) + count + by) % count);
  } else if (gtk_widget_get_visible (self->brush)) {
    gtk_adjustment_set_value (self->size, gtk_adjustment_get_value (self->size) + 2 * by);
  }
}

static void
switch_mend (MwEditBar *self)
{
  if (gtk_widget_is_visible (self->mending))
    gtk_switch_set_active (self->mend, !gtk_switch_get_active (self->mend));
}

static void
mw_edit_bar_dispose (GObject *object)
{
  MwEditBar *self = MW_EDIT_BAR (object);
  g_clear_object (&self->editor);
  g_clear_object (&self->edit_action);
  g_clear_object (&self->tool_action);
  g_clear_object (&self->region_action);
  G_OBJECT_CLASS (mw_edit_bar_parent_class)->dispose (object);
}

static void
mw_edit_bar_class_init (MwEditBarClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = mw_edit_bar_dispose;
  g_signal_new ("steer", MW_TYPE_EDIT_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_type_ensure (MW_TYPE_FOLD_BAR);
  gtk_widget_class_set_css_name (widget, "edit-bar");
  gtk_widget_class_set_template_from_resource (widget, MW_UI ("design/edit-bar"));
  gtk_widget_class_bind_template_child (widget, MwEditBar, tools);
  gtk_widget_class_bind_template_child (widget, MwEditBar, done);
  gtk_widget_class_bind_template_child (widget, MwEditBar, brush);
  gtk_widget_class_bind_template_child (widget, MwEditBar, mending);
  gtk_widget_class_bind_template_child (widget, MwEditBar, title);
  gtk_widget_class_bind_template_child (widget, MwEditBar, direction);
  gtk_widget_class_bind_template_child (widget, MwEditBar, rectangle);
  gtk_widget_class_bind_template_child (widget, MwEditBar, add);
  gtk_widget_class_bind_template_child (widget, MwEditBar, cut);
  gtk_widget_class_bind_template_child (widget, MwEditBar, placing);
  gtk_widget_class_bind_template_child (widget, MwEditBar, size);
  gtk_widget_class_bind_template_child (widget, MwEditBar, mend);
  gtk_widget_class_bind_template_child (widget, MwEditBar, hint);
  gtk_widget_class_bind_template_callback (widget, on_setting);
  gtk_widget_class_bind_template_callback (widget, on_mend);
  gtk_widget_class_bind_template_callback (widget, hide);
}

static void
mw_edit_bar_init (MwEditBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (MwTool tool = 0; tool < MW_TOOL_REGION; tool++) {
    g_autofree char *tip = g_strdup_printf (_ ("%s Key: %d"), _ (tools[tool].hint), (int) tool + 1);
    self->buttons[tool] =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ (tools[tool].label), "tooltip-text", tip,
                    "focus-on-click", FALSE, "action-target",
                    g_variant_new_string (tools[tool].name), "action-name", "win.edit-tool", NULL);
    gtk_box_append (self->tools, self->buttons[tool]);
  }
  self->edit_action = g_simple_action_new_stateful ("edit", NULL, g_variant_new_boolean (FALSE));
  self->region_action = g_simple_action_new_stateful ("region", G_VARIANT_TYPE_INT32,
                                                      g_variant_new_int32 (MW_THE_REST));
  self->tool_action = g_simple_action_new_stateful ("edit-tool", G_VARIANT_TYPE_STRING,
                                                    g_variant_new_string (tools[0].name));
}

void
mw_edit_bar_set_editor (MwEditBar *self, MwEditor *editor)
{
  self->editor = g_object_ref (editor);
  g_signal_connect (self, "notify::visible", G_CALLBACK (on_visible), NULL);
  g_signal_connect_object (editor, "changed", G_CALLBACK (show_hint), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "selected", G_CALLBACK (show_selection), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "refused", G_CALLBACK (mw_toast), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mw_editor_document (editor), "recipe-changed", G_CALLBACK (show_design),
                           self, G_CONNECT_SWAPPED);
}

static void
add_action (MwEditBar *self, GActionMap *actions, GSimpleAction *action, GCallback callback)
{
  g_signal_connect_object (action, "activate", callback, self, G_CONNECT_SWAPPED);
  g_action_map_add_action (actions, G_ACTION (action));
  g_object_unref (action);
}

void
mw_edit_bar_add_actions (MwEditBar *self, GActionMap *actions)
{
  g_signal_connect_object (self->edit_action, "change-state", G_CALLBACK (switch_editing), self,
                           G_CONNECT_SWAPPED);
  g_action_map_add_action (actions, G_ACTION (self->edit_action));
  add_action (self, actions, g_object_ref (self->region_action), G_CALLBACK (select_region));
  add_action (self, actions, g_simple_action_new ("edit-direction", NULL),
              G_CALLBACK (change_direction));
  add_action (self, actions, g_object_ref (self->tool_action), G_CALLBACK (choose_tool));
  add_action (self, actions, g_simple_action_new ("edit-mode", NULL), G_CALLBACK (change_mode));
  add_action (self, actions, g_simple_action_new ("edit-turn", G_VARIANT_TYPE_INT32),
              G_CALLBACK (turn_setting));
  add_action (self, actions, g_simple_action_new ("edit-mend", NULL), G_CALLBACK (switch_mend));
}
