#include "app/design/edit/notes.h"

#include "app/widgets/widgets.h"
#include "formats/format.h"
#include "formats/print/room-key.h"
#include "render/painter.h"

/* The key of a larger map would keep the window waiting. */
enum { LARGEST_KEYED = 1 << 20 };

struct _MwNotesDialog {
  AdwWindow parent;
  AdwWindowTitle *heading;
  GtkDrawingArea *picture;
  GtkEditable *name;
  GtkTextBuffer *note;
  GtkLabel *facts, *error;

  MwDocument *document;
  MwScene *scene;   /* as it was at first: words change no tile */
  MwDesign *design; /* with all that has been typed */
  GArray *key;      /* MwKeyEntry; or NULL */
  GPtrArray *words; /* the name and the note of each room */
  MwView view;
  int room;
  bool showing; /* the fields are being filled, and not typed in */
};

G_DEFINE_FINAL_TYPE (MwNotesDialog, mw_notes_dialog, ADW_TYPE_WINDOW)

static const MwRoom *
room_at (MwNotesDialog *self, int index)
{
  return &g_array_index (self->scene->map->rooms, MwRoom, index);
}

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
  MwNotesDialog *self = data;
  if (!self->scene)
    return;
  int factor = gtk_widget_get_scale_factor (GTK_WIDGET (area));
  MwView *view = &self->view;
  *view = (MwView){ .width = width * factor,
                    .height = height * factor,
                    .fills = true,
                    .drawing = &self->scene->drawing };
  mw_view_fit (view, self->scene->map);
  g_autoptr (MwPainter) painter = mw_painter_new ();
  cairo_surface_t *image =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, view->width, view->height);
  mw_painter_paint (painter, self->scene, view, image);
  cairo_scale (cr, 1.0 / factor, 1.0 / factor);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
  cairo_surface_destroy (image);

  const MwRoom *room = room_at (self, self->room);
  double gap = 3 * factor;
  cairo_rectangle (cr, view->x + room->x * view->scale - gap, view->y + room->y * view->scale - gap,
                   room->width * view->scale + 2 * gap, room->height * view->scale + 2 * gap);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, 5 * factor);
  cairo_stroke_preserve (cr);
  mw_colour_set_source (cr, 0x1c8cf0, 1);
  cairo_set_line_width (cr, 3 * factor);
  cairo_stroke (cr);
}

static char *
list_facts (const MwKeyEntry *entry)
{
  GString *text = g_string_new (entry->size);
  for (int row = 0; row < MW_KEY_ROW_COUNT; row++)
    if (entry->rows[row])
      g_string_append_printf (text, "\n%s: %s", mw_key_row_label (row), entry->rows[row]);
  return g_string_free (text, FALSE);
}

static void
show_room (MwNotesDialog *self, int room)
{
  mw_document_end_gesture (self->document);
  mw_document_begin_gesture (self->document);
  self->room = room;
  g_autofree char *heading =
    g_strdup_printf (_ ("Room %d of %u"), room + 1, self->scene->map->rooms->len);
  g_autofree char *facts =
    self->key ? list_facts (&g_array_index (self->key, MwKeyEntry, room)) : NULL;
  adw_window_title_set_title (self->heading, heading);
  gtk_label_set_text (self->facts, facts);
  mw_label_show (self->error, NULL);
  char **words = (char **) self->words->pdata + 2 * room;
  self->showing = true;
  gtk_editable_set_text (self->name, words[0] ? words[0] : "");
  gtk_text_buffer_set_text (self->note, words[1] ? words[1] : "", -1);
  self->showing = false;
  gtk_widget_queue_draw (GTK_WIDGET (self->picture));
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
}

static void
on_typed (MwNotesDialog *self)
{
  if (self->showing || !self->scene)
    return;
  g_autofree char *name = g_strdup (gtk_editable_get_text (self->name)), *note = NULL;
  g_object_get (self->note, "text", &note, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) edits =
    mw_edits_describe (self->design->edits, self->scene->map, self->room, name, note, &error);
  g_autofree char *why =
    edits ? NULL
          : g_strdup_printf (_ ("%s Change that before you go on, so that nothing is lost."),
                             error->message);
  mw_label_show (self->error, why);
  if (!edits)
    return;
  char **words = (char **) self->words->pdata + 2 * self->room;
  g_free (words[0]);
  g_free (words[1]);
  words[0] = g_steal_pointer (&name);
  words[1] = g_steal_pointer (&note);
  g_autoptr (MwDesign) before = self->design;
  self->design = mw_design_with_edits (before, edits);
  mw_document_edit (self->document, self->design);
}

/* Words that were refused would be lost with their room or the dialog, so they must be mended
 * first. */
static gboolean
is_stuck (MwNotesDialog *self)
{
  bool stuck = gtk_widget_get_visible (GTK_WIDGET (self->error));
  if (stuck)
    gtk_widget_error_bell (GTK_WIDGET (self));
  return stuck;
}

static void
turn (GtkWidget *widget, G_GNUC_UNUSED const char *action, GVariant *by)
{
  MwNotesDialog *self = MW_NOTES_DIALOG (widget);
  int count = (int) self->scene->map->rooms->len;
  if (!is_stuck (self))
    show_room (self, (self->room + count + g_variant_get_int32 (by)) % count);
}

static void
on_name_entered (MwNotesDialog *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "notes.turn", "i", 1);
}

static void
on_picture_pressed (MwNotesDialog *self, G_GNUC_UNUSED int presses, double x, double y)
{
  int factor = gtk_widget_get_scale_factor (GTK_WIDGET (self->picture)), column, row;
  mw_view_tile_at (&self->view, x * factor, y * factor, &column, &row);
  int room = mw_map_room_at (self->scene->map, column, row);
  if (room >= 0 && !is_stuck (self))
    show_room (self, room);
}

static void
mw_notes_dialog_dispose (GObject *object)
{
  MwNotesDialog *self = MW_NOTES_DIALOG (object);
  g_clear_pointer (&self->scene, mw_scene_unref);
  g_clear_pointer (&self->design, mw_design_unref);
  g_clear_pointer (&self->key, g_array_unref);
  g_clear_pointer (&self->words, g_ptr_array_unref);
  g_clear_object (&self->document);
  G_OBJECT_CLASS (mw_notes_dialog_parent_class)->dispose (object);
}

static void
on_unmap (MwNotesDialog *self)
{
  if (self->document)
    mw_document_end_gesture (self->document);
}

static void
mw_notes_dialog_class_init (MwNotesDialogClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = mw_notes_dialog_dispose;
  gtk_widget_class_install_action (widget, "notes.turn", "i", turn);
  gtk_widget_class_set_template_from_resource (widget, MW_UI ("design/notes-dialog"));
  gtk_widget_class_bind_template_child (widget, MwNotesDialog, heading);
  gtk_widget_class_bind_template_child (widget, MwNotesDialog, picture);
  gtk_widget_class_bind_template_child (widget, MwNotesDialog, name);
  gtk_widget_class_bind_template_child (widget, MwNotesDialog, note);
  gtk_widget_class_bind_template_child (widget, MwNotesDialog, facts);
  gtk_widget_class_bind_template_child (widget, MwNotesDialog, error);
  gtk_widget_class_bind_template_callback (widget, on_typed);
  gtk_widget_class_bind_template_callback (widget, on_name_entered);
  gtk_widget_class_bind_template_callback (widget, on_picture_pressed);
  gtk_widget_class_bind_template_callback (widget, on_unmap);
  gtk_widget_class_bind_template_callback (widget, is_stuck);
}

static void
mw_notes_dialog_init (MwNotesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->picture, draw_picture, self, NULL);
}

void
mw_notes_dialog_show (GtkWidget *owner, MwDocument *document, int room)
{
  MwMap *map = mw_document_map (document);
  if (!map || room < 0 || room >= (int) map->rooms->len)
    return;
  MwNotesDialog *self =
    g_object_new (MW_TYPE_NOTES_DIALOG, "transient-for", gtk_widget_get_root (owner), NULL);
  self->document = g_object_ref (document);
  self->scene = mw_scene_ref (mw_document_scene (document));
  self->design = mw_design_ref (mw_document_shown_design (document));
  self->key = map->size <= LARGEST_KEYED ? mw_room_key_new (map, NULL) : NULL;
  self->words = g_ptr_array_new_with_free_func (g_free);
  for (int i = 0; i < (int) map->rooms->len; i++) {
    g_ptr_array_add (self->words, g_strdup (room_at (self, i)->name));
    g_ptr_array_add (self->words, g_strdup (room_at (self, i)->note));
  }
  g_autofree char *floor = mw_floor_name (map);
  adw_window_title_set_subtitle (self->heading, floor ? floor : "");
  show_room (self, room);
  mw_widget_name_controls (self);
  gtk_window_present (GTK_WINDOW (self));
}
