#include "app/widgets/question.h"

#include "core/error.h"

#include <adwaita.h>

typedef void (*Answered) (void *parent, MwAnswer answer);

static void
on_response (GtkWindow *dialog, const char *response, Answered answered)
{
  GtkWindow *parent = gtk_window_get_transient_for (dialog);
  if (parent)
    answered (parent, g_str_equal (response, "safe")    ? MW_ANSWER_SAFE
                      : g_str_equal (response, "risky") ? MW_ANSWER_RISKY
                                                        : MW_ANSWER_CANCEL);
}

void
mw_ask (GtkWindow *parent, const char *heading, const char *body, const char *risky,
        const char *safe, Answered answered)
{
  static GtkWindow *last;
  if (last)
    gtk_window_destroy (last);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, body));
  g_set_weak_pointer (&last, GTK_WINDOW (dialog));
  gtk_window_set_title (GTK_WINDOW (dialog), heading);
  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "risky", risky, "safe", safe,
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, "risky", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "safe", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "safe");
  adw_message_dialog_set_close_response (dialog, "cancel");
  g_signal_connect (dialog, "response", G_CALLBACK (on_response), answered);
  gtk_window_present (GTK_WINDOW (dialog));
}
