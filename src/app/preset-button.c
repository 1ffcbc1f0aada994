#include "app/preset-button.h"

#include "app/widgets.h"
#include "generate/presets.h"

struct _MwPresetButton {
  AdwBin parent;
  GtkMenuButton *button;
  MwDocument *document; /* the window's */
  GPtrArray *presets;
};

G_DEFINE_FINAL_TYPE (MwPresetButton, mw_preset_button, ADW_TYPE_BIN)

static void
show_match (MwPresetButton *self)
{
  MwRecipe recipe = *mw_document_recipe (self->document);
  recipe.seed = 0;
  const char *label = _ ("Custom");
  for (guint i = 0; i < self->presets->len; i++) {
    const MwPreset *preset = self->presets->pdata[i];
    if (mw_recipe_equal (&preset->recipe, &recipe))
      label = preset->label;
  }
  gtk_menu_button_set_label (self->button, label);
}

static void
apply (GtkWidget *widget, G_GNUC_UNUSED const char *action, GVariant *index)
{
  MwPresetButton *self = MW_PRESET_BUTTON (widget);
  MwRecipe recipe = ((MwPreset *) self->presets->pdata[g_variant_get_uint32 (index)])->recipe;
  recipe.seed = mw_document_recipe (self->document)->seed;
  mw_document_set_recipe (self->document, &recipe);
  g_signal_emit_by_name (self, "chosen");
}

static void
mw_preset_button_finalize (GObject *object)
{
  g_ptr_array_unref (MW_PRESET_BUTTON (object)->presets);
  G_OBJECT_CLASS (mw_preset_button_parent_class)->finalize (object);
}

static void
mw_preset_button_class_init (MwPresetButtonClass *class)
{
  G_OBJECT_CLASS (class)->finalize = mw_preset_button_finalize;
  g_signal_new ("chosen", MW_TYPE_PRESET_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (class), "preset.apply", "u", apply);
}

static void
mw_preset_button_init (MwPresetButton *self)
{
  self->presets = mw_presets_load ();
  g_autoptr (GMenu) menu = g_menu_new ();
  for (guint i = 0; i < self->presets->len; i++) {
    g_autofree char *action = g_strdup_printf ("preset.apply(uint32 %u)", i);
    g_menu_append (menu, ((MwPreset *) self->presets->pdata[i])->label, action);
  }
  self->button = g_object_new (GTK_TYPE_MENU_BUTTON, "menu-model", menu, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));
}

void
mw_preset_button_set_document (MwPresetButton *self, MwDocument *document)
{
  self->document = document;
  g_signal_connect_object (document, "recipe-changed", G_CALLBACK (show_match), self,
                           G_CONNECT_SWAPPED);
  show_match (self);
}
