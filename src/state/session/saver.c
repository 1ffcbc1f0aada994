#include "state/session/saver.h"

#include "generate/design.h"
#include "state/jobs.h"

typedef struct {
  MwResult best;
  bool has_best, broke_record;
} Record;

/* What the worker is to do and what came of it, which is the worker's alone until it ends. */
typedef struct {
  MwGame *game;
  MwSavedGames *saved;
  bool save, offer, look_up;
  gint64 elapsed;
  Record record;
  GError *failure; /* of the save */
  GString *problems;
} Task;

struct MwSaver {
  MwGame *game;
  MwSavedGames *saved;
  MwSaverDone done;
  void *owner;

  MwJobs *lane; /* NULL unless the task is running */
  Task task;
  char *name; /* this and the clock and view are of the last save that was asked for */
  MwGameExtras extras;
  bool save_wanted, save_failed, offered;
  Record record;
};

static bool
run (void *data, G_GNUC_UNUSED GCancellable *cancellable, G_GNUC_UNUSED int *progress,
     G_GNUC_UNUSED GError **error)
{
  Task *task = *(Task **) data;
  if (task->offer)
    task->record.broke_record = mw_best_result_offer (task->game, task->elapsed, task->problems);
  if (task->offer || task->look_up)
    task->record.has_best = mw_best_result_find (task->game, &task->record.best, task->problems);
  if (task->save)
    mw_saved_games_write (task->saved, &task->failure);
  return true;
}

static void on_finished (void *job, const GError *error, void *owner);

/* The saver owns the task, and the job is only a pointer to it: freeing the lane frees the job, and
 * collect() reads the outcome after that. */
static void
start (MwSaver *saver, bool look_up)
{
  static const MwJobClass class = { run, on_finished, g_free };
  Task *task = &saver->task;
  *task = (Task){
    .game = saver->game,
    .saved = saver->saved,
    .save = saver->save_wanted,
    .offer = saver->save_wanted && saver->game->outcome == MW_WON && !saver->offered,
    .look_up = look_up,
    .elapsed = saver->extras.elapsed,
    .record = saver->record,
    .problems = g_string_new (NULL),
  };
  if (task->save)
    mw_saved_games_stage (saver->saved, saver->game, saver->extras, saver->name);
  saver->offered |= task->offer;
  saver->save_wanted = false;
  saver->lane = mw_jobs_new (&class, saver);
  mw_jobs_submit (saver->lane, g_memdup2 (&task, sizeof (Task *)));
}

/* Waits for the task, if there is one. Of several failed saves in a row, the first is reported. */
static void
collect (MwSaver *saver, GString *problems)
{
  if (!saver->lane)
    return;
  g_clear_pointer (&saver->lane, mw_jobs_free);
  Task *task = &saver->task;
  saver->record = task->record;
  g_string_append (problems, task->problems->str);
  if (task->failure && !saver->save_failed) {
    g_string_append_printf (problems, _ ("The game could not be saved. %s"),
                            task->failure->message);
    g_string_append_c (problems, '\n');
  }
  if (task->save)
    saver->save_failed = task->failure != NULL;
  g_clear_error (&task->failure);
  g_string_free (task->problems, TRUE);
}

static void
on_finished (G_GNUC_UNUSED void *job, G_GNUC_UNUSED const GError *error, void *owner)
{
  MwSaver *saver = owner;
  g_autoptr (GString) problems = g_string_new (NULL);
  collect (saver, problems);
  if (saver->save_wanted)
    start (saver, false);
  saver->done (saver->owner, problems->len > 0 ? g_strchomp (problems->str) : NULL);
}

MwSaver *
mw_saver_new (MwGame *game, MwSavedGames *saved, const char *name, MwGameExtras extras,
              MwSaverDone done, void *owner)
{
  MwSaver *saver = g_new (MwSaver, 1);
  *saver = (MwSaver){ .game = game, .saved = saved, .done = done, .owner = owner };
  saver->name = g_strdup (name);
  saver->extras = extras;
  start (saver, true);
  return saver;
}

void
mw_saver_free (MwSaver *saver)
{
  g_autoptr (GString) ignored = g_string_new (NULL);
  collect (saver, ignored);
  mw_saved_games_free (saver->saved);
  mw_game_unref (saver->game);
  g_free (saver->name);
  g_free (saver);
}

MwGame *
mw_saver_game (const MwSaver *saver)
{
  return saver->game;
}

MwSavedGames *
mw_saver_files (const MwSaver *saver)
{
  return saver->saved;
}

void
mw_saver_save (MwSaver *saver, MwGameExtras extras)
{
  g_free (saver->name);
  saver->name = mw_saved_game_new_name ();
  saver->extras = extras;
  saver->save_wanted = true;
  if (!saver->lane)
    start (saver, false);
}

bool
mw_saver_flush (MwSaver *saver, GString *problems)
{
  collect (saver, problems);
  if (saver->save_wanted || saver->save_failed) {
    saver->save_wanted = true;
    start (saver, false);
    collect (saver, problems);
  }
  return !saver->save_failed;
}

bool
mw_saver_is_settled (const MwSaver *saver)
{
  return !saver->lane && !saver->save_failed;
}

MwSavedGame
mw_saver_list_entry (const MwSaver *saver)
{
  const MwGame *game = saver->game;
  return (MwSavedGame){ g_strdup (saver->name),
                        mw_map_design_text (game->map),
                        g_get_real_time (),
                        game->moves,
                        game->delve ? game->level : 0,
                        saver->extras };
}

const MwResult *
mw_saver_best (const MwSaver *saver)
{
  return saver->record.has_best ? &saver->record.best : NULL;
}

bool
mw_saver_broke_record (const MwSaver *saver)
{
  return saver->record.broke_record;
}
