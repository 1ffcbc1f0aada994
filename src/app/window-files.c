/* The window's actions for documents: open, save, recent files, and a dropped file. */
#include "app/file-chooser.h"
#include "app/widgets.h"
#include "app/window-private.h"

enum { MOST_RECENT = 8 };

static void
show_recent (MwWindow *self)
{
  g_menu_remove_all (self->recent_menu);
  for (char **path = self->recent; *path; path++) {
    g_autofree char *name = g_filename_display_basename (*path);
    g_autoptr (GString) label = g_string_new (name);
    g_string_replace (label, "_", "__", 0);
    g_autoptr (GMenuItem) item = g_menu_item_new (label->str, NULL);
    g_menu_item_set_action_and_target_value (item, "win.open-file",
                                             g_variant_new_bytestring (*path));
    g_menu_append_item (self->recent_menu, item);
  }
  if (!self->recent[0])
    g_menu_append (self->recent_menu, _ ("No Recent Files"), "win.none");
}

static void
add_recent (MwWindow *self, const char *path)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_strv_builder_add (builder, path);
  for (int i = 0, kept = 1; self->recent[i] && kept < MOST_RECENT; i++)
    if (!g_str_equal (self->recent[i], path)) {
      g_strv_builder_add (builder, self->recent[i]);
      kept++;
    }
  g_strfreev (self->recent);
  self->recent = g_strv_builder_end (builder);
  if (self->settings)
    g_settings_set (self->settings, "recent-files", "^aay", self->recent);
  show_recent (self);
}

/* Whether the map is the file's, or has been tuned from it. Any other is a document of its own,
 * which must not be saved over the file. */
static bool
stems_from_file (MwWindow *self)
{
  const MwEntry *entry = mw_document_entry (self->document);
  return self->file && entry->imported == self->filed.imported
         && (entry->imported || entry->recipe.generator == self->filed.recipe.generator);
}

/* A dot says that the map is no longer the one in the file. */
static void
show_title (MwWindow *self)
{
  g_autofree char *name = stems_from_file (self) ? g_filename_display_basename (self->file) : NULL;
  bool changed = name && !mw_entry_equal (&self->filed, mw_document_entry (self->document));
  g_autofree char *title =
    name ? g_strdup_printf (_ ("%s%s – Mazewright"), changed ? "• " : "", name) : NULL;
  gtk_window_set_title (GTK_WINDOW (self), title ? title : _ ("Mazewright"));
}

static void
set_file (MwWindow *self, const char *path, const MwEntry *entry)
{
  char *file = g_strdup (path);
  g_free (self->file);
  mw_entry_clear (&self->filed);
  self->filed = mw_entry_copy (entry);
  self->file = file;
  if (path)
    add_recent (self, self->file);
  show_title (self);
}

static void
on_opened (void *data, const char *path, const GError *error)
{
  MwWindow *self = data;
  g_autofree char *pasted =
    error && !path
      ? g_strdup_printf (_ ("The clipboard holds no recipe and no map. %s"), error->message)
      : NULL;
  if (error)
    mw_toast (self, pasted ? pasted : error->message);
  else
    set_file (self, path, mw_document_entry (self->document));
}

void
mw_window_open (MwWindow *self, const char *path)
{
  mw_opener_open (self->opener, path, false);
}

static void
open_chosen (void *self, const char *path)
{
  mw_window_open (self, path);
}

static void
ask_to_open (MwWindow *self)
{
  mw_choose_file_to_read (GTK_WINDOW (self), _ ("Open a Map"), open_chosen);
}

static void
open_file (MwWindow *self, GVariant *path)
{
  mw_window_open (self, g_variant_get_bytestring (path));
}

static void
invert (MwWindow *self)
{
  const MwEntry *entry = mw_document_entry (self->document);
  if (entry->path)
    mw_opener_open (self->opener, entry->path, !entry->inverted);
}

static gboolean
on_drop (MwWindow *self, const GValue *value)
{
  g_autofree char *path = g_file_get_path (g_value_get_object (value));
  if (path)
    mw_window_open (self, path);
  else
    mw_toast (self, _ ("Only a file on this computer can be opened."));
  return path != NULL;
}

static void
on_saved (void *data, const char *path, const GError *error)
{
  MwWindow *self = data;
  if (error)
    mw_toast (self, error->message);
  else
    set_file (self, path, &self->saving);
}

static void
save_to (void *data, const char *path)
{
  MwWindow *self = data;
  MwExport export = mw_export_default ();
  mw_entry_clear (&self->saving);
  self->saving = mw_entry_copy (mw_document_shown_entry (self->document));
  mw_exporter_start (self->saver, mw_format_find ("json", NULL), mw_document_map (self->document),
                     &export, path);
}

static void
save_as (MwWindow *self)
{
  g_autofree char *stem = mw_document_stem (self->document);
  g_autofree char *name = g_strconcat (stem, ".maze", NULL);
  mw_choose_file_to_write (GTK_WINDOW (self), _ ("Save As"), name, save_to);
}

/* Only a document is saved over: a picture or someone's text file is left as it is. A player may
 * mean the game, which saves itself, so the Play page always asks. */
static void
save (MwWindow *self)
{
  if (stems_from_file (self)
      && !g_str_equal (adw_view_stack_get_visible_child_name (self->pages), "play")
      && mw_format_for_path (self->file, NULL) == mw_format_find ("json", NULL))
    save_to (self, self->file);
  else
    save_as (self);
}

void
mw_window_add_file_actions (MwWindow *self)
{
  self->opener = mw_opener_new (self->document, on_opened, self);
  self->saver = mw_exporter_new (GTK_WIDGET (self), on_saved);
  if (self->settings)
    g_settings_get (self->settings, "recent-files", "^aay", &self->recent);
  else
    self->recent = g_new0 (char *, 1);
  show_recent (self);

  mw_window_add_action (self, "open", NULL, G_CALLBACK (ask_to_open));
  mw_window_add_action (self, "open-file", "ay", G_CALLBACK (open_file));
  mw_window_add_action (self, "invert", NULL, G_CALLBACK (invert));
  mw_window_add_action (self, "save", NULL, G_CALLBACK (save));
  mw_window_add_action (self, "save-as", NULL, G_CALLBACK (save_as));
  g_signal_connect_object (self->document, "recipe-changed", G_CALLBACK (show_title), self,
                           G_CONNECT_SWAPPED);
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}

void
mw_window_clear_files (MwWindow *self)
{
  g_clear_pointer (&self->opener, mw_opener_free);
  g_clear_pointer (&self->saver, mw_exporter_free);
  g_clear_pointer (&self->recent, g_strfreev);
  g_clear_pointer (&self->file, g_free);
  mw_entry_clear (&self->filed);
  mw_entry_clear (&self->saving);
}
