#include "app/play/key-caps.h"

#include "app/keys/keys.h"
#include "app/widgets/widgets.h"

/* NULL if @action has no key. */
static char *
key_label (const char *action)
{
  const MwKey *key;
  for (int i = 0; (key = mw_key_get (i)); i++) {
    g_autofree char *first = g_strndup (key->accelerators, strcspn (key->accelerators, " "));
    guint keyval;
    GdkModifierType modifiers;
    if (g_strcmp0 (key->action, action) == 0 && gtk_accelerator_parse (first, &keyval, &modifiers))
      return gtk_accelerator_get_label (keyval, modifiers);
  }
  return NULL;
}

GtkWidget *
mw_key_cap_new (const char *action)
{
  g_autofree char *label = key_label (action);
  GtkWidget *cap = g_object_new (GTK_TYPE_LABEL, "label", label, "halign", GTK_ALIGN_CENTER,
                                 "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (cap, "key-cap");
  return cap;
}

void
mw_key_cap_label (GtkButton *button, const char *title, const char *action)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 8, NULL);
  gtk_box_append (
    box, g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "hexpand", TRUE, NULL));
  gtk_box_append (box, mw_key_cap_new (action));
  gtk_widget_set_hexpand (GTK_WIDGET (box), FALSE);
  gtk_button_set_child (button, GTK_WIDGET (box));
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  mw_widget_name (button, title);
}

static void
add_key (GtkWidget *button)
{
  const char *name = gtk_actionable_get_action_name (GTK_ACTIONABLE (button));
  g_autofree char *action = g_action_print_detailed_name (
    name, gtk_actionable_get_action_target_value (GTK_ACTIONABLE (button)));
  g_autofree char *label = key_label (action);
  gtk_widget_set_focus_on_click (button, FALSE);
  if (gtk_widget_has_css_class (button, "keyed")) {
    g_autofree char *title = g_strdup (gtk_button_get_label (GTK_BUTTON (button)));
    mw_key_cap_label (GTK_BUTTON (button), title, action);
  } else if (label && gtk_widget_get_tooltip_text (button)) {
    g_autofree char *tooltip =
      g_strdup_printf ("%s (%s)", gtk_widget_get_tooltip_text (button), label);
    gtk_widget_set_tooltip_text (button, tooltip);
  }
}

void
mw_key_caps_add (GtkWidget *widget) /* NOLINT(misc-no-recursion): as deep as the widgets */
{
  if (GTK_IS_ACTIONABLE (widget) && gtk_actionable_get_action_name (GTK_ACTIONABLE (widget))) {
    add_key (widget);
    return;
  }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    mw_key_caps_add (child);
}
