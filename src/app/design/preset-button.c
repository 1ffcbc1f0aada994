#include "app/design/preset-button.h"

#include "app/widgets/thumbnails.h"
#include "app/widgets/widgets.h"
#include "generate/presets-own.h"

enum {
  PICTURE_WIDTH = 126,
  PICTURE_HEIGHT = 84,
  SHARPNESS = 2,     /* pixels to a point, for dense screens */
  MOST_COLUMNS = 83, /* three pixels a tile: with fewer, a maze is only grey */
  MOST_ROWS = 55,
};

typedef enum { SAVE, RENAME, DELETE } FormPurpose;

struct _MwPresetButton {
  AdwBin parent;
  GtkMenuButton *button;
  GtkFlowBox *grid;
  GtkLabel *label, *problems, *question, *refusal;
  GtkWidget *save, *form, *name, *cancel, *confirm;

  MwDocument *document;          /* the window's */
  GPtrArray *presets;            /* in the order of the grid */
  GPtrArray *designs, *pictures; /* of each preset: the design made small, and its GtkPicture */
  MwThumbnails *thumbnails;
  FormPurpose purpose;
  const MwPreset *subject; /* the one to rename or delete */
};

G_DEFINE_FINAL_TYPE (MwPresetButton, mw_preset_button, ADW_TYPE_BIN)

static GPtrArray *
load_offered (char **problems)
{
  GPtrArray *presets = mw_presets_load_all (problems);
  for (guint i = presets->len; i > 0; i--)
    if (((MwPreset *) presets->pdata[i - 1])->retired)
      g_ptr_array_remove_index (presets, i - 1);
  return presets;
}

static MwDesign *
design_after_choosing (MwPresetButton *self, const MwPreset *preset)
{
  const MwDesign *design = mw_document_generated (self->document);
  MwRecipe recipe = preset->design->recipe;
  recipe.seed = design->recipe.seed;
  return mw_design_with_preset (design, preset->design, &recipe);
}

/* The preset that would change nothing, the user's own before a built-in one; or NULL. */
static const MwPreset *
find_match (MwPresetButton *self)
{
  for (guint i = self->presets->len; i > 0; i--) {
    const MwPreset *preset = self->presets->pdata[i - 1];
    g_autoptr (MwDesign) chosen = design_after_choosing (self, preset);
    if (mw_design_equal (chosen, mw_document_generated (self->document)))
      return preset;
  }
  return NULL;
}

static void
show_match (MwPresetButton *self)
{
  const MwPreset *preset = find_match (self);
  const MwRecipe *recipe = mw_document_recipe (self->document);
  MwRecipe plain = mw_starting_recipe (recipe->generator, recipe->seed);
  gtk_label_set_text (self->label, preset                             ? preset->label
                                   : mw_recipe_equal (recipe, &plain) ? _ ("Default")
                                                                      : _ ("Custom"));
  mw_widget_describe_choice (self->button, gtk_label_get_text (self->label));
}

static GtkWidget *
new_tool (const char *icon, const char *action, guint index, const char *tip)
{
  GtkWidget *button = gtk_button_new_from_icon_name (icon);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_widget_add_css_class (button, "flat");
  gtk_widget_set_tooltip_text (button, tip);
  mw_widget_name (button, tip);
  return button;
}

static GtkWidget *
new_caption (const MwPreset *preset, guint index)
{
  GtkBox *caption = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));
  gtk_box_append (caption,
                  g_object_new (GTK_TYPE_LABEL, "label", preset->label, "hexpand", TRUE, "wrap",
                                TRUE, "lines", 2, "justify", GTK_JUSTIFY_CENTER, "ellipsize",
                                PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL));
  if (preset->own) {
    g_autofree char *rename = g_strdup_printf (_ ("Rename “%s”"), preset->label);
    g_autofree char *delete = g_strdup_printf (_ ("Delete “%s”"), preset->label);
    gtk_box_append (caption, new_tool ("document-edit-symbolic", "preset.rename", index, rename));
    gtk_box_append (caption, new_tool ("user-trash-symbolic", "preset.delete", index, delete));
  }
  return GTK_WIDGET (caption);
}

static MwDesign *
new_small_design (const MwDesign *design)
{
  MwRecipe recipe = design->recipe;
  static const struct {
    const char *name;
    int most;
  } sizes[] = { { "width", MOST_COLUMNS },
                { "height", MOST_ROWS },
                { "columns", MOST_COLUMNS * 2 / 3 },
                { "rows", MOST_ROWS / 2 },
                { "rings", MOST_ROWS / 2 } };
  for (size_t i = 0; i < G_N_ELEMENTS (sizes); i++) {
    int index = mw_generator_find_param (recipe.generator, sizes[i].name);
    if (index >= 0 && (i < 2 || recipe.generator->tiling))
      recipe.values[index] = MIN (recipe.values[index], sizes[i].most);
  }
  recipe.seed = 1;
  return mw_design_with_recipe (design, &recipe);
}

static void
show_pictures (GtkWidget *widget)
{
  MwPresetButton *self = MW_PRESET_BUTTON (widget);
  for (guint i = 0; i < self->designs->len; i++)
    gtk_picture_set_paintable (
      self->pictures->pdata[i],
      GDK_PAINTABLE (mw_thumbnails_get (self->thumbnails, self->designs->pdata[i])));
}

static GtkWidget *
new_card (MwPresetButton *self, guint index)
{
  const MwPreset *preset = self->presets->pdata[index];
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));
  /* An overlay is not measured, so the picture cannot ask for its full number of pixels. */
  GtkWidget *frame =
    g_object_new (GTK_TYPE_OVERLAY, "width-request", PICTURE_WIDTH, "height-request",
                  PICTURE_HEIGHT, "halign", GTK_ALIGN_CENTER, NULL);
  g_ptr_array_add (self->designs, new_small_design (preset->design));
  g_ptr_array_add (self->pictures, gtk_picture_new ());
  gtk_overlay_add_overlay (GTK_OVERLAY (frame), self->pictures->pdata[index]);
  gtk_box_append (box, frame);
  gtk_box_append (box, new_caption (preset, index));
  GtkWidget *card = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, "tooltip-text",
                                  preset->own ? preset->label : preset->blurb, NULL);
  mw_widget_name (card, preset->label);
  return card;
}

static void
close_form (MwPresetButton *self)
{
  gtk_widget_set_visible (self->save, TRUE);
  gtk_widget_grab_focus (self->save);
  gtk_widget_set_visible (self->form, FALSE);
}

/* The file is read each time, since another window or an editor may have changed it. */
static void
fill (MwPresetButton *self)
{
  g_autofree char *problems = NULL;
  close_form (self);
  g_ptr_array_unref (self->presets);
  self->presets = load_offered (&problems);
  mw_label_show (self->problems, problems);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->problems), problems);

  for (GtkFlowBoxChild *card; (card = gtk_flow_box_get_child_at_index (self->grid, 0));)
    gtk_flow_box_remove (self->grid, GTK_WIDGET (card));
  g_ptr_array_set_size (self->designs, 0);
  g_ptr_array_set_size (self->pictures, 0);
  for (guint i = 0; i < self->presets->len; i++)
    gtk_flow_box_append (self->grid, new_card (self, i));
  MwLook plain = { .theme = mw_document_look (self->document)->theme,
                   .thickness = MW_USUAL_THICKNESS };
  mw_thumbnails_want (self->thumbnails, self->designs, &plain);
  show_pictures (GTK_WIDGET (self));
  show_match (self);
}

/* On a frame after the cards have their places, so that the grid can scroll to the focus. */
static gboolean
focus_match (GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock, G_GNUC_UNUSED void *data)
{
  MwPresetButton *self = MW_PRESET_BUTTON (widget);
  guint index = 0;
  bool matches = g_ptr_array_find (self->presets, find_match (self), &index);
  GtkFlowBoxChild *card = gtk_flow_box_get_child_at_index (self->grid, (int) index);
  if (gtk_widget_get_height (GTK_WIDGET (card)) == 0)
    return G_SOURCE_CONTINUE;
  /* Unlike a grab, this also tells the grid where the arrow keys start from. */
  gtk_root_set_focus (gtk_widget_get_root (widget), NULL);
  gtk_widget_child_focus (GTK_WIDGET (card), GTK_DIR_TAB_FORWARD);
  if (matches)
    gtk_widget_add_css_class (GTK_WIDGET (card), "current");
  return G_SOURCE_REMOVE;
}

static void
refresh (MwPresetButton *self)
{
  fill (self);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), focus_match, NULL, NULL);
}

static void
apply (MwPresetButton *self, GtkFlowBoxChild *card)
{
  const MwPreset *preset = self->presets->pdata[gtk_flow_box_child_get_index (card)];
  g_autoptr (MwDesign) design = design_after_choosing (self, preset);
  gtk_menu_button_popdown (self->button);
  mw_document_replace (self->document, design);
  g_signal_emit_by_name (self, "chosen");
}

static void
open_form (GtkWidget *widget, const char *action, GVariant *index)
{
  MwPresetButton *self = MW_PRESET_BUTTON (widget);
  static const char *const verbs[] = { N_ ("_Save"), N_ ("_Rename"), N_ ("_Delete") };
  self->subject = index ? self->presets->pdata[g_variant_get_uint32 (index)] : NULL;
  self->purpose = !index ? SAVE : g_str_equal (action, "preset.rename") ? RENAME : DELETE;
  const char *name = index ? self->subject->name : "";
  bool deleting = self->purpose == DELETE;

  g_autofree char *question = g_strdup_printf (_ ("Delete “%s” for good?"), name);
  mw_label_show (self->question, deleting ? question : NULL);
  mw_label_show (self->refusal, NULL);
  gtk_editable_set_text (GTK_EDITABLE (self->name), name);
  gtk_button_set_label (GTK_BUTTON (self->confirm), _ (verbs[self->purpose]));
  gtk_widget_remove_css_class (self->confirm, deleting ? "suggested-action" : "destructive-action");
  gtk_widget_add_css_class (self->confirm, deleting ? "destructive-action" : "suggested-action");
  gtk_widget_set_visible (self->name, !deleting);
  gtk_widget_set_visible (self->form, TRUE);
  gtk_widget_grab_focus (deleting ? self->cancel : self->name);
  gtk_widget_set_visible (self->save, FALSE);
}

static bool
carry_out_form (MwPresetButton *self, GError **error)
{
  const char *typed = gtk_editable_get_text (GTK_EDITABLE (self->name));
  if (self->purpose == SAVE)
    return mw_own_preset_save (typed, mw_document_generated (self->document), error);
  return self->purpose == RENAME ? mw_own_preset_rename (self->subject->name, typed, error)
                                 : mw_own_preset_delete (self->subject->name, error);
}

static void
submit (MwPresetButton *self)
{
  g_autoptr (GError) error = NULL;
  if (carry_out_form (self, &error))
    refresh (self);
  else
    mw_label_show (self->refusal, error->message);
}

static void
on_opening (G_GNUC_UNUSED GtkMenuButton *button, void *self)
{
  refresh (self);
}

static gboolean
mw_preset_button_mnemonic_activate (GtkWidget *widget, G_GNUC_UNUSED gboolean cycling)
{
  gtk_menu_button_popup (MW_PRESET_BUTTON (widget)->button);
  return TRUE;
}

static void
mw_preset_button_finalize (GObject *object)
{
  MwPresetButton *self = MW_PRESET_BUTTON (object);
  mw_thumbnails_free (self->thumbnails);
  g_ptr_array_unref (self->presets);
  g_ptr_array_unref (self->designs);
  g_ptr_array_unref (self->pictures);
  G_OBJECT_CLASS (mw_preset_button_parent_class)->finalize (object);
}

static void
mw_preset_button_class_init (MwPresetButtonClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->finalize = mw_preset_button_finalize;
  widget->mnemonic_activate = mw_preset_button_mnemonic_activate;
  g_signal_new ("chosen", MW_TYPE_PRESET_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  gtk_widget_class_install_action (widget, "preset.save", NULL, open_form);
  gtk_widget_class_install_action (widget, "preset.rename", "u", open_form);
  gtk_widget_class_install_action (widget, "preset.delete", "u", open_form);
  gtk_widget_class_set_template_from_resource (widget, MW_UI ("design/preset-button"));
  gtk_widget_class_bind_template_child (widget, MwPresetButton, grid);
  gtk_widget_class_bind_template_child (widget, MwPresetButton, button);
  gtk_widget_class_bind_template_child (widget, MwPresetButton, label);
  gtk_widget_class_bind_template_child (widget, MwPresetButton, problems);
  gtk_widget_class_bind_template_child (widget, MwPresetButton, question);
  gtk_widget_class_bind_template_child (widget, MwPresetButton, refusal);
  gtk_widget_class_bind_template_child (widget, MwPresetButton, save);
  gtk_widget_class_bind_template_child (widget, MwPresetButton, form);
  gtk_widget_class_bind_template_child (widget, MwPresetButton, name);
  gtk_widget_class_bind_template_child (widget, MwPresetButton, cancel);
  gtk_widget_class_bind_template_child (widget, MwPresetButton, confirm);
  gtk_widget_class_bind_template_callback (widget, apply);
  gtk_widget_class_bind_template_callback (widget, close_form);
  gtk_widget_class_bind_template_callback (widget, submit);
}

static void
mw_preset_button_init (MwPresetButton *self)
{
  g_autofree char *problems = NULL; /* shown on opening */
  self->presets = load_offered (&problems);
  self->designs = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_design_unref);
  self->pictures = g_ptr_array_new ();
  self->thumbnails = mw_thumbnails_new (PICTURE_WIDTH * SHARPNESS, PICTURE_HEIGHT * SHARPNESS,
                                        show_pictures, GTK_WIDGET (self));
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->button, on_opening, self, NULL);
  /* A menu button centres the box that holds its child and its arrow. */
  gtk_widget_set_halign (gtk_widget_get_parent (GTK_WIDGET (self->label)), GTK_ALIGN_FILL);
}

void
mw_preset_button_set_document (MwPresetButton *self, MwDocument *document)
{
  self->document = document;
  g_signal_connect_object (document, "recipe-changed", G_CALLBACK (show_match), self,
                           G_CONNECT_SWAPPED);
  show_match (self);
}
