#include "app/export/dialog.h"
#include "app/widgets/widgets.h"
#include "app/window/private.h"
#include "app/window/shortcuts-window.h"
#include "generate/registry.h"
#include "state/settings.h"

G_DEFINE_FINAL_TYPE (MwWindow, mw_window, ADW_TYPE_APPLICATION_WINDOW)

void
mw_window_add_action (MwWindow *self, const char *name, const char *parameter_type,
                      GCallback callback)
{
  g_autoptr (GSimpleAction) action =
    g_simple_action_new (name, (const GVariantType *) parameter_type);
  g_signal_connect_object (action, "activate", callback, self, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
}

void
mw_window_add_actions (MwWindow *self, const MwWindowAction *actions, size_t count)
{
  for (size_t i = 0; i < count; i++)
    mw_window_add_action (self, actions[i].name, NULL, G_CALLBACK (actions[i].run));
}

void
mw_window_enable_action (MwWindow *self, const char *name, bool enabled)
{
  g_simple_action_set_enabled (
    G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}

static void
show_export_dialog (MwWindow *self, const char *format)
{
  g_autoptr (MwScene) scene = mw_window_shown_scene (self);
  g_autofree char *stem = mw_window_shown_stem (self);
  mw_export_dialog_show (GTK_WINDOW (self), scene, stem, format);
}

static void
show_export (MwWindow *self)
{
  show_export_dialog (self, NULL);
}

static void
print (MwWindow *self)
{
  show_export_dialog (self, "pdf");
}

static void
show_about (MwWindow *self)
{
  adw_show_about_window (GTK_WINDOW (self), "application-name", _ ("Mazewright"),
                         "application-icon", MW_APP_ID, "version", MW_VERSION, "comments",
                         _ ("Design mazes and dungeons, and get lost in them."), NULL);
}

static void
add_actions (MwWindow *self)
{
  static const MwWindowAction actions[] = {
    { "export", show_export },
    { "print", print },
    { "about", show_about },
  };
  mw_window_add_actions (self, actions, G_N_ELEMENTS (actions));
  mw_window_add_action (self, "shortcuts", NULL, G_CALLBACK (mw_shortcuts_window_show));
  mw_window_add_action (self, "quit", NULL, G_CALLBACK (gtk_window_close));
  mw_window_add_look_actions (self);
  mw_window_add_clipboard_actions (self);
  mw_window_add_file_actions (self);
  mw_window_add_recovery (self);
}

static void
update_actions (MwWindow *self)
{
  bool has_map = mw_document_map (self->document) != NULL;
  bool has_rooms = has_map && mw_document_map (self->document)->rooms->len > 0;
  guint shown = mw_document_look (self->document)->show;
  mw_window_enable_action (self, "show-room-numbers", has_rooms || shown & MW_SHOW_ROOM_NUMBERS);
  mw_window_enable_action (self, "show-wall-kinds", has_rooms || shown & MW_SHOW_WALL_KINDS);
  static const char *const with_map[] = { "export", "print", "copy-as", "save", "save-as" };
  for (size_t i = 0; i < G_N_ELEMENTS (with_map); i++)
    mw_window_enable_action (self, with_map[i], has_map);
  mw_window_enable_action (self, "copy-recipe", !mw_document_design (self->document)->imported);
}

static MwDesign *
restore_design (MwWindow *self)
{
  g_autofree char *text = self->settings ? g_settings_get_string (self->settings, "recipe") : NULL;
  g_autoptr (MwDesign) design = text ? mw_design_parse (text, NULL, NULL) : NULL;
  if (design && mw_recipe_check (&design->recipe, NULL))
    return g_steal_pointer (&design);
  MwRecipe recipe = mw_starting_recipe (mw_registry_find ("morph", NULL), mw_draw_seed ());
  return mw_design_new (&recipe);
}

static void
restore_size (MwWindow *self)
{
  enum { LARGEST = 16000 };
  int width = 0, height = 0;
  if (self->settings)
    g_settings_get (self->settings, "window-size", "(ii)", &width, &height);
  bool sane = width > 0 && height > 0 && width < LARGEST && height < LARGEST;
  gtk_window_set_default_size (GTK_WINDOW (self), sane ? width : 1280, sane ? height : 800);
  if (self->settings && g_settings_get_boolean (self->settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
}

/* Unsaved hand work is left out: it has a draft, or has been discarded. */
static char *
describe_last_design (MwWindow *self)
{
  const MwStep *shown = mw_document_shown (self->document);
  if (!shown->design)
    return NULL;
  if (shown->design->imported)
    return mw_recipe_to_string (mw_document_recipe (self->document));
  const MwStep *current = mw_document_current (self->document);
  return mw_history_is_work (mw_document_history (self->document), current)
           ? mw_recipe_to_string (&shown->design->recipe)
           : mw_design_to_string (shown->design);
}

static gboolean
remember (MwWindow *self)
{
  if (!self->settings)
    return GDK_EVENT_PROPAGATE;
  int width, height;
  g_autofree char *recipe = describe_last_design (self);
  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  if (recipe)
    g_settings_set_string (self->settings, "recipe", recipe);
  mw_window_remember_look (self);
  g_settings_set (self->settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (self->settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
  g_settings_sync ();
  return GDK_EVENT_PROPAGATE;
}

static void
mw_window_dispose (GObject *object)
{
  MwWindow *self = MW_WINDOW (object);
  g_object_set_data (object, MW_TOAST_KEY, NULL);
  g_clear_weak_pointer (&self->book);
  g_clear_pointer (&self->look_menu, mw_look_menu_free);
  g_clear_pointer (&self->files, mw_files_free);
  mw_window_end_recovery (self);
  g_clear_pointer (&self->copier, mw_exporter_free);
  G_OBJECT_CLASS (mw_window_parent_class)->dispose (object);
  g_clear_object (&self->document);
  g_clear_object (&self->settings);
  g_clear_pointer (&self->theme_name, g_free);
  g_clear_pointer (&self->gridless, g_free);
}

static void
mw_window_class_init (MwWindowClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = mw_window_dispose;
  g_signal_new ("held", MW_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("released", MW_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_BOOLEAN);
  mw_name_menu_items ();
  g_type_ensure (MW_TYPE_DESIGN_PAGE);
  g_type_ensure (MW_TYPE_SIDEBAR);
  g_type_ensure (MW_TYPE_TOAST);
  gtk_widget_class_set_template_from_resource (widget, MW_UI ("window/window"));
  gtk_widget_class_bind_template_child (widget, MwWindow, toast);
  gtk_widget_class_bind_template_child (widget, MwWindow, sidebar);
  gtk_widget_class_bind_template_child (widget, MwWindow, pages);
  gtk_widget_class_bind_template_child (widget, MwWindow, name);
  gtk_widget_class_bind_template_child (widget, MwWindow, offer);
  gtk_widget_class_bind_template_child (widget, MwWindow, offer_label);
  gtk_widget_class_bind_template_child (widget, MwWindow, design);
  gtk_widget_class_bind_template_child (widget, MwWindow, recent_menu);
}

static void
mw_window_init (MwWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_set_data (G_OBJECT (self), MW_TOAST_KEY, self->toast);
  self->settings = mw_settings_open ();
  self->drafts = mw_drafts_new ();
  g_signal_connect (self, "close-request", G_CALLBACK (remember), NULL);
}

MwWindow *
mw_window_new (GtkApplication *application, MwDesign *design)
{
  MwWindow *self = g_object_new (MW_TYPE_WINDOW, "application", application, NULL);
  g_autoptr (MwDesign) first = design ? mw_design_ref (design) : restore_design (self);
  MwLook look = mw_window_restore_look (self);
  self->document = mw_document_new (first, &look);
  g_signal_connect_object (self->sidebar, "steer", G_CALLBACK (mw_design_page_focus_map),
                           self->design, G_CONNECT_SWAPPED);
  mw_design_page_set_document (self->design, self->document);
  mw_sidebar_set_editor (self->sidebar, mw_design_page_editor (self->design));
  add_actions (self);
  update_actions (self);
  g_signal_connect_object (self->document, "recipe-changed", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "scene-changed", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "failed", G_CALLBACK (mw_toast), self,
                           G_CONNECT_SWAPPED);
  mw_window_add_pages (self);
  mw_widget_name_controls (self);
  restore_size (self);
  return self;
}
