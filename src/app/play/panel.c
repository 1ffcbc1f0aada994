/* Everything round the view that tells how the game stands. */
#include "app/play/key-caps.h"
#include "app/play/page-private.h"
#include "app/widgets/widgets.h"
#include "render/markers.h"
#include "views/game/pieces.h"

enum { PACK_ICON = 24 };

/* A label that is set again to the same text would still be laid out again. */
static void G_GNUC_PRINTF (2, 3) show (GtkLabel *label, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (!g_str_equal (text, gtk_label_get_text (label)))
    gtk_label_set_text (label, text);
}

static void
draw_pack_icon (GtkDrawingArea *area, cairo_t *cr, int width, int height, void *object)
{
  MwPlayPage *self = MW_PLAY_PAGE (gtk_widget_get_ancestor (GTK_WIDGET (area), MW_TYPE_PLAY_PAGE));
  cairo_scale (cr, width, height);
  mw_piece_draw_object (cr, GPOINTER_TO_INT (object), &mw_document_look (self->document)->theme);
}

static GtkWidget *
new_pack_button (MwPlayPage *self, int slot)
{
  static const char *const actions[MW_PACK_KINDS] = { "play.drink", "play.fire", "play.blink",
                                                      "play.reveal" };
  const MwObjectKind *kind = mw_object_kind (MW_OBJECT_POTION + slot);
  GtkDrawingArea *icon =
    g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", PACK_ICON, "content-height", PACK_ICON,
                  "halign", GTK_ALIGN_CENTER, NULL);
  gtk_drawing_area_set_draw_func (icon, draw_pack_icon, GINT_TO_POINTER (MW_OBJECT_POTION + slot),
                                  NULL);
  self->pack_counts[slot] = GTK_LABEL (gtk_label_new (NULL));
  GtkWidget *grid =
    g_object_new (GTK_TYPE_GRID, "halign", GTK_ALIGN_CENTER, "row-spacing", 2, NULL);
  gtk_grid_attach (GTK_GRID (grid), GTK_WIDGET (icon), 0, 0, 1, 1);
  gtk_grid_attach (GTK_GRID (grid), GTK_WIDGET (self->pack_counts[slot]), 1, 0, 1, 1);
  gtk_grid_attach (GTK_GRID (grid), mw_key_cap_new (actions[slot]), 0, 1, 2, 1);
  g_autofree char *tooltip = g_strdup_printf ("%s. %s", _ (kind->name), _ (kind->help));
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", grid, "action-name", actions[slot],
                                    "tooltip-text", tooltip, "focus-on-click", FALSE, NULL);
  mw_widget_name (button, _ (kind->name));
  gtk_accessible_update_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY,
                                  self->pack_counts[slot], NULL, -1);
  return button;
}

static void
draw_key_ring (G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height, void *page)
{
  MwPlayPage *self = page;
  const MwGame *game = mw_session_game (self->session);
  if (game)
    mw_key_ring_draw (cr, &mw_document_look (self->document)->theme, game->floor->map->locks,
                      game->floor->keys, MIN (height, (double) width / MW_LOCK_COUNT));
}

static void
show_keys (MwPlayPage *self, const MwKnownLevel *floor)
{
  GtkWidget *ring = GTK_WIDGET (self->key_ring);
  gtk_widget_set_visible (ring, floor->map->locks != 0);
  if (!floor->map->locks)
    return;
  g_autoptr (GString) held = g_string_new (NULL);
  for (guint keys = floor->keys; keys; keys &= keys - 1)
    g_string_append_printf (held, "%s%s", held->len ? ", " : "",
                            _ (mw_locks[mw_first_lock (keys)].key_phrase));
  g_autofree char *text = held->len ? g_strdup_printf (_ ("You hold %s"), held->str)
                                    : g_strdup (_ ("You hold no key yet"));
  gtk_widget_set_tooltip_text (ring, text);
  mw_widget_name (ring, text);
  gtk_widget_queue_draw (ring);
}

void
mw_play_page_fill_pack (MwPlayPage *self)
{
  gtk_drawing_area_set_draw_func (self->key_ring, draw_key_ring, self, NULL);
  mw_box_empty (self->pack);
  for (int slot = 0; slot < MW_PACK_KINDS; slot++)
    gtk_box_append (self->pack, new_pack_button (self, slot));
}

static void
show_delve (MwPlayPage *self, const MwGame *game)
{
  show (self->heading, _ ("Level %d of %d"), game->level, game->levels);
  show (self->health, _ ("Health %d of %d"), MAX (game->health, 0), game->max_health);
  gtk_level_bar_set_value (self->health_bar, (double) MAX (game->health, 0) / game->max_health);
  show (self->rank, _ ("Rank %d"), game->rank);
  show (self->gold, "%d", game->gold);
  show (self->attack, "%d", game->attack);
  show (self->armour, "%d", game->armour);
  for (int slot = 0; slot < MW_PACK_KINDS && self->pack_counts[slot]; slot++)
    show (self->pack_counts[slot], "×%d", game->pack[MW_OBJECT_POTION + slot]);
}

static void
show_time (MwPlayPage *self)
{
  g_autofree char *time = mw_format_time (mw_session_elapsed (self->session) * 1000);
  show (self->time, "%s", time);
}

static gboolean
on_clock (void *data)
{
  MW_PLAY_PAGE (data)->clock = 0;
  mw_play_page_update_panel (data);
  return G_SOURCE_REMOVE;
}

/* It wakes as each second turns. */
static void
update_clock (MwPlayPage *self)
{
  show_time (self);
  if (!self->clock && mw_session_clock_runs (self->session))
    self->clock = g_timeout_add (1001 - mw_session_elapsed (self->session) % 1000, on_clock, self);
}

/* They are made anew for each win, so that they land anew. */
static void
show_stars (MwPlayPage *self, const MwGame *game)
{
  int earned = game->delve || game->assisted ? 0 : mw_stars (mw_game_score (game));
  g_autofree char *name = g_strdup_printf (ngettext ("%d star", "%d stars", earned), earned);
  mw_widget_name (self->stars, name);
  gtk_widget_set_visible (GTK_WIDGET (self->stars), earned > 0);
  mw_box_empty (self->stars);
  for (int i = 0; i < MW_MOST_STARS; i++) {
    GtkWidget *star = gtk_label_new ("★");
    gtk_widget_add_css_class (star, i < earned ? "earned" : "missed");
    gtk_box_append (self->stars, star);
  }
}

static void
show_next (MwPlayPage *self)
{
  const char *label = mw_play_page_next_label (self);
  if (label != self->next_label)
    mw_key_cap_label (self->next_button, self->next_label = label, "play.next");
}

static void
show_ending (MwPlayPage *self, const MwGame *game)
{
  bool over = game->outcome != MW_PLAYING && !mw_session_replaying (self->session);
  if (!over) {
    gtk_widget_set_visible (self->ending, FALSE);
    return;
  }
  g_autofree char *summary = mw_game_summary (game);
  g_auto (GStrv) lines = g_strsplit (summary, "\n", 2);
  g_autofree char *time = mw_format_time (mw_session_elapsed (self->session) * 1000);
  show (self->ending_title, "%s", lines[0]);
  mw_widget_name (self->ending, lines[0]);
  show (self->ending_details,
        mw_session_broke_record (self->session) ? _ ("%s Time: %s. Your best on this map!")
                                                : _ ("%s Time: %s."),
        lines[1], time);
  if (gtk_widget_get_visible (self->ending))
    return;
  show_stars (self, game);
  mw_key_cap_label (self->ending_next, self->next_label,
                    game->delve ? "play.next" : "play.proceed");
  gtk_widget_set_visible (self->ending, TRUE); /* a screen reader speaks an alert when it appears */
}

/* The cards keep to the half of the picture that the player is not in. A hidden picture that has
 * been drawn makes way for the ending, so that all of it shows. */
static void
place_cards (MwPlayPage *self, const MwGame *game)
{
  bool low = mw_session_view (self->session) != MW_VIEW_FIRST_PERSON
             && (int) mw_place_centre (game->map, game->pos).y > game->map->height / 2;
  int room = 0;
  if (game->map->hides_picture)
    gtk_widget_measure (self->ending, GTK_ORIENTATION_VERTICAL, -1, NULL, &room, NULL, NULL);
  gtk_widget_set_margin_top (GTK_WIDGET (self->view), low ? room : 0);
  gtk_widget_set_margin_bottom (GTK_WIDGET (self->view), low ? 0 : room);
  gtk_widget_set_valign (self->ending, low ? GTK_ALIGN_START : GTK_ALIGN_END);
  gtk_widget_set_valign (self->notice, low ? GTK_ALIGN_START : GTK_ALIGN_END);
}

static void
show_steering (MwPlayPage *self)
{
  bool inside = mw_session_view (self->session) == MW_VIEW_FIRST_PERSON;
  const MwGame *game = mw_session_game (self->session);
  const char *text = _ ("Arrows walk · Shift runs · click a tile to travel");
  if (mw_session_replaying (self->session))
    text = _ ("Replaying · Escape stops");
  else if (game && game->map->cells)
    text = inside                           ? _ ("Arrows walk and turn · Shift runs")
           : mw_session_aim (self->session) ? _ ("Two ways lie there · another arrow chooses")
           : mw_map_is_woven (game->map)
             ? _ ("Arrows walk · Shift runs · a click steps that way")
             : _ ("Arrows walk · Q E Z C slant · Shift runs · a click steps that way");
  else if (inside)
    text = _ ("Arrows walk and turn · with Shift they run and sidestep");
  else if (game && !game->delve && !game->assisted)
    text = _ ("Arrows walk · Shift runs · click to travel (to new ground: no score)");
  show (self->steering, "%s", text);
  const char *left = inside ? "object-rotate-left-symbolic" : "go-previous-symbolic";
  if (g_strcmp0 (gtk_button_get_icon_name (self->pad_left), left) == 0)
    return;
  gtk_button_set_icon_name (self->pad_left, left);
  gtk_button_set_icon_name (self->pad_right,
                            inside ? "object-rotate-right-symbolic" : "go-next-symbolic");
}

static void
show_best (MwPlayPage *self, const MwGame *game)
{
  const MwResult *best = mw_session_best (self->session);
  if (best)
    show (self->best, "%d", game->delve ? best->score : best->moves);
  else
    show (self->best, "–");
}

void
mw_play_page_update_panel (MwPlayPage *self)
{
  const MwGame *game = mw_session_game (self->session);
  gtk_widget_set_visible (self->busy,
                          mw_session_busy (self->session) || mw_document_busy (self->document));
  show_steering (self);
  if (!game)
    return;
  gtk_widget_set_visible (self->maze_controls, !game->delve);
  gtk_widget_set_visible (self->delve_facts, game->delve);
  gtk_widget_set_visible (self->delve_controls, game->delve);
  gtk_widget_set_visible (self->peaceful_button, game->delve);
  const MwChallenge *challenge = mw_session_challenge (self->session);
  gtk_widget_set_visible (self->own_button, challenge && self->followed
                                              && !mw_map_is_same (self->followed, game->map));
  if (game->delve)
    show_delve (self, game);
  else
    show (self->heading, "%s",
          game->assisted ? _ ("For No Score")
          : challenge    ? challenge->name
                         : _ ("Find the Goal"));
  show_next (self);
  show (self->moves_title, "%s", game->delve ? _ ("Turns") : _ ("Moves"));
  show (self->moves, "%d", game->moves);
  show_keys (self, game->floor);
  show_best (self, game);
  update_clock (self);
  show_ending (self, game);
  place_cards (self, game);
}

void
mw_play_page_show_notice (MwPlayPage *self, const char *text, GtkWidget *button)
{
  gtk_label_set_text (self->notice_text, text);
  gtk_widget_set_visible (self->notice_resume, button == self->notice_resume);
  gtk_widget_set_visible (self->notice_restart, button == self->notice_restart);
  gtk_widget_set_visible (self->notice, TRUE);
  self->noticed_at = (int) mw_session_game (self->session)->commands->len;
}
