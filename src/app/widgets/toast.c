#include "app/widgets/toast.h"

#include "app/widgets/main-window.h"
#include "app/widgets/widgets.h"

enum { LEAST_SECONDS = 3, LETTERS_A_SECOND = 15 };

struct _MwToast {
  AdwBin parent;
  GtkLabel *label;
  GtkButton *button, *other;
  guint timeout;
};

G_DEFINE_FINAL_TYPE (MwToast, mw_toast, ADW_TYPE_BIN)

static MwToast *
toast_of (void *widget)
{
  GtkWindow *window = mw_main_window (widget);
  return window ? g_object_get_data (G_OBJECT (window), MW_TOAST_KEY) : NULL;
}

static void
hide (MwToast *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static gboolean
on_timeout (void *self)
{
  hide (self);
  return G_SOURCE_REMOVE;
}

static void
offer (GtkButton *button, const char *label, const char *action)
{
  gtk_button_set_label (button, label ? label : "");
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_widget_set_visible (GTK_WIDGET (button), label != NULL);
}

void
mw_toast_stay (void *widget, const char *text, const char *button, const char *action)
{
  MwToast *self = toast_of (widget);
  if (!self)
    return;
  hide (self); /* a screen reader speaks an alert when it appears */
  gtk_label_set_text (self->label, text);
  mw_widget_name (self, text);
  offer (self->button, button, action);
  offer (self->other, NULL, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

void
mw_toast_offer_too (void *widget, const char *button, const char *action)
{
  MwToast *self = toast_of (widget);
  if (self)
    offer (self->other, button, action);
}

void
mw_toast (void *widget, const char *text)
{
  MwToast *self = toast_of (widget);
  mw_toast_stay (widget, text, NULL, NULL);
  if (self)
    self->timeout =
      g_timeout_add_seconds (LEAST_SECONDS + strlen (text) / LETTERS_A_SECOND, on_timeout, self);
}

void
mw_toast_withdraw (void *widget, const char *action)
{
  MwToast *self = toast_of (widget);
  if (self
      && (!action
          || g_strcmp0 (action, gtk_actionable_get_action_name (GTK_ACTIONABLE (self->button)))
               == 0))
    hide (self);
}

static void
mw_toast_dispose (GObject *object)
{
  g_clear_handle_id (&MW_TOAST (object)->timeout, g_source_remove);
  G_OBJECT_CLASS (mw_toast_parent_class)->dispose (object);
}

static void
mw_toast_class_init (MwToastClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = mw_toast_dispose;
  gtk_widget_class_set_css_name (widget, "message-toast");
  gtk_widget_class_set_accessible_role (widget, GTK_ACCESSIBLE_ROLE_ALERT);
  gtk_widget_class_set_template_from_resource (widget, MW_UI ("widgets/toast"));
  gtk_widget_class_bind_template_child (widget, MwToast, label);
  gtk_widget_class_bind_template_child (widget, MwToast, button);
  gtk_widget_class_bind_template_child (widget, MwToast, other);
  gtk_widget_class_bind_template_callback (widget, hide);
}

static void
mw_toast_init (MwToast *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
