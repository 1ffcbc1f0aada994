/* The menu of the games that were put aside. */
#include "app/play/page-private.h"

char *
mw_describe_origin (const char *text)
{
  MwRecipe recipe;
  g_autofree char *bare = text ? g_strndup (text, strcspn (text, ";")) : NULL;
  if (!bare || !mw_recipe_parse (bare, &recipe, NULL, NULL))
    return g_strdup (_ ("Imported map"));
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, recipe.seed);
  return g_strdup_printf (_ ("%s, seed %s"), _ (recipe.generator->label), seed);
}

static char *
describe_game (const MwSavedGame *game)
{
  g_autoptr (MwDesign) design =
    game->recipe && !strchr (game->recipe, ';') ? mw_design_parse (game->recipe, NULL, NULL) : NULL;
  g_autoptr (MwChallenge) challenge = mw_challenge_find (design);
  g_autofree char *origin = challenge ? g_strjoin (", ", challenge->name, challenge->caption, NULL)
                                      : mw_describe_origin (game->recipe);
  g_autofree char *progress =
    game->level ? g_strdup_printf (_ ("level %d, turn %d"), game->level, game->moves)
                : g_strdup_printf (ngettext ("%d move", "%d moves", game->moves), game->moves);
  g_autoptr (GDateTime) saved = g_date_time_new_from_unix_local (game->saved / G_USEC_PER_SEC);
  g_autofree char *when = saved ? g_date_time_format (saved, _ ("%-d %b, %H:%M")) : NULL;
  return g_strjoin (" · ", origin, progress, when, NULL);
}

static gboolean
ignore_key (G_GNUC_UNUSED GtkWidget *widget, G_GNUC_UNUSED GVariant *unused,
            G_GNUC_UNUSED void *data)
{
  return GDK_EVENT_STOP;
}

/* GTK 4.8 drops the focus when a menu has no other item to move it to. */
static void
keep_focus (GtkPopover *menu)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
    GTK_SHORTCUT_CONTROLLER (keys),
    gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Up|Down|KP_Up|KP_Down|Tab|<Shift>Tab"),
                      gtk_callback_action_new (ignore_key, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (menu), keys);
}

void
mw_play_page_list_games (GtkMenuButton *button, void *page)
{
  g_autoptr (GPtrArray) games = mw_session_put_aside (MW_PLAY_PAGE (page)->session);
  g_autoptr (GMenu) menu = g_menu_new ();
  for (guint i = 0; i < games->len; i++) {
    const MwSavedGame *game = games->pdata[i];
    g_autofree char *label = describe_game (game);
    g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);
    g_menu_item_set_action_and_target (item, "play.resume-game", "^ay", game->name);
    g_menu_append_item (menu, item);
  }
  if (games->len == 0)
    g_menu_append (menu, _ ("No Unfinished Games"), "play.none");
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
  if (games->len < 2)
    keep_focus (gtk_menu_button_get_popover (button));
  g_signal_connect_object (gtk_menu_button_get_popover (button), "closed",
                           G_CALLBACK (gtk_widget_grab_focus), MW_PLAY_PAGE (page)->view,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}
