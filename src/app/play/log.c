#include "app/play/log.h"

#include "app/widgets/widgets.h"

enum { MOST_LINES = 40 };

struct _MwPlayLog {
  AdwBin parent;
  GtkBox *lines;
  int line_count;
  int messages_shown; /* the game's message_count at the last look */
  int moves;          /* the game's, when the newest line was added */
};

G_DEFINE_FINAL_TYPE (MwPlayLog, mw_play_log, ADW_TYPE_BIN)

static void
add_line (MwPlayLog *self, const char *text, MwTone tone)
{
  GtkWidget *line = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "xalign", 0.0, NULL);
  if (tone != MW_TONE_PLAIN)
    gtk_widget_add_css_class (line, tone == MW_TONE_GOOD ? "success" : "error");
  gtk_box_append (self->lines, line);
  if (self->line_count == MOST_LINES)
    gtk_box_remove (self->lines, gtk_widget_get_first_child (GTK_WIDGET (self->lines)));
  else
    self->line_count++;
}

static void
fade_lines (MwPlayLog *self)
{
  for (GtkWidget *line = gtk_widget_get_last_child (GTK_WIDGET (self->lines));
       line && !gtk_widget_has_css_class (line, "dim-label");
       line = gtk_widget_get_prev_sibling (line))
    gtk_widget_add_css_class (line, "dim-label");
}

static void
on_changed (MwPlayLog *self, MwSession *session)
{
  const MwGame *game = mw_session_game (session);
  if (!game)
    return;
  if (game->moves != self->moves)
    fade_lines (self);
  int fresh =
    MIN (game->message_count - self->messages_shown, MIN ((int) game->log->len, MOST_LINES));
  for (guint i = game->log->len - fresh; i < game->log->len; i++) {
    const MwMessage *message = &g_array_index (game->log, MwMessage, i);
    add_line (self, message->text, message->tone);
  }
  self->messages_shown = game->message_count;
  self->moves = game->moves;
}

static void
on_began (MwPlayLog *self)
{
  mw_box_empty (self->lines);
  self->line_count = self->messages_shown = 0;
}

static void
on_note (MwPlayLog *self, const char *text)
{
  GtkWidget *last = gtk_widget_get_last_child (GTK_WIDGET (self->lines));
  if (last && g_str_equal (gtk_label_get_text (GTK_LABEL (last)), text))
    gtk_widget_remove_css_class (last, "dim-label");
  else
    add_line (self, text, MW_TONE_PLAIN);
}

static gboolean
scroll_to_end (void *adjustment)
{
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_upper (adjustment));
  return G_SOURCE_REMOVE;
}

/* The length changes in the midst of a layout, which would miss a scroll. */
static void
on_length (GtkAdjustment *adjustment)
{
  g_idle_add_full (G_PRIORITY_HIGH, scroll_to_end, g_object_ref (adjustment), g_object_unref);
}

static void
mw_play_log_class_init (MwPlayLogClass *class)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "play-log");
}

static void
mw_play_log_init (MwPlayLog *self)
{
  self->lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                              GTK_ALIGN_END, NULL);
  GtkScrolledWindow *scroller =
    g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "child",
                  self->lines, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  mw_widget_name (scroller, _ ("Messages"));
  g_signal_connect (gtk_scrolled_window_get_vadjustment (scroller), "changed",
                    G_CALLBACK (on_length), NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (scroller));
}

void
mw_play_log_set_session (MwPlayLog *self, MwSession *session)
{
  g_signal_connect_object (session, "began", G_CALLBACK (on_began), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "note", G_CALLBACK (on_note), self, G_CONNECT_SWAPPED);
}
