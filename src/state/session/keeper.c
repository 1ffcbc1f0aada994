#include "state/session/keeper.h"

#include "state/jobs.h"

typedef struct {
  MwResult best;
  bool has_best, broke_record;
} Standing;

/* What the worker is to do and what came of it, which is the worker's alone until it ends. */
typedef struct {
  MwGame *game;
  MwSavedGames *saved;
  bool save, offer, look_up;
  gint64 elapsed;
  Standing standing;
  GError *failure; /* of the save */
  GString *problems;
} Task;

struct MwKeeper {
  MwGame *game;
  MwSavedGames *saved;
  MwKeeperDone done;
  void *owner;

  MwJobs *lane; /* NULL unless the task is running */
  Task task;
  char *name; /* this and the sitting are of the last save that was asked for */
  MwSitting sitting;
  bool save_wanted, save_failed, offered;
  Standing standing;
};

static bool
run (void *data, G_GNUC_UNUSED GCancellable *cancellable, G_GNUC_UNUSED int *progress,
     G_GNUC_UNUSED GError **error)
{
  Task *task = *(Task **) data;
  if (task->offer)
    task->standing.broke_record = mw_best_result_offer (task->game, task->elapsed, task->problems);
  if (task->offer || task->look_up)
    task->standing.has_best =
      mw_best_result_find (task->game, &task->standing.best, task->problems);
  if (task->save)
    mw_saved_games_write (task->saved, &task->failure);
  return true;
}

static void on_finished (void *job, const GError *error, void *owner);

/* The job only points to the task, whose outcome is wanted even after the lane is freed. */
static void
start (MwKeeper *keeper, bool look_up)
{
  static const MwJobClass class = { run, on_finished, g_free };
  Task *task = &keeper->task;
  *task = (Task){
    .game = keeper->game,
    .saved = keeper->saved,
    .save = keeper->save_wanted,
    .offer = keeper->save_wanted && keeper->game->outcome == MW_WON && !keeper->offered,
    .look_up = look_up,
    .elapsed = keeper->sitting.elapsed,
    .standing = keeper->standing,
    .problems = g_string_new (NULL),
  };
  if (task->save)
    mw_saved_games_stage (keeper->saved, keeper->game, keeper->sitting, keeper->name);
  keeper->offered |= task->offer;
  keeper->save_wanted = false;
  keeper->lane = mw_jobs_new (&class, keeper);
  mw_jobs_submit (keeper->lane, g_memdup2 (&task, sizeof (Task *)));
}

/* Waits for the task, if there is one. Of several failed saves in a row, the first is reported. */
static void
collect (MwKeeper *keeper, GString *problems)
{
  if (!keeper->lane)
    return;
  g_clear_pointer (&keeper->lane, mw_jobs_free);
  Task *task = &keeper->task;
  keeper->standing = task->standing;
  g_string_append (problems, task->problems->str);
  if (task->failure && !keeper->save_failed) {
    g_string_append_printf (problems, _ ("The game could not be saved. %s"),
                            task->failure->message);
    g_string_append_c (problems, '\n');
  }
  if (task->save)
    keeper->save_failed = task->failure != NULL;
  g_clear_error (&task->failure);
  g_string_free (task->problems, TRUE);
}

static void
on_finished (G_GNUC_UNUSED void *job, G_GNUC_UNUSED const GError *error, void *owner)
{
  MwKeeper *keeper = owner;
  g_autoptr (GString) problems = g_string_new (NULL);
  collect (keeper, problems);
  if (keeper->save_wanted)
    start (keeper, false);
  keeper->done (keeper->owner, problems->len > 0 ? g_strchomp (problems->str) : NULL);
}

MwKeeper *
mw_keeper_new (MwGame *game, MwSavedGames *saved, const char *name, MwSitting sitting,
               MwKeeperDone done, void *owner)
{
  MwKeeper *keeper = g_new (MwKeeper, 1);
  *keeper = (MwKeeper){ .game = game, .saved = saved, .done = done, .owner = owner };
  keeper->name = g_strdup (name);
  keeper->sitting = sitting;
  keeper->offered = game->outcome != MW_PLAYING;
  start (keeper, true);
  return keeper;
}

void
mw_keeper_free (MwKeeper *keeper)
{
  g_autoptr (GString) unheard = g_string_new (NULL);
  collect (keeper, unheard);
  mw_saved_games_free (keeper->saved);
  mw_game_unref (keeper->game);
  g_free (keeper->name);
  g_free (keeper);
}

MwGame *
mw_keeper_game (const MwKeeper *keeper)
{
  return keeper->game;
}

MwSavedGames *
mw_keeper_files (const MwKeeper *keeper)
{
  return keeper->saved;
}

void
mw_keeper_save (MwKeeper *keeper, MwSitting sitting)
{
  g_free (keeper->name);
  keeper->name = mw_saved_game_new_name ();
  keeper->sitting = sitting;
  keeper->save_wanted = true;
  if (!keeper->lane)
    start (keeper, false);
}

bool
mw_keeper_flush (MwKeeper *keeper, GString *problems)
{
  collect (keeper, problems);
  if (keeper->save_wanted || keeper->save_failed) {
    keeper->save_wanted = true;
    start (keeper, false);
    collect (keeper, problems);
  }
  return !keeper->save_failed;
}

bool
mw_keeper_is_settled (const MwKeeper *keeper)
{
  return !keeper->lane && !keeper->save_failed;
}

MwSavedGame
mw_keeper_line (const MwKeeper *keeper)
{
  const MwGame *game = keeper->game;
  return (MwSavedGame){ keeper->name,
                        game->map->recipe,
                        g_get_real_time (),
                        game->moves,
                        game->delve ? game->level : 0,
                        keeper->sitting };
}

const MwResult *
mw_keeper_best (const MwKeeper *keeper)
{
  return keeper->standing.has_best ? &keeper->standing.best : NULL;
}

bool
mw_keeper_broke_record (const MwKeeper *keeper)
{
  return keeper->standing.broke_record;
}
