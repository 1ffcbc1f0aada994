#include "views/commentary.h"

static const struct {
  const char *name, *caption;
} words[1 + MW_SOLVER_COUNT] = {
  { N_ ("Carving"), N_ ("The generator digs the map.") },
  { N_ ("Breadth-first search"), N_ ("Spreads evenly from the start, blind to the goal.") },
  { N_ ("Depth-first search"), N_ ("Goes on as far as it can, and then backs up.") },
  { N_ ("A*"), N_ ("Goes where steps taken + steps guessed is least.") },
  { N_ ("Wall follower"), N_ ("Keeps its left hand on the wall.") },
  { N_ ("Dead-end filling"), N_ ("Fills every dead end, and searches what is left.") },
};

const char *
mw_subject_name (int subject)
{
  return _ (words[subject - MW_CARVING].name);
}

const char *
mw_subject_caption (int subject)
{
  return _ (words[subject - MW_CARVING].caption);
}

char *
mw_comment_count (const MwMoment *frame)
{
  int count = frame->visited;
  return g_strdup_printf (
    frame->scene->map->cells
      ? g_dngettext (GETTEXT_PACKAGE, "%'d cell visited", "%'d cells visited", count)
      : g_dngettext (GETTEXT_PACKAGE, "%'d tile visited", "%'d tiles visited", count),
    count);
}

char *
mw_comment_state (const MwMoment *frame, MwSolver solver)
{
  const MwPath *way = frame->way;
  if (way && way->length >= 0)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Found a way of %'d step",
                                         "Found a way of %'d steps", way->length),
                            way->length);
  if (way)
    return g_strdup (solver == MW_SOLVER_WALL ? _ ("Gave up: came full circle")
                                              : _ ("There is no way to the goal"));
  for (int lock = 0; lock < MW_LOCK_COUNT; lock++)
    if (frame->scene->map->keys[lock] == frame->target)
      return g_strdup_printf (_ ("Looking for %s"), _ (mw_locks[lock].key_phrase));
  return g_strdup (_ ("Looking for the goal"));
}

static void
add_swatch (GString *markup, MwColour colour, const char *label)
{
  g_autofree char *entry =
    g_markup_printf_escaped ("<span allow_breaks='false'><span color='#%06x' alpha='100%%' "
                             "size='larger'>■</span> %s</span>   ",
                             colour, label);
  g_string_append (markup, entry);
}

char *
mw_comment_legend (const MwScene *scene, const int subjects[2])
{
  GString *markup = g_string_new (NULL);
  const MwColour *palette = scene->palette;
  add_swatch (markup, palette[MW_SHADE_NEWEST], _ ("Newest"));
  if (subjects[0] == MW_CARVING) {
    if (scene->map->cells)
      add_swatch (markup, palette[MW_SHADE_FILLED], _ ("Not yet carved"));
    return g_string_free (markup, FALSE);
  }
  if (subjects[0] != MW_SOLVER_WALL || subjects[1] != MW_SOLVER_WALL)
    add_swatch (markup, palette[MW_SHADE_FRONTIER], _ ("Frontier"));
  add_swatch (markup, palette[MW_SHADE_VISITED], _ ("Visited"));
  if (subjects[0] == MW_SOLVER_FILL || subjects[1] == MW_SOLVER_FILL)
    add_swatch (markup, palette[MW_SHADE_FILLED], _ ("Filled"));
  add_swatch (markup, scene->look.theme.inks[MW_INK_SOLUTION], _ ("Way found"));
  return g_string_free (markup, FALSE);
}

char *
mw_comment_race (const MwMoment frames[2], const int subjects[2], bool *close)
{
  enum { CLEAR_GAIN = 25 };
  int astar = subjects[1] == MW_SOLVER_ASTAR;
  if (subjects[astar] != MW_SOLVER_ASTAR || subjects[!astar] != MW_SOLVER_BFS || !frames[0].way
      || !frames[1].way || frames[0].way->length < 0)
    return NULL;
  int all = frames[!astar].visited, gain = 100 * (all - frames[astar].visited) / all;
  *close = gain < CLEAR_GAIN;
  return g_strdup_printf (
    *close ? _ ("A* visited only %d%% fewer. It guesses as if there were no walls, and here that "
                "rules out little.")
           : _ ("A* visited %d%% fewer. It skips each place from which even a way with no walls "
                "would be too long."),
    gain);
}
