/* Opening and saving documents, and closing the window, which waits for saves and asks about
 * unsaved work. What may be saved where is decided in state/document/files.h. */
#include "app/widgets/cells-question.h"
#include "app/widgets/file-chooser.h"
#include "app/widgets/question.h"
#include "app/widgets/widgets.h"
#include "app/window/private.h"
#include "generate/generate.h"

enum { MOST_RECENT = 8 };

/* Never kept here, since another copy of the program may add to them. */
static GStrv
read_recent (MwWindow *self)
{
  GStrv recent = NULL;
  if (self->settings)
    g_settings_get (self->settings, "recent-files", "^aay", &recent);
  return recent ? recent : g_new0 (char *, 1);
}

static void
show_recent (MwWindow *self)
{
  g_auto (GStrv) recent = read_recent (self);
  g_menu_remove_all (self->recent_menu);
  for (char **path = recent; *path; path++) {
    g_autofree char *name = g_filename_display_basename (*path);
    g_autoptr (GString) label = g_string_new (name);
    g_string_replace (label, "_", "__", 0);
    g_autoptr (GMenuItem) item = g_menu_item_new (label->str, NULL);
    g_menu_item_set_action_and_target_value (item, "win.open-file",
                                             g_variant_new_bytestring (*path));
    g_menu_append_item (self->recent_menu, item);
  }
  if (!recent[0])
    g_menu_append (self->recent_menu, _ ("No Recent Files"), "win.none");
}

static void
add_recent (MwWindow *self, const char *path)
{
  g_auto (GStrv) old = read_recent (self);
  const char *recent[MOST_RECENT + 1] = { path };
  for (int i = 0, kept = 1; old[i] && kept < MOST_RECENT; i++)
    if (!g_str_equal (old[i], path))
      recent[kept++] = old[i];
  if (self->settings)
    g_settings_set (self->settings, "recent-files", "^aay", recent);
}

/* A dot says that the map is not the one in the file. */
static void
show_name (MwWindow *self)
{
  const MwStep *step = mw_document_current (self->document);
  g_autofree char *name = mw_step_name (step);
  g_autofree char *marked =
    name ? g_strconcat (mw_step_is_unsaved (step) ? "• " : "", name, NULL) : NULL;
  g_autofree char *title = name ? g_strdup_printf (_ ("%s – Mazewright"), marked) : NULL;
  g_autofree char *place =
    name && step->origin->path ? g_filename_display_name (step->origin->path) : NULL;
  if (g_strcmp0 (title ? title : _ ("Mazewright"), gtk_window_get_title (GTK_WINDOW (self))) != 0) {
    gtk_window_set_title (GTK_WINDOW (self), title ? title : _ ("Mazewright"));
    mw_label_show (self->name, marked);
  }
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->name), place);
}

static void
on_opened (void *data, const char *path, const GError *error)
{
  MwWindow *self = data;
  show_name (self);
  if (path && g_error_matches (error, MW_ERROR, MW_ERROR_NO_GRID)) {
    g_free (self->gridless);
    self->gridless = g_strdup (path);
    mw_toast_stay (self, error->message, _ ("Give the Cells…"), "win.give-cells");
    mw_toast_offer_too (self, _ ("Photo in the Walls"), "win.gridless-as-photo");
  } else if (error) {
    mw_toast (self, error->message);
  } else {
    mw_toast_withdraw (self, "win.give-cells");
    if (path)
      add_recent (self, path);
  }
}

static void resume_closing (MwWindow *self, bool went_well);

static void
on_book_settled (MwWindow *self, gboolean safe)
{
  resume_closing (self, safe);
}

MwBookDialog *
mw_window_show_book (MwWindow *self)
{
  if (!self->book) {
    g_set_weak_pointer (&self->book,
                        mw_book_dialog_new (GTK_WINDOW (self), self->document, self->drafts));
    g_signal_connect_object (self->book, "settled", G_CALLBACK (on_book_settled), self,
                             G_CONNECT_SWAPPED);
  }
  mw_toast_withdraw (self, "win.book");
  gtk_window_present (GTK_WINDOW (self->book));
  return self->book;
}

void
mw_window_open (MwWindow *self, const char *path)
{
  if (!g_str_has_suffix (path, ".book")) {
    mw_files_open (self->files, path, NULL);
    return;
  }
  mw_book_dialog_open (mw_window_show_book (self), path);
  add_recent (self, path);
}

static void
open_chosen (void *self, const char *path)
{
  if (path)
    mw_window_open (self, path);
}

static void
ask_to_open (MwWindow *self)
{
  mw_choose_file_to_read (GTK_WINDOW (self), _ ("Open a Map"), open_chosen);
}

static void
photo_chosen (void *self, const char *path)
{
  if (path)
    mw_files_open_photo (MW_WINDOW (self)->files, path, false);
}

static void
ask_for_photo (MwWindow *self)
{
  mw_choose_file_to_read (GTK_WINDOW (self), _ ("Photo for the Walls"), photo_chosen);
}

/* For a photograph of tiles or bricks that was taken for a maze. */
static void
use_as_photo (MwWindow *self)
{
  const MwOrigin *origin = mw_document_current (self->document)->origin;
  photo_chosen (self, origin ? origin->path : NULL);
}

static void
use_gridless_as_photo (MwWindow *self)
{
  photo_chosen (self, self->gridless);
}

static void
open_file (MwWindow *self, GVariant *path)
{
  mw_window_open (self, g_variant_get_bytestring (path));
}

static void
read_picture (void *self, const char *path, const MwPictureHints *hints)
{
  mw_files_open (MW_WINDOW (self)->files, path, hints);
}

static void
invert (MwWindow *self)
{
  const MwOrigin *origin = mw_document_current (self->document)->origin;
  if (!origin || !origin->underlay)
    return;
  MwPictureHints hints = origin->hints;
  hints.invert = !hints.invert;
  read_picture (self, origin->path, &hints);
}

/* The question begins from the grid that was found. */
static void
change_cells (MwWindow *self)
{
  const MwStep *step = mw_document_current (self->document);
  if (!step->origin || !step->origin->underlay)
    return;
  MwPictureHints hints = step->origin->hints;
  if (!hints.columns) {
    const MwMap *map = step->design->imported;
    int tiles_a_cell = mw_map_is_lattice (map) ? 2 : 1;
    hints.columns = map->width / tiles_a_cell;
    hints.rows = map->height / tiles_a_cell;
  }
  mw_ask_for_cells (GTK_WINDOW (self), step->origin->path, &hints, read_picture);
}

static void
give_cells (MwWindow *self)
{
  if (self->gridless)
    mw_ask_for_cells (GTK_WINDOW (self), self->gridless,
                      &(MwPictureHints){ .columns = 20, .rows = 20 }, read_picture);
}

static gboolean
on_drop (MwWindow *self, const GValue *value)
{
  g_autofree char *path = g_file_get_path (g_value_get_object (value));
  if (path && !g_str_has_suffix (path, ".book"))
    mw_files_open_photo (self->files, path, true);
  else if (path)
    mw_window_open (self, path);
  else
    mw_toast (self, _ ("Only a file on this computer can be opened."));
  return path != NULL;
}

static gboolean
close_if_leaving (MwWindow *self)
{
  if (self->leaving != MW_STAYING && self->files)
    gtk_window_close (GTK_WINDOW (self));
  return G_SOURCE_REMOVE;
}

/* Goes on with a closing that had to wait if all @went_well, and otherwise calls it off. Not at
 * once, since the caller may be a part of the window. */
static void
resume_closing (MwWindow *self, bool went_well)
{
  if (!went_well && self->leaving == MW_CLOSING)
    self->leaving = MW_STAYING;
  if (self->leaving == MW_STAYING)
    return;
  /* It holds no reference, because the window writes its last draft as it is disposed of. */
  g_autoptr (GSource) idle = g_idle_source_new ();
  g_source_set_closure (idle,
                        g_cclosure_new_object (G_CALLBACK (close_if_leaving), G_OBJECT (self)));
  g_source_attach (idle, NULL);
}

static void
save_chosen (void *data, const char *path)
{
  MwWindow *self = data;
  if (path)
    mw_files_save_as (self->files, self->asked_lineage, path);
  else
    resume_closing (self, false);
}

static void
ask_for_name (MwWindow *self, guint lineage)
{
  const MwStep *step = mw_history_latest (mw_document_history (self->document), lineage);
  g_autofree char *stem = step ? mw_step_stem (step) : NULL;
  g_autofree char *name = g_strconcat (stem ? stem : _ ("maze"), ".maze", NULL);
  self->asked_lineage = lineage;
  mw_choose_file_to_write (GTK_WINDOW (self), _ ("Save As"), name, save_chosen);
}

static void
save_as (MwWindow *self)
{
  ask_for_name (self, mw_document_current (self->document)->lineage);
}

/* A player may mean the game, which saves itself, so the Play page always asks. */
static void
save (MwWindow *self)
{
  if (g_str_equal (adw_view_stack_get_visible_child_name (self->pages), "play")
      || !mw_files_save (self->files, mw_document_current (self->document)->lineage, false))
    save_as (self);
}

static void
on_replace_answered (void *data, MwAnswer answer)
{
  MwWindow *self = data;
  if (answer == MW_ANSWER_SAFE)
    ask_for_name (self, self->asked_lineage);
  else if (answer == MW_ANSWER_CANCEL || !mw_files_save (self->files, self->asked_lineage, true))
    resume_closing (self, false);
}

static void
on_saved (void *data, const char *path, guint lineage, const GError *error)
{
  MwWindow *self = data;
  show_name (self);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG) && self->leaving != MW_ENDING) {
    self->asked_lineage = lineage;
    mw_ask (GTK_WINDOW (self), _ ("Replace the Changed File?"), error->message, _ ("_Replace"),
            _ ("Save _As…"), on_replace_answered);
    return;
  }
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *wrote = g_strdup_printf (_ ("Wrote “%s”"), name);
  mw_toast (self, error ? error->message : wrote);
  if (!error)
    add_recent (self, path);
  else if (self->leaving == MW_ENDING)
    g_printerr ("mazewright: %s\n", error->message);
  resume_closing (self, !error);
}

static void
on_close_answered (void *data, MwAnswer answer)
{
  MwWindow *self = data;
  if (answer == MW_ANSWER_RISKY)
    self->settled_from = self->asked_lineage;
  if (answer != MW_ANSWER_SAFE)
    resume_closing (self, answer == MW_ANSWER_RISKY);
  else if (!mw_files_save (self->files, self->asked_lineage, false))
    ask_for_name (self, self->asked_lineage);
}

/* True if all is saved. Otherwise it asks or waits, and resume_closing() follows. */
static bool
settle_files (MwWindow *self)
{
  if (self->holds || mw_files_saving (self->files)) {
    mw_toast (self, _ ("The window closes when the file has been written."));
    return false;
  }
  if (self->leaving == MW_ENDING)
    return true;
  const MwStep *step =
    mw_history_unsaved (mw_document_history (self->document), self->settled_from);
  if (!step)
    return !self->book || mw_book_dialog_settle (self->book);
  const MwOrigin *origin = step->origin;
  g_autofree char *name = origin ? mw_step_name (step) : mw_step_stem (step);
  g_autofree char *body =
    !origin        ? g_strdup_printf (_ ("What you made by hand in “%s” is not saved."), name)
    : origin->path ? g_strdup_printf (_ ("“%s” has changes that are not saved."), name)
                   : g_strdup (_ ("The pasted map is not saved."));
  self->asked_lineage = step->lineage;
  mw_ask (GTK_WINDOW (self), _ ("Save Before Closing?"), body, _ ("_Discard"),
          origin && origin->is_document ? _ ("_Save") : _ ("_Save As…"), on_close_answered);
  return false;
}

/* False, the first time that this fails, keeps the window open. */
static bool
save_game (MwWindow *self)
{
  if (!self->play)
    return true;
  mw_play_page_leave (self->play);
  if (mw_session_flush (mw_play_page_session (self->play)))
    return true;
  if (self->leaving == MW_ENDING)
    g_printerr ("mazewright: %s\n", _ ("The game could not be saved."));
  if (self->close_anyway)
    return true;
  self->close_anyway = true;
  mw_toast (self, _ ("The game could not be saved. Close the window again to give it up."));
  if (gtk_widget_get_mapped (GTK_WIDGET (self->play)))
    mw_play_page_enter (self->play);
  resume_closing (self, false);
  return false;
}

static gboolean
on_close_request (MwWindow *self)
{
  if (self->leaving == MW_STAYING) {
    self->leaving = MW_CLOSING;
    self->settled_from = G_MAXUINT;
  }
  if (!settle_files (self) || !save_game (self))
    return GDK_EVENT_STOP;
  if (self->leaving == MW_CLOSING)
    mw_files_give_up (self->files);
  return GDK_EVENT_PROPAGATE;
}

void
mw_window_end (MwWindow *self)
{
  if (self->leaving == MW_ENDING) {
    gtk_window_destroy (GTK_WINDOW (self));
    return;
  }
  self->leaving = MW_ENDING;
  self->close_anyway = true;
  gtk_window_close (GTK_WINDOW (self));
}

static void
on_held (MwWindow *self)
{
  self->holds++;
}

static void
on_released (MwWindow *self, gboolean went_well)
{
  self->holds--;
  if (self->files)
    resume_closing (self, went_well);
}

void
mw_window_add_file_actions (MwWindow *self)
{
  static const MwFilesListener listener = { on_opened, on_saved };
  self->files = mw_files_new (self->document, self->drafts, &listener, self);
  g_signal_connect (self, "held", G_CALLBACK (on_held), NULL);
  g_signal_connect (self, "released", G_CALLBACK (on_released), NULL);
  if (self->settings)
    g_signal_connect_object (self->settings, "changed::recent-files", G_CALLBACK (show_recent),
                             self, G_CONNECT_SWAPPED);
  show_recent (self);

  mw_window_add_action (self, "book", NULL, G_CALLBACK (mw_window_show_book));
  mw_window_add_action (self, "open", NULL, G_CALLBACK (ask_to_open));
  mw_window_add_action (self, "open-file", "ay", G_CALLBACK (open_file));
  mw_window_add_action (self, "choose-photo", NULL, G_CALLBACK (ask_for_photo));
  mw_window_add_action (self, "use-as-photo", NULL, G_CALLBACK (use_as_photo));
  mw_window_add_action (self, "gridless-as-photo", NULL, G_CALLBACK (use_gridless_as_photo));
  mw_window_add_action (self, "invert", NULL, G_CALLBACK (invert));
  mw_window_add_action (self, "change-cells", NULL, G_CALLBACK (change_cells));
  mw_window_add_action (self, "give-cells", NULL, G_CALLBACK (give_cells));
  mw_window_add_action (self, "save", NULL, G_CALLBACK (save));
  mw_window_add_action (self, "save-as", NULL, G_CALLBACK (save_as));
  g_signal_connect_object (self->document, "recipe-changed", G_CALLBACK (show_name), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "look-changed", G_CALLBACK (show_name), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "close-request", G_CALLBACK (on_close_request), NULL);
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}
