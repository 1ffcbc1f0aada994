/* The sidebar's section for a photograph, which shows only while the walls have one. */
#include "app/design/sidebar-private.h"
#include "app/widgets/widgets.h"
#include "formats/look.h"
#include "generate/photo.h"

/* The rows of the tones come first, and then those of the view. */
enum { TONES = MW_PHOTO_ROWS - MW_PHOTO_VIEWS };

static void
on_changed (MwSidebar *self, int value, MwParamRow *row)
{
  const MwDesign *design = mw_document_design (self->document);
  int index = 0;
  while (self->photo_rows[index] != row)
    index++;
  if (index < TONES) {
    MwLook look = *mw_document_look (self->document);
    mw_look_set (&look, MW_OPTION_BRIGHTNESS + index, value);
    mw_document_set_look (self->document, &look);
  } else if (design->photo) {
    g_autoptr (MwPhoto) photo = mw_photo_copy (design->photo);
    photo->view[index - TONES] = value;
    g_autoptr (MwDesign) moved = mw_design_with_photo (design, photo);
    mw_document_edit (self->document, moved);
  }
}

void
mw_sidebar_add_photo (MwSidebar *self)
{
  for (int i = 0; i < MW_PHOTO_ROWS; i++) {
    self->photo_rows[i] = mw_sidebar_new_row (
      self, i < TONES ? mw_option_param (MW_OPTION_BRIGHTNESS + i) : &mw_photo_params[i - TONES],
      G_CALLBACK (on_changed));
    gtk_box_append (mw_group_box (self->main_rows, "Photo"), GTK_WIDGET (self->photo_rows[i]));
  }
}

void
mw_sidebar_show_photo (MwSidebar *self)
{
  const MwDesign *design = mw_document_design (self->document);
  bool shown = mw_design_shows_photo (design);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->photo_rows[0])), shown);
  if (!shown)
    return;
  const MwPhoto *photo = design->photo;
  for (int i = 0; i < MW_PHOTO_ROWS; i++)
    mw_param_row_set_value (self->photo_rows[i], i < TONES
                                                   ? mw_look_get (mw_document_look (self->document),
                                                                  MW_OPTION_BRIGHTNESS + i)
                                                   : photo->view[i - TONES]);
  /* It can move only along a side on which it overhangs the map, here by 3% or more. */
  gint64 sides[2] = { (gint64) photo->width * mw_recipe_side (&design->recipe, "height"),
                      (gint64) photo->height * mw_recipe_side (&design->recipe, "width") };
  for (int axis = 0; axis < 2; axis++)
    gtk_widget_set_sensitive (GTK_WIDGET (self->photo_rows[TONES + MW_PHOTO_X + axis]),
                              sides[axis] * photo->view[MW_PHOTO_ZOOM]
                                >= MIN (sides[0], sides[1]) * 103);
}
