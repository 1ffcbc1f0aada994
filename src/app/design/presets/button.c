#include "app/design/presets/button.h"

#include "app/design/presets/popover.h"
#include "app/widgets/widgets.h"

struct _MwPresetButton {
  AdwBin parent;
  GtkMenuButton *button;
  GtkLabel *label;
  MwPresetPopover *popover;
  MwDocument *document; /* the window's */
};

G_DEFINE_FINAL_TYPE (MwPresetButton, mw_preset_button, ADW_TYPE_BIN)

static void
show_match (MwPresetButton *self)
{
  const MwPreset *preset = mw_preset_popover_match (self->popover);
  const MwRecipe *recipe = mw_document_recipe (self->document);
  MwRecipe plain = mw_recipe_default (recipe->generator, recipe->seed);
  gtk_label_set_text (self->label, preset                             ? preset->label
                                   : mw_recipe_equal (recipe, &plain) ? _ ("Default")
                                                                      : _ ("Custom"));
  mw_widget_describe_choice (self->button, gtk_label_get_text (self->label));
}

static void
pass_on_choice (MwPresetButton *self)
{
  g_signal_emit_by_name (self, "chosen");
}

static gboolean
mw_preset_button_mnemonic_activate (GtkWidget *widget, G_GNUC_UNUSED gboolean cycling)
{
  gtk_menu_button_popup (MW_PRESET_BUTTON (widget)->button);
  return TRUE;
}

static void
mw_preset_button_class_init (MwPresetButtonClass *class)
{
  GTK_WIDGET_CLASS (class)->mnemonic_activate = mw_preset_button_mnemonic_activate;
  g_signal_new ("chosen", MW_TYPE_PRESET_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
mw_preset_button_init (MwPresetButton *self)
{
  self->label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                              PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
  self->button = g_object_new (GTK_TYPE_MENU_BUTTON, "child", self->label, "always-show-arrow",
                               TRUE, "tooltip-text", _ ("Choose a Preset"), NULL);
  /* A menu button centres the box that holds its child and its arrow. */
  gtk_widget_set_halign (gtk_widget_get_parent (GTK_WIDGET (self->label)), GTK_ALIGN_FILL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));
}

void
mw_preset_button_set_document (MwPresetButton *self, MwDocument *document)
{
  self->document = document;
  self->popover = mw_preset_popover_new (document);
  gtk_menu_button_set_popover (self->button, GTK_WIDGET (self->popover));
  g_signal_connect_swapped (self->popover, "chosen", G_CALLBACK (pass_on_choice), self);
  g_signal_connect_swapped (self->popover, "changed", G_CALLBACK (show_match), self);
  g_signal_connect_object (document, "recipe-changed", G_CALLBACK (show_match), self,
                           G_CONNECT_SWAPPED);
  show_match (self);
}
