#include "app/keys/keyboard.h"

enum { MOST_HELD = 4, STEER_DELAY_US = 190000, STEER_PERIOD_US = 60000, ACTION_DELAY_US = 350000 };

typedef struct {
  guint keycode;
  int way;
  const char *action; /* NULL for a steering key */
} Held;

typedef struct {
  GtkWindow *window;
  const MwKeyboardClass *class;
  void *data;
  Held held[MOST_HELD]; /* the newest last */
  int count;
  gint64 next_repeat;
  guint tick;
} Keyboard;

static void
activate (GtkWidget *window, const char *detailed)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;
  if (g_action_parse_detailed_name (detailed, &name, &target, NULL))
    gtk_widget_activate_action_variant (window, name, target);
}

static gboolean
on_tick (GtkWidget *window, G_GNUC_UNUSED GdkFrameClock *clock, void *data)
{
  Keyboard *keyboard = data;
  gint64 now = g_get_monotonic_time ();
  if (keyboard->count == 0) {
    keyboard->tick = 0;
    return G_SOURCE_REMOVE;
  }
  if (now < keyboard->next_repeat)
    return G_SOURCE_CONTINUE;

  const char *action = keyboard->held[keyboard->count - 1].action;
  if (action) {
    if (keyboard->class->repeats (keyboard->data, action))
      activate (window, action);
    return G_SOURCE_CONTINUE;
  }
  keyboard->next_repeat = MAX (keyboard->next_repeat + STEER_PERIOD_US, now);
  for (int i = keyboard->count - 1; i >= 0; i--)
    if (!keyboard->held[i].action
        && keyboard->class->steer (keyboard->data, keyboard->held[i].way, MW_STEER_HELD))
      break;
  return G_SOURCE_CONTINUE;
}

static int
find_held (const Keyboard *keyboard, guint keycode)
{
  for (int i = 0; i < keyboard->count; i++)
    if (keyboard->held[i].keycode == keycode)
      return i;
  return -1;
}

static void
hold (Keyboard *keyboard, Held held, gint64 delay)
{
  if (keyboard->count < MOST_HELD)
    keyboard->held[keyboard->count++] = held;
  keyboard->next_repeat = delay == G_MAXINT64 ? delay : g_get_monotonic_time () + delay;
  if (!keyboard->tick)
    keyboard->tick =
      gtk_widget_add_tick_callback (GTK_WIDGET (keyboard->window), on_tick, keyboard, NULL);
}

/* What the key types comes first, then its Latin letter, and last its position, so that no layout
 * hides an action behind a steering key. */
static gboolean
press (Keyboard *keyboard, guint keyval, guint latin, guint keycode, GdkModifierType modifiers)
{
  int way = MW_NORTH;
  MwWindowPage page = keyboard->class->page (keyboard->data);
  const char *action = mw_key_action (page, MW_KEY_PLAIN, keyval, modifiers);
  if (!action)
    action = mw_key_action (page, MW_KEY_PLAIN, latin, modifiers);
  if (!action && !mw_key_direction (page, keyval, keycode, modifiers, &way))
    return GDK_EVENT_PROPAGATE;
  if (find_held (keyboard, keycode) >= 0)
    return GDK_EVENT_STOP;

  if (action) {
    hold (keyboard, (Held){ .keycode = keycode, .action = action }, ACTION_DELAY_US);
    activate (GTK_WIDGET (keyboard->window), action);
  } else {
    bool run = modifiers & GDK_SHIFT_MASK;
    hold (keyboard, (Held){ .keycode = keycode, .way = way }, run ? G_MAXINT64 : STEER_DELAY_US);
    keyboard->class->steer (keyboard->data, way, run ? MW_STEER_RUN : MW_STEER_STEP);
  }
  return GDK_EVENT_STOP;
}

static GtkWidget *
focused_popover (const Keyboard *keyboard)
{
  GtkWidget *focus = gtk_window_get_focus (keyboard->window);
  return focus ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) : NULL;
}

static guint
latin_keyval (GtkEventController *controller)
{
  return mw_key_latin_keyval (gtk_event_controller_get_current_event (controller));
}

/* On the way down: the chords, which GTK finds only where a layout has their letters; and the
 * arrows, which a map takes even against a wall, or the focus would jump away. */
static gboolean
on_press_early (Keyboard *keyboard, guint keyval, guint keycode, GdkModifierType modifiers,
                GtkEventController *controller)
{
  const char *chord = mw_key_action (keyboard->class->page (keyboard->data), MW_KEY_CHORD,
                                     latin_keyval (controller), modifiers);
  if (chord) {
    activate (GTK_WIDGET (keyboard->window), chord);
    return GDK_EVENT_STOP;
  }
  GtkWidget *focus = gtk_window_get_focus (keyboard->window);
  bool on_map = !focus || keyboard->class->is_map (keyboard->data, focus);
  return on_map && mw_key_is_arrow (keyval)
         && press (keyboard, keyval, GDK_KEY_VoidSymbol, keycode, modifiers);
}

/* On the way up: whatever the control with the focus did not want. A text field may not know
 * Ctrl+V under a non-Latin layout, but it was meant for the field all the same. */
static gboolean
on_press_late (Keyboard *keyboard, guint keyval, guint keycode, GdkModifierType modifiers,
               GtkEventController *controller)
{
  GtkWidget *focus = gtk_window_get_focus (keyboard->window);
  guint latin = GTK_IS_EDITABLE (focus) ? GDK_KEY_VoidSymbol : latin_keyval (controller);
  return !focused_popover (keyboard) && !mw_key_is_arrow (keyval)
         && press (keyboard, keyval, latin, keycode, modifiers);
}

static void
on_release (Keyboard *keyboard, G_GNUC_UNUSED guint keyval, guint keycode)
{
  int index = find_held (keyboard, keycode);
  if (index >= 0)
    memmove (keyboard->held + index, keyboard->held + index + 1,
             (--keyboard->count - index) * sizeof (Held));
}

/* A release goes unheard once the keys are elsewhere. */
static void
release_all (Keyboard *keyboard)
{
  keyboard->count = 0;
}

/* GTK 4.8 leaves the focus in a menu that was closed from a submenu, and then hears no key. */
static gboolean
rescue_focus (void *popover)
{
  GtkRoot *root = gtk_widget_get_root (popover);
  GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;
  if (focus && gtk_widget_is_ancestor (focus, popover) && !gtk_widget_get_visible (popover))
    gtk_widget_grab_focus (gtk_widget_get_parent (popover));
  return G_SOURCE_REMOVE;
}

static void
on_popover_closed (GtkPopover *popover)
{
  g_idle_add_full (G_PRIORITY_HIGH, rescue_focus, g_object_ref (popover), g_object_unref);
}

static void
on_focus_moved (Keyboard *keyboard)
{
  GtkWidget *popover = focused_popover (keyboard);
  release_all (keyboard);
  if (popover
      && !g_signal_handler_find (popover, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, on_popover_closed, NULL))
    g_signal_connect (popover, "closed", G_CALLBACK (on_popover_closed), NULL);
}

void
mw_keyboard_attach (GtkWindow *window, const MwKeyboardClass *class, void *data)
{
  Keyboard *keyboard = g_new (Keyboard, 1);
  *keyboard = (Keyboard){ .window = window, .class = class, .data = data };
  g_object_set_data_full (G_OBJECT (window), "mw-keyboard", keyboard, g_free);

  GtkEventController *early = gtk_event_controller_key_new (),
                     *late = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (early, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (early, "key-pressed", G_CALLBACK (on_press_early), keyboard);
  g_signal_connect_swapped (early, "key-released", G_CALLBACK (on_release), keyboard);
  g_signal_connect_swapped (late, "key-pressed", G_CALLBACK (on_press_late), keyboard);
  gtk_widget_add_controller (GTK_WIDGET (window), early);
  gtk_widget_add_controller (GTK_WIDGET (window), late);
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (release_all), keyboard);
  g_signal_connect_swapped (window, "notify::focus-widget", G_CALLBACK (on_focus_moved), keyboard);
}
