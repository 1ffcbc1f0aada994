#include "app/design/edit/bar.h"

#include "app/widgets/fold-bar.h"
#include "app/widgets/widgets.h"
#include "generate/shape/shape.h"

typedef struct {
  const char *name, *label, *hint;
  const char *options; /* the page of settings that it shows */
} Tool;

static const Tool tools[MW_TOOL_COUNT] = {
  [MW_TOOL_DIG] = { "dig", N_ ("Dig"), N_ ("Click a wall to open it, or drag a passage."), "draw" },
  [MW_TOOL_BLOCK] = { "block", N_ ("Block"), N_ ("Click a passage to close it, or drag a wall."),
                      "draw" },
  [MW_TOOL_ROUTE] = { "route", N_ ("Route"), N_ ("Draw the line that the solution is to follow."),
                      "none" },
  [MW_TOOL_KEEP] = { "keep", N_ ("Keep"),
                     N_ ("Drag over a part that is to stay while the rest changes."), "none" },
  [MW_TOOL_ROOM] = { "room", N_ ("Room"), N_ ("Drag out a room. It stays in every new map."),
                     "none" },
  [MW_TOOL_PLACE] = { "place", N_ ("Place"), N_ ("Choose what to place, and click a tile."),
                      "place" },
  [MW_TOOL_ERASE] = { "erase", N_ ("Erase"), N_ ("Brush over edits to take them back."), "brush" },
  [MW_TOOL_SHAPE] = { "shape", N_ ("Shape"), N_ ("Brush to cut from the shape, or to add to it."),
                      "brush" },
};

struct _MwEditBar {
  GtkBox parent;
  GtkBox *tools;
  GtkStack *options;
  GtkWidget *direction;
  GtkToggleButton *rectangle, *add, *cut;
  GtkDropDown *placing;
  GtkAdjustment *size;
  GtkSwitch *mend;
  GtkLabel *hint;

  MwEditor *editor;
  GtkWidget *buttons[MW_TOOL_COUNT];
  GSimpleAction *tool_action;
};

G_DEFINE_FINAL_TYPE (MwEditBar, mw_edit_bar, GTK_TYPE_BOX)

static void
show_hint (MwEditBar *self)
{
  MwSpot cursor;
  const char *hint = !mw_editor_cursor (self->editor, &cursor)
                       ? _ (tools[mw_editor_grip (self->editor)->tool].hint)
                     : mw_editor_is_drawing (self->editor)
                       ? _ ("Arrows draw. Enter ends the stroke, and Esc gives it up.")
                       : _ ("Enter uses the tool here, and Space begins a stroke.");
  if (!g_str_equal (hint, gtk_label_get_text (self->hint)))
    gtk_label_set_text (self->hint, hint);
}

static void
take_tool (MwEditBar *self, MwTool tool)
{
  MwGrip grip = { .tool = tool,
                  .rectangle = gtk_toggle_button_get_active (self->rectangle),
                  .adding = gtk_toggle_button_get_active (self->add),
                  .size = (int) gtk_adjustment_get_value (self->size) | 1,
                  .placing = (int) gtk_drop_down_get_selected (self->placing) };
  mw_editor_set_grip (self->editor, &grip);
  g_simple_action_set_state (self->tool_action, g_variant_new_string (tools[tool].name));
  gtk_stack_set_visible_child_name (self->options, tools[tool].options);
  gtk_widget_set_visible (self->direction, tool == MW_TOOL_SHAPE);
}

static void
on_setting (MwEditBar *self)
{
  if (self->editor)
    take_tool (self, mw_editor_grip (self->editor)->tool);
}

/* Hides the tools that the design has no use for. */
static void
show_design (MwEditBar *self)
{
  if (!mw_editor_is_on (self->editor))
    return;
  const MwDesign *design = mw_document_design (mw_editor_document (self->editor));
  MwStyle style = design->imported ? design->imported->style : design->recipe.generator->style;
  gtk_widget_set_visible (self->buttons[MW_TOOL_ROUTE], !mw_styles[style].is_level);
  for (MwTool tool = MW_TOOL_KEEP; tool <= MW_TOOL_PLACE; tool++)
    gtk_widget_set_visible (self->buttons[tool],
                            design->imported || !design->recipe.generator->tiling);
  gtk_widget_set_visible (self->buttons[MW_TOOL_SHAPE], mw_design_takes_shape (design));
  if (!gtk_widget_get_visible (self->buttons[mw_editor_grip (self->editor)->tool]))
    take_tool (self, MW_TOOL_DIG);
  gtk_switch_set_active (self->mend, !design->unmended);
}

static void
on_mend (MwEditBar *self)
{
  MwDocument *document = mw_editor_document (self->editor);
  g_autoptr (MwDesign) design =
    mw_design_with_mend (mw_document_design (document), gtk_switch_get_active (self->mend));
  mw_document_edit (document, design, false);
}

/* Not before they are wanted, so that they cost the first screen nothing. */
static void
list_placings (MwEditBar *self)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  MwPlacing placing;
  for (int i = 0; mw_placing_get (i, &placing); i++) {
    g_autofree char *label = placing.symbol == MW_SYMBOL_MONSTER
                               ? g_strdup_printf (_ ("Monster: %s"), placing.label)
                               : g_strdup (placing.label);
    gtk_string_list_append (labels, label);
  }
  gtk_drop_down_set_model (self->placing, G_LIST_MODEL (labels));
}

static void
on_visible (MwEditBar *self)
{
  mw_editor_switch (self->editor, gtk_widget_get_visible (GTK_WIDGET (self)));
  if (!gtk_drop_down_get_model (self->placing))
    list_placings (self);
  show_design (self);
}

/* A route is drawn to be seen, so its tool shows the solution. */
static void
choose_tool (MwEditBar *self, GVariant *name)
{
  MwTool tool = 0;
  while (tool < MW_TOOL_COUNT && !g_str_equal (tools[tool].name, g_variant_get_string (name, NULL)))
    tool++;
  if (tool == MW_TOOL_COUNT || !gtk_widget_is_visible (self->buttons[tool]))
    return;
  take_tool (self, tool);
  MwLook look = *mw_document_look (mw_editor_document (self->editor));
  if (tool == MW_TOOL_ROUTE && !(look.show & MW_SHOW_SOLUTION)) {
    look.show |= MW_SHOW_SOLUTION;
    mw_document_set_look (mw_editor_document (self->editor), &look);
  }
}

/* Line or rectangle; cut or add. */
static void
change_mode (MwEditBar *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self->rectangle)))
    gtk_toggle_button_set_active (self->rectangle, !gtk_toggle_button_get_active (self->rectangle));
  if (gtk_widget_get_mapped (self->direction))
    gtk_toggle_button_set_active (gtk_toggle_button_get_active (self->add) ? self->cut : self->add,
                                  TRUE);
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
  } else if (g_str_equal (gtk_stack_get_visible_child_name (self->options), "brush")) {
    gtk_adjustment_set_value (self->size, gtk_adjustment_get_value (self->size) + 2 * by);
  }
}

static void
switch_mend (MwEditBar *self)
{
  if (mw_editor_is_on (self->editor))
    gtk_switch_set_active (self->mend, !gtk_switch_get_active (self->mend));
}

static void
mw_edit_bar_dispose (GObject *object)
{
  MwEditBar *self = MW_EDIT_BAR (object);
  g_clear_object (&self->editor);
  g_clear_object (&self->tool_action);
  G_OBJECT_CLASS (mw_edit_bar_parent_class)->dispose (object);
}

static void
mw_edit_bar_class_init (MwEditBarClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = mw_edit_bar_dispose;
  g_type_ensure (MW_TYPE_FOLD_BAR);
  gtk_widget_class_set_css_name (widget, "edit-bar");
  gtk_widget_class_set_template_from_resource (widget, MW_UI ("design/edit-bar"));
  gtk_widget_class_bind_template_child (widget, MwEditBar, tools);
  gtk_widget_class_bind_template_child (widget, MwEditBar, options);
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
}

static void
mw_edit_bar_init (MwEditBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (MwTool tool = 0; tool < MW_TOOL_COUNT; tool++) {
    g_autofree char *tip = g_strdup_printf (_ ("%s Key: %d"), _ (tools[tool].hint), (int) tool + 1);
    self->buttons[tool] =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ (tools[tool].label), "tooltip-text", tip,
                    "focus-on-click", FALSE, "action-target",
                    g_variant_new_string (tools[tool].name), "action-name", "win.edit-tool", NULL);
    gtk_box_append (self->tools, self->buttons[tool]);
  }
  self->tool_action = g_simple_action_new_stateful ("edit-tool", G_VARIANT_TYPE_STRING,
                                                    g_variant_new_string (tools[0].name));
}

void
mw_edit_bar_set_editor (MwEditBar *self, MwEditor *editor)
{
  self->editor = g_object_ref (editor);
  g_signal_connect (self, "notify::visible", G_CALLBACK (on_visible), NULL);
  g_signal_connect_object (editor, "changed", G_CALLBACK (show_hint), self, G_CONNECT_SWAPPED);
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
  g_autoptr (GPropertyAction) edit = g_property_action_new ("edit", self, "visible");
  g_action_map_add_action (actions, G_ACTION (edit));
  add_action (self, actions, g_object_ref (self->tool_action), G_CALLBACK (choose_tool));
  add_action (self, actions, g_simple_action_new ("edit-mode", NULL), G_CALLBACK (change_mode));
  add_action (self, actions, g_simple_action_new ("edit-turn", G_VARIANT_TYPE_INT32),
              G_CALLBACK (turn_setting));
  add_action (self, actions, g_simple_action_new ("edit-mend", NULL), G_CALLBACK (switch_mend));
}
