#include "app/study/comparison.h"

#include "app/widgets/thumbnails.h"

enum { PICTURE_SIDE = 720 };

struct _MwComparison {
  GtkBox parent;
  GtkLabel *current_title, *pinned_title, *changes;
  GtkPicture *current_picture, *pinned_picture;
  GtkWidget *pinned, *offer, *pin, *swap;

  MwStudy *study;
};

G_DEFINE_FINAL_TYPE (MwComparison, mw_comparison, GTK_TYPE_BOX)

/* The picture keeps the scene that it shows, to tell when there is another. */
static void
show_scene (GtkPicture *picture, MwScene *scene)
{
  static const char key[] = "mw-scene";
  if (scene == g_object_get_data (G_OBJECT (picture), key))
    return;
  g_autoptr (GdkTexture) texture =
    scene ? mw_scene_texture (scene, PICTURE_SIDE, PICTURE_SIDE) : NULL;
  gtk_picture_set_paintable (picture, GDK_PAINTABLE (texture));
  g_object_set_data_full (G_OBJECT (picture), key, scene ? mw_scene_ref (scene) : NULL,
                          (GDestroyNotify) mw_scene_unref);
}

static void
show_title (GtkLabel *label, const char *what, MwColour colour, const MwRecipe *recipe)
{
  g_autofree char *seed = recipe ? g_strdup_printf ("%" G_GUINT64_FORMAT, recipe->seed) : NULL;
  g_autofree char *detail = seed ? g_strdup_printf (_ ("seed %s"), seed) : g_strdup ("");
  g_autofree char *markup = g_markup_printf_escaped (
    "<span color='#%06x'>●</span> %s <span weight='normal'>%s</span>", colour, what, detail);
  gtk_label_set_markup (label, markup);
}

static void
show_study (MwComparison *self)
{
  const MwSubject *current = mw_study_current (self->study),
                  *pinned = mw_study_pinned (self->study);
  bool seeded =
    current->scene && !mw_document_shown_design (mw_study_document (self->study))->imported;
  MwChartColours colours = mw_chart_colours_now ();
  show_title (self->current_title, _ ("Current"), colours.series[MW_CHART_MAIN],
              seeded ? &current->design->recipe : NULL);
  show_scene (self->current_picture, current->scene);
  show_scene (self->pinned_picture, pinned ? pinned->scene : NULL);
  gtk_widget_set_visible (self->pinned, pinned != NULL);
  gtk_widget_set_visible (self->offer, !pinned && seeded);
  gtk_widget_set_visible (GTK_WIDGET (self->changes), pinned && seeded);
  if (!pinned)
    return;
  show_title (self->pinned_title, _ ("Pinned"), colours.series[MW_CHART_PINNED],
              &pinned->design->recipe);
  g_autofree char *changes = mw_words_changes (&pinned->design->recipe, &current->design->recipe);
  g_autofree char *text = changes ? g_strdup_printf (_ ("Since pinning: %s"), changes)
                                  : g_strdup (_ ("The same setting. Move a slider to compare."));
  gtk_label_set_text (self->changes, text);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->changes), changes);
}

static void
on_pin (MwComparison *self)
{
  mw_study_pin (self->study);
  gtk_widget_grab_focus (self->swap);
}

static void
on_unpin (MwComparison *self)
{
  mw_study_unpin (self->study);
  if (gtk_widget_get_visible (self->offer))
    gtk_widget_grab_focus (self->pin);
}

static void
on_swap (MwComparison *self)
{
  mw_study_swap (self->study);
}

static void
mw_comparison_class_init (MwComparisonClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget, MW_UI ("study/comparison"));
  gtk_widget_class_bind_template_child (widget, MwComparison, current_title);
  gtk_widget_class_bind_template_child (widget, MwComparison, pinned_title);
  gtk_widget_class_bind_template_child (widget, MwComparison, changes);
  gtk_widget_class_bind_template_child (widget, MwComparison, current_picture);
  gtk_widget_class_bind_template_child (widget, MwComparison, pinned_picture);
  gtk_widget_class_bind_template_child (widget, MwComparison, pinned);
  gtk_widget_class_bind_template_child (widget, MwComparison, offer);
  gtk_widget_class_bind_template_child (widget, MwComparison, pin);
  gtk_widget_class_bind_template_child (widget, MwComparison, swap);
  gtk_widget_class_bind_template_callback (widget, on_pin);
  gtk_widget_class_bind_template_callback (widget, on_unpin);
  gtk_widget_class_bind_template_callback (widget, on_swap);
}

static void
mw_comparison_init (MwComparison *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mw_comparison_set_study (MwComparison *self, MwStudy *study)
{
  self->study = study;
  mw_study_follow (study, self, G_CALLBACK (show_study));
}
