/* The menu of the Journey, and what comes after a game. */
#include "app/play/page-private.h"
#include "app/widgets/widgets.h"
#include "generate/generate.h"

enum { LEVELS_IN_A_ROW = 6 };

void
mw_play_page_play_level (MwPlayPage *self, int number)
{
  g_autoptr (MwChallenge) challenge =
    number ? mw_challenge_of_level (number) : mw_challenge_of_day (NULL);
  const MwGame *game = mw_session_game (self->session);
  gtk_menu_button_popdown (self->journey_button);
  if (game && game->outcome == MW_PLAYING && mw_session_challenge (self->session)
      && mw_design_equal (game->map->design, challenge->design))
    return;
  /* The largest takes a few milliseconds. */
  g_autoptr (GError) error = NULL;
  g_autoptr (MwMap) map = mw_design_make (challenge->design, NULL, &error);
  if (map)
    mw_play_page_take_up (self, map);
  else
    mw_toast (self, error->message);
}

static bool
has_floor_below (const MwDesign *design, int floor)
{
  return design && MAX (floor, 1) < mw_design_floors (design);
}

void
mw_next_map (MwDocument *document, int floor)
{
  const MwDesign *design = mw_document_design (document);
  bool descends = has_floor_below (design, floor);
  if (mw_design_floors (design) > 1) {
    g_autoptr (MwDesign) next = mw_design_with_floor (design, descends ? floor + 1 : 1);
    mw_document_edit (document, next);
  }
  if (!descends)
    mw_document_next_maze (document);
}

const char *
mw_next_map_label (const MwMap *map, int floor)
{
  return has_floor_below (map->design, floor) ? _ ("Next Level")
         : mw_map_is_level (map)              ? _ ("Next Dungeon")
                                              : _ ("Next Maze");
}

/* No level follows the last one, or a day's maze. */
static bool
has_next_level (const MwChallenge *challenge)
{
  return challenge->number > 0 && challenge->number < MW_JOURNEY_LEVELS;
}

void
mw_play_page_go_on (MwPlayPage *self)
{
  const MwChallenge *challenge = mw_session_challenge (self->session);
  const MwGame *game = mw_session_game (self->session);
  if (!challenge)
    mw_next_map (self->document, game ? game->level : 1);
  else if (has_next_level (challenge))
    mw_play_page_play_level (self, challenge->number + 1);
  else
    gtk_menu_button_popup (self->journey_button);
}

const char *
mw_play_page_next_label (MwPlayPage *self)
{
  const MwChallenge *challenge = mw_session_challenge (self->session);
  const MwGame *game = mw_session_game (self->session);
  if (!challenge)
    return mw_next_map_label (game->map, game->level);
  return has_next_level (challenge) ? _ ("Next Level") : _ ("Choose a Level");
}

static GtkWidget *
new_label (const char *text, const char *style)
{
  GtkWidget *label = gtk_label_new (text);
  gtk_widget_add_css_class (label, style);
  return label;
}

/* It shows the level's number and the picture at its goal, over its stars. */
static GtkWidget *
new_level_button (int number, int stars)
{
  static const char *const rows[MW_MOST_STARS + 1] = { "☆☆☆", "★☆☆", "★★☆", "★★★" };
  g_autoptr (MwChallenge) challenge =
    number ? mw_challenge_of_level (number) : mw_challenge_of_day (NULL);
  const char *picture = g_quark_to_string (challenge->look.pictures[1]);
  g_autofree char *title = number ? g_strdup_printf ("%d %s", number, picture)
                                  : g_strjoin (" ", challenge->name, picture, NULL);
  g_autofree char *name = g_strdup_printf (ngettext ("%s: %s, %d star", "%s: %s, %d stars", stars),
                                           challenge->caption, challenge->name, stars);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  gtk_box_append (box, new_label (title, "numeric"));
  gtk_box_append (box, new_label (rows[stars], stars ? "won" : "dim-label"));
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "tooltip-text", name, NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", number);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "play.level");
  mw_widget_name (button, name);
  return button;
}

/* The first unsolved level stands out and has the focus, so that Return goes on from there. */
void
mw_play_page_list_levels (GtkMenuButton *menu, void *page)
{
  MwPlayPage *self = page;
  int stars[MW_JOURNEY_LEVELS + 1], solved = 0, total = 0;
  g_autoptr (GString) problems = g_string_new (NULL);
  int next = mw_journey_progress (stars, problems);
  if (problems->len > 0)
    g_signal_emit_by_name (self->session, "problem", g_strchomp (problems->str));

  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 5, "column-spacing", 5,
                                "column-homogeneous", TRUE, NULL);
  GtkWidget *popover =
    g_object_new (GTK_TYPE_POPOVER, "child", grid, "halign", GTK_ALIGN_START, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (grid), "journey");
  for (int number = 0; number <= MW_JOURNEY_LEVELS; number++) {
    GtkWidget *button = new_level_button (number, stars[number]);
    if (number)
      gtk_grid_attach (grid, button, (number - 1) % LEVELS_IN_A_ROW,
                       1 + (number - 1) / LEVELS_IN_A_ROW, 1, 1);
    else
      gtk_grid_attach (grid, button, LEVELS_IN_A_ROW / 2, 0, LEVELS_IN_A_ROW / 2, 1);
    solved += number && stars[number];
    total += number ? stars[number] : 0;
    if (number == next) {
      gtk_widget_add_css_class (button, "suggested-action");
      g_signal_connect_object (popover, "show", G_CALLBACK (gtk_widget_grab_focus), button,
                               G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    }
  }
  g_autofree char *progress =
    g_strdup_printf (_ ("%d of %d levels solved\n%d of %d stars"), solved, MW_JOURNEY_LEVELS, total,
                     MW_JOURNEY_LEVELS * MW_MOST_STARS);
  gtk_grid_attach (grid, new_label (progress, "heading"), 0, 0, LEVELS_IN_A_ROW / 2, 1);
  g_signal_connect_object (popover, "closed", G_CALLBACK (gtk_widget_grab_focus), self->view,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gtk_menu_button_set_popover (menu, popover);
}
