#include "app/design/chips.h"

#include "app/widgets/widgets.h"
#include "app/widgets/wrap.h"
#include "generate/shape/shape.h"

/* Both functions are given @part, so that one pair can serve several rows. */
typedef struct {
  const char *part;
  const char *label, *help, *reset;
  bool (*is_in) (const MwDesign *design, const char *part);
  MwDesign *(*without) (const MwDesign *design, const char *part);
} Chip;

static MwDesign *
without_place (const MwDesign *design, const char *which)
{
  return mw_design_with_place (design, which, -1, -1, NULL);
}

static bool
has_edits (const MwDesign *design, G_GNUC_UNUSED const char *part)
{
  return design->edits != NULL;
}

static MwDesign *
without_edits (const MwDesign *design, G_GNUC_UNUSED const char *part)
{
  return mw_design_with_edits (design, NULL);
}

static bool
has_other_edits (const MwDesign *design, G_GNUC_UNUSED const char *part)
{
  return design->elsewhere != NULL;
}

static MwDesign *
without_other_edits (const MwDesign *design, G_GNUC_UNUSED const char *part)
{
  MwDesign alone = *design;
  alone.elsewhere = NULL;
  return mw_design_with_edits (&alone, design->edits);
}

static bool
has_mask (const MwDesign *design, G_GNUC_UNUSED const char *part)
{
  return design->mask && mw_design_takes_shape (design);
}

static MwDesign *
without_mask (const MwDesign *design, G_GNUC_UNUSED const char *part)
{
  return mw_design_with_mask (design, NULL);
}

static bool
has_photo (const MwDesign *design, G_GNUC_UNUSED const char *part)
{
  return design->photo != NULL;
}

static MwDesign *
without_photo (const MwDesign *design, G_GNUC_UNUSED const char *part)
{
  MwDesign plain = *design;
  mw_recipe_set_text (&plain.recipe, "follow", "0", NULL);
  return mw_design_with_photo (&plain, NULL);
}

/* Regions in use have their chips by the sliders. */
static bool
has_idle_regions (const MwDesign *design, G_GNUC_UNUSED const char *part)
{
  return design->regions && !mw_recipe_takes_regions (&design->recipe);
}

static MwDesign *
without_regions (const MwDesign *design, G_GNUC_UNUSED const char *part)
{
  return mw_design_with_regions (design, NULL);
}

static const Chip chips[] = {
  { "start", N_ ("Start pinned"), N_ ("The start stays where you put it, in every new map too"),
    N_ ("Reset the Start"), mw_design_pins, without_place },
  { "goal", N_ ("Goal pinned"), N_ ("The goal stays where you put it, in every new map too"),
    N_ ("Reset the Goal"), mw_design_pins, without_place },
  { "edits", N_ ("Edited"), N_ ("Your edits stay, in every new map too"), N_ ("Clear the Edits"),
    has_edits, without_edits },
  { "floors", N_ ("Other floors edited"), N_ ("Each floor of a quest has edits of its own"),
    N_ ("Clear the Edits of the Other Floors"), has_other_edits, without_other_edits },
  { "mask", N_ ("Own shape"), N_ ("A picture, a text or the brush gives the map its shape"),
    N_ ("Clear the Shape"), has_mask, without_mask },
  { "photo", N_ ("Photo"), N_ ("The widths of the walls show a photograph"), N_ ("Clear the Photo"),
    has_photo, without_photo },
  { "regions", N_ ("Regions"), N_ ("Your regions wait for Morph, which alone has a use for them"),
    N_ ("Clear the Regions"), has_idle_regions, without_regions },
};

struct _MwChips {
  GtkBox parent;
  MwDocument *document;
  GtkWidget *widgets[G_N_ELEMENTS (chips)];
};

G_DEFINE_FINAL_TYPE (MwChips, mw_chips, GTK_TYPE_BOX)

static void
show_chips (MwChips *self)
{
  const MwDesign *design = mw_document_design (self->document);
  for (guint i = 0; i < G_N_ELEMENTS (chips); i++)
    gtk_widget_set_visible (self->widgets[i], chips[i].is_in (design, chips[i].part));
}

static void
on_reset (MwChips *self, GtkWidget *button)
{
  for (guint i = 0; i < G_N_ELEMENTS (chips); i++)
    if (self->widgets[i] == gtk_widget_get_parent (button)) {
      const MwStep *step = mw_document_current (self->document);
      g_autoptr (MwDesign) design = chips[i].without (step->design, chips[i].part);
      mw_document_set_design (self->document, design, step->lineage);
    }
}

static GtkWidget *
new_chip (MwChips *self, const Chip *chip)
{
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "label", _ (chip->label), "tooltip-text", _ (chip->help), NULL);
  GtkWidget *reset =
    g_object_new (GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic", "tooltip-text",
                  _ (chip->reset), "has-frame", FALSE, "focus-on-click", FALSE, NULL);
  mw_widget_name (reset, _ (chip->reset));
  g_signal_connect_swapped (reset, "clicked", G_CALLBACK (on_reset), self);
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "visible", FALSE, NULL);
  gtk_box_append (GTK_BOX (box), label);
  gtk_box_append (GTK_BOX (box), reset);
  return box;
}

static void
mw_chips_dispose (GObject *object)
{
  g_clear_object (&MW_CHIPS (object)->document);
  G_OBJECT_CLASS (mw_chips_parent_class)->dispose (object);
}

static void
mw_chips_class_init (MwChipsClass *class)
{
  G_OBJECT_CLASS (class)->dispose = mw_chips_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "chips");
}

static void
mw_chips_init (MwChips *self)
{
  mw_box_wrap (GTK_BOX (self));
  for (guint i = 0; i < G_N_ELEMENTS (chips); i++) {
    self->widgets[i] = new_chip (self, &chips[i]);
    gtk_box_append (GTK_BOX (self), self->widgets[i]);
  }
}

void
mw_chips_set_document (MwChips *self, MwDocument *document)
{
  self->document = g_object_ref (document);
  g_signal_connect_object (document, "recipe-changed", G_CALLBACK (show_chips), self,
                           G_CONNECT_SWAPPED);
  show_chips (self);
}
