/* The window's part in keeping unsaved work (state/drafts.h): the bar that offers what an earlier
 * run left, one draft at a time, and holding back a logout. */
#include "app/widgets/question.h"
#include "app/widgets/widgets.h"
#include "app/window/private.h"

static const MwWorkDraft *
offered (MwWindow *self)
{
  return self->found->len ? self->found->pdata[self->found->len - 1] : NULL;
}

static void
show_offer (MwWindow *self)
{
  const MwWorkDraft *draft = offered (self);
  gtk_widget_set_visible (self->offer, draft != NULL);
  if (!draft)
    return;
  g_autoptr (GDateTime) written = g_date_time_new_from_unix_local (draft->time);
  /* Translators: a date and a time, as for strftime(). */
  g_autofree char *time = written ? g_date_time_format (written, _ ("%-d %B, %H:%M")) : NULL;
  g_autoptr (GString) text = g_string_new (NULL);
  g_string_printf (text, _ ("Unsaved work from %s: %s"), time ? time : "?", draft->name);
  guint more = self->found->len - 1;
  if (more)
    g_string_append_printf (text, ngettext (" · %u more follows", " · %u more follow", more), more);
  gtk_label_set_text (self->offer_label, text->str);
  g_autofree char *place = draft->file ? g_filename_display_name (draft->file) : NULL;
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->offer_label), place);
}

/* The draft stays on the disk, and is offered again at the next start. */
static void
pass_on (MwWindow *self)
{
  if (offered (self))
    g_ptr_array_remove_index (self->found, self->found->len - 1);
  show_offer (self);
}

static void
restore (MwWindow *self)
{
  const MwWorkDraft *draft = offered (self);
  if (draft && draft->is_book)
    mw_book_dialog_restore (mw_window_show_book (self), draft->path);
  else if (draft)
    mw_files_restore (self->files, draft->path);
  pass_on (self);
}

static void
on_discard_answered (void *data, MwAnswer answer)
{
  MwWindow *self = data;
  g_autoptr (GError) error = NULL;
  if (answer == MW_ANSWER_SAFE)
    restore (self);
  else if (answer == MW_ANSWER_CANCEL || !offered (self))
    return;
  else if (mw_work_draft_discard (offered (self)->path, &error))
    pass_on (self);
  else
    mw_toast (self, error->message);
}

static void
discard (MwWindow *self)
{
  if (!offered (self))
    return;
  g_autofree char *body =
    g_strdup_printf (_ ("What was not saved of “%s” will be gone for good."), offered (self)->name);
  mw_ask (GTK_WINDOW (self), _ ("Discard the Unsaved Work?"), body, _ ("_Discard"), _ ("_Restore"),
          on_discard_answered);
}

/* Of several failures in a row, the first is shown. */
static void
on_written (MwWindow *self, const GError *error)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (self));
  if (!application)
    return;
  if (error && !self->drafts_failed) {
    g_autofree char *text =
      g_strdup_printf (_ ("Save your work: no copy can be kept of it. %s"), error->message);
    mw_toast_stay (self, text, NULL, NULL);
  }
  self->drafts_failed = error != NULL;

  bool unsaved = mw_history_unsaved (mw_document_history (self->document), G_MAXUINT)
                 || (self->book && mw_book_dialog_is_unsaved (self->book));
  if (unsaved && !self->inhibition) {
    self->inhibition = gtk_application_inhibit (
      application, GTK_WINDOW (self), GTK_APPLICATION_INHIBIT_LOGOUT, _ ("There is unsaved work"));
  } else if (!unsaved && self->inhibition) {
    gtk_application_uninhibit (application, self->inhibition);
    self->inhibition = 0;
  }
}

void
mw_window_add_recovery (MwWindow *self)
{
  static const MwWindowAction actions[] = {
    { "restore-draft", restore },
    { "discard-draft", discard },
    { "leave-draft", pass_on },
  };
  mw_window_add_actions (self, actions, G_N_ELEMENTS (actions));
  g_signal_connect_object (self->drafts, "written", G_CALLBACK (on_written), self,
                           G_CONNECT_SWAPPED);
  self->found = mw_drafts_find ();
  show_offer (self);
}

void
mw_window_end_recovery (MwWindow *self)
{
  g_autoptr (GError) error = NULL;
  if (self->drafts && !mw_drafts_flush (self->drafts, &error))
    g_printerr ("mazewright: %s %s\n", _ ("Unsaved work could not be kept."), error->message);
  g_clear_object (&self->drafts);
  g_clear_pointer (&self->found, g_ptr_array_unref);
}
