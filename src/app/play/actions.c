/* What the Play page's keys and buttons do. */
#include "app/play/page-private.h"

/* When an action is enabled: each bit that it has must hold. */
enum { MAZE = 1 << 0, DELVE = 1 << 1, PLAYING = 1 << 2, OVER = 1 << 3, GAME = 1 << 4 };

static const struct {
  const char *name;
  guint needs;
  MwRequest request;
  MwCommand command;
} requests[] = {
  { "hint", MAZE | PLAYING, MW_REQUEST_COMMAND, MW_DO_HINT },
  { "undo", MAZE | PLAYING, MW_REQUEST_COMMAND, MW_DO_UNDO },
  { "follow-wall", MAZE | PLAYING, MW_REQUEST_FOLLOW_WALL, 0 },
  { "solve", MAZE | PLAYING, MW_REQUEST_SOLVE, 0 },
  { "explore", DELVE | PLAYING, MW_REQUEST_EXPLORE, 0 },
  { "search", DELVE | PLAYING, MW_REQUEST_COMMAND, MW_DO_SEARCH },
  { "descend", DELVE | PLAYING, MW_REQUEST_DESCEND, 0 },
  { "climb", DELVE | PLAYING, MW_REQUEST_COMMAND, MW_DO_STAIRS },
  { "drink", DELVE | PLAYING, MW_REQUEST_COMMAND, MW_DO_DRINK },
  { "fire", DELVE | PLAYING, MW_REQUEST_COMMAND, MW_DO_FIRE },
  { "blink", DELVE | PLAYING, MW_REQUEST_COMMAND, MW_DO_BLINK },
  { "reveal", DELVE | PLAYING, MW_REQUEST_COMMAND, MW_DO_REVEAL },
};

static bool
is_inside (MwPlayPage *self)
{
  return mw_session_view (self->session) == MW_VIEW_FIRST_PERSON;
}

static MwCommand
command_for (MwPlayPage *self, MwDirection way, MwSteer how)
{
  if (!is_inside (self))
    return MW_DO_NORTH + way;
  const MwGame *game = mw_session_game (self->session);
  bool sidesteps = how == MW_STEER_RUN && !(game && game->map->cells);
  if (!sidesteps && (way == MW_EAST || way == MW_WEST))
    return way == MW_EAST ? MW_DO_TURN_RIGHT : MW_DO_TURN_LEFT;
  return MW_DO_FORWARD + way;
}

/* A held key only walks: it does not turn, fight, or go on past something that was reported. */
static bool
may_keep_going (MwPlayPage *self, MwCommand command)
{
  const MwGame *game = mw_session_game (self->session);
  if (!game || command > MW_DO_SIDESTEP_LEFT || game->message_count != self->held_at
      || mw_session_replaying (self->session))
    return false;
  MwPos next = mw_game_step_target (game, command);
  return mw_tile_is_open (game->floor->tiles[next])
         && !(game->delve && mw_game_monster (game, next));
}

bool
mw_play_page_steer (MwPlayPage *self, int way, MwSteer how)
{
  const MwGame *game = mw_session_game (self->session);
  if (game && game->map->cells && !is_inside (self))
    return (how == MW_STEER_HELD && !mw_motion_wants_more (mw_play_view_motion (self->view)))
           || mw_session_steer (self->session, way, how);
  if (way > MW_WEST)
    return false;
  MwCommand command = command_for (self, way, how);
  if (how != MW_STEER_HELD)
    self->held_at = game ? game->message_count : 0;
  else if (!mw_motion_wants_more (mw_play_view_motion (self->view)))
    return true;
  else if (!may_keep_going (self, command))
    return false;

  if (how == MW_STEER_RUN && command <= MW_DO_FORWARD)
    mw_session_request (self->session, is_inside (self) ? MW_REQUEST_RUN_AHEAD : MW_REQUEST_RUN,
                        way);
  else
    mw_session_request (self->session, MW_REQUEST_COMMAND, command);
  return true;
}

static void
step (MwPlayPage *self, GVariant *way)
{
  mw_play_page_steer (self, g_variant_get_int32 (way) & 3, MW_STEER_STEP);
}

static void
request (MwPlayPage *self, G_GNUC_UNUSED GVariant *parameter, GAction *action)
{
  for (size_t i = 0; i < G_N_ELEMENTS (requests); i++)
    if (g_str_equal (requests[i].name, g_action_get_name (action)))
      mw_session_request (self->session, requests[i].request, requests[i].command);
}

static void
set_view (MwPlayPage *self, GVariant *name)
{
  int view = mw_view_kind_find (g_variant_get_string (name, NULL));
  if (view >= 0)
    mw_session_set_view (self->session, view);
}

static void
next_view (MwPlayPage *self)
{
  MwViewKind view = mw_session_view (self->session);
  for (int i = 1; i < MW_VIEW_COUNT && mw_session_view (self->session) == view; i++)
    mw_session_set_view (self->session, (view + i) % MW_VIEW_COUNT);
}

void
mw_play_page_begin (MwPlayPage *self, MwMap *map)
{
  self->resuming = false;
  if (mw_session_begin (self->session, map, self->peaceful))
    mw_play_page_show_notice (self, _ ("Your last game was put aside."), self->notice_resume);
}

static void
restart (MwPlayPage *self)
{
  mw_play_page_begin (self, mw_session_game (self->session)->map);
}

static void
toggle_peaceful (MwPlayPage *self)
{
  self->peaceful = !self->peaceful;
  restart (self);
}

/* Return has a job in a delve, where one press too many must not pass over the ending. */
static void
proceed (MwPlayPage *self)
{
  const MwGame *game = mw_session_game (self->session);
  if (game->delve)
    g_action_group_activate_action (G_ACTION_GROUP (self->actions), "descend", NULL);
  else if (game->outcome == MW_WON || mw_session_replaying (self->session))
    mw_play_page_go_on (self);
}

static void
play_level (MwPlayPage *self, GVariant *number)
{
  mw_play_page_play_level (self, CLAMP (g_variant_get_int32 (number), 0, MW_JOURNEY_LEVELS));
}

static void
list_levels (MwPlayPage *self)
{
  gtk_menu_button_popup (self->journey_button);
}

static void
play_own_map (MwPlayPage *self)
{
  if (self->followed && !mw_map_is_same (self->followed, mw_session_game (self->session)->map))
    mw_play_page_take_up (self, self->followed);
}

static void
replay (MwPlayPage *self)
{
  mw_session_replay (self->session);
}

static void
resume_game (MwPlayPage *self, GVariant *name)
{
  mw_session_resume (self->session, g_variant_get_bytestring (name), true);
}

static void
resume_newest (MwPlayPage *self)
{
  g_autoptr (GPtrArray) games = mw_session_put_aside (self->session);
  if (games->len > 0)
    mw_session_resume (self->session, ((MwSavedGame *) games->pdata[0])->name, true);
  else
    g_signal_emit_by_name (self->session, "note", _ ("No game has been put aside."));
}

static void
list_games (MwPlayPage *self)
{
  gtk_menu_button_popup (self->aside_button);
}

static const struct {
  const char *name, *parameter, *state;
  guint needs;
  GCallback run;
} others[] = {
  { "step", "i", NULL, PLAYING, G_CALLBACK (step) },
  { "view", "s", "'fog'", 0, G_CALLBACK (set_view) },
  { "next-view", NULL, NULL, 0, G_CALLBACK (next_view) },
  { "restart", NULL, NULL, GAME, G_CALLBACK (restart) },
  { "peaceful", NULL, "false", DELVE, G_CALLBACK (toggle_peaceful) },
  { "next", NULL, NULL, 0, G_CALLBACK (mw_play_page_go_on) },
  { "proceed", NULL, NULL, GAME, G_CALLBACK (proceed) },
  { "level", "i", NULL, 0, G_CALLBACK (play_level) },
  { "journey", NULL, NULL, 0, G_CALLBACK (list_levels) },
  { "own-map", NULL, NULL, GAME, G_CALLBACK (play_own_map) },
  { "replay", NULL, NULL, OVER, G_CALLBACK (replay) },
  { "resume", NULL, NULL, 0, G_CALLBACK (resume_newest) },
  { "resume-game", "ay", NULL, 0, G_CALLBACK (resume_game) },
  { "list-games", NULL, NULL, 0, G_CALLBACK (list_games) },
};

static void
add_action (MwPlayPage *self, const char *name, const char *parameter, const char *state,
            GCallback run)
{
  const GVariantType *type = (const GVariantType *) parameter;
  g_autoptr (GSimpleAction) action =
    state ? g_simple_action_new_stateful (name, type, g_variant_new_parsed (state))
          : g_simple_action_new (name, type);
  g_signal_connect_object (action, "activate", run, self, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (action));
}

void
mw_play_page_add_actions (MwPlayPage *self)
{
  self->actions = g_simple_action_group_new ();
  for (size_t i = 0; i < G_N_ELEMENTS (requests); i++)
    add_action (self, requests[i].name, NULL, NULL, G_CALLBACK (request));
  for (size_t i = 0; i < G_N_ELEMENTS (others); i++)
    add_action (self, others[i].name, others[i].parameter, others[i].state, others[i].run);
  mw_play_page_update_actions (self);
}

static GSimpleAction *
find (MwPlayPage *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name));
}

static bool
is_available (const MwGame *game, MwCommand command)
{
  if (command == MW_DO_STAIRS)
    return game->level > 1 && game->floor->objects[game->pos] == MW_OBJECT_STAIRS_UP;
  return command < MW_DO_DRINK || game->pack[MW_OBJECT_POTION + (command - MW_DO_DRINK)] > 0;
}

void
mw_play_page_update_actions (MwPlayPage *self)
{
  const MwGame *game = mw_session_game (self->session);
  guint holds = 0;
  if (game) {
    bool over = game->outcome != MW_PLAYING || mw_session_replaying (self->session);
    holds = GAME | (game->delve ? DELVE : MAZE) | (over ? OVER : PLAYING);
  }
  for (size_t i = 0; i < G_N_ELEMENTS (requests); i++)
    g_simple_action_set_enabled (find (self, requests[i].name),
                                 game && !(requests[i].needs & ~holds)
                                   && is_available (game, requests[i].command));
  for (size_t i = 0; i < G_N_ELEMENTS (others); i++)
    g_simple_action_set_enabled (find (self, others[i].name), !(others[i].needs & ~holds));
  g_simple_action_set_state (find (self, "view"),
                             g_variant_new_string (mw_view_names[mw_session_view (self->session)]));
  g_simple_action_set_state (find (self, "peaceful"), g_variant_new_boolean (self->peaceful));
}
