#include "app/widgets/cells-question.h"

#include "app/widgets/widgets.h"

typedef struct {
  char *path;
  MwCellsGiven given;
  GtkSpinButton *columns, *rows;
  GtkCheckButton *invert;
} Question;

static void
free_question (void *data, G_GNUC_UNUSED GClosure *closure)
{
  Question *question = data;
  g_free (question->path);
  g_free (question);
}

static int
typed_number (GtkSpinButton *field)
{
  gtk_spin_button_update (field);
  return gtk_spin_button_get_value_as_int (field);
}

static void
on_response (GtkWindow *dialog, const char *response, Question *question)
{
  GtkWindow *parent = gtk_window_get_transient_for (dialog);
  MwPictureHints hints = { .invert = gtk_check_button_get_active (question->invert) };
  if (g_str_equal (response, "read")) {
    hints.columns = typed_number (question->columns);
    hints.rows = typed_number (question->rows);
  }
  if (parent && !g_str_equal (response, "cancel"))
    question->given (parent, question->path, &hints);
}

static GtkSpinButton *
add_field (GtkGrid *grid, int row, const char *label, int value)
{
  GtkWidget *field = gtk_spin_button_new_with_range (1, MW_MAX_SIDE, 1);
  g_object_set (field, "value", (double) value, "hexpand", TRUE, NULL);
  mw_widget_name (field, label);
  gtk_grid_attach (grid, g_object_new (GTK_TYPE_LABEL, "label", label, "xalign", 0.0, NULL), 0, row,
                   1, 1);
  gtk_grid_attach (grid, field, 1, row, 1, 1);
  return GTK_SPIN_BUTTON (field);
}

void
mw_ask_for_cells (GtkWindow *parent, const char *path, const MwPictureHints *hints,
                  MwCellsGiven given)
{
  const char *heading = _ ("Number of Cells");
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
    parent, heading,
    _ ("Count the cells between the walls. In a maze of square blocks, count all the blocks.")));
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);
  Question *question = g_new (Question, 1);
  question->path = g_strdup (path);
  question->given = given;
  question->columns = add_field (grid, 0, _ ("Columns"), hints->columns);
  question->rows = add_field (grid, 1, _ ("Rows"), hints->rows);
  question->invert = mw_check_button_new (_ ("The walls are the light parts"), hints->invert);
  gtk_grid_attach (grid, GTK_WIDGET (question->invert), 0, 2, 2, 1);
  gtk_window_set_title (GTK_WINDOW (dialog), heading);
  adw_message_dialog_set_extra_child (dialog, GTK_WIDGET (grid));
  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "search", _ ("_Find Them"),
                                    "read", _ ("_Read"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "read", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_close_response (dialog, "cancel");
  g_signal_connect_data (dialog, "response", G_CALLBACK (on_response), question, free_question, 0);
  gtk_window_present (GTK_WINDOW (dialog));
  gtk_widget_grab_focus (GTK_WIDGET (question->columns));
}
