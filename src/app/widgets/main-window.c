#include "app/widgets/main-window.h"

GtkWindow *
mw_main_window (void *widget)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));
  while (window && !GTK_IS_APPLICATION_WINDOW (window))
    window = gtk_window_get_transient_for (window);
  return window;
}

GtkWindow *
mw_window_hold (void *widget)
{
  GtkWindow *window = g_object_ref (mw_main_window (widget));
  g_signal_emit_by_name (window, "held");
  return window;
}

void
mw_window_release (GtkWindow *window, bool went_well)
{
  g_signal_emit_by_name (window, "released", went_well);
  g_object_unref (window);
}
