#include "state/document/history.h"

#include "formats/picture/underlay.h"

MwOrigin *
mw_origin_new (const char *path)
{
  MwOrigin *origin = g_rc_box_new0 (MwOrigin);
  origin->path = path ? g_canonicalize_filename (path, NULL) : NULL;
  return origin;
}

MwOrigin *
mw_origin_ref (MwOrigin *origin)
{
  return origin ? g_rc_box_acquire (origin) : NULL;
}

static void
clear_origin (void *data)
{
  MwOrigin *origin = data;
  g_free (origin->path);
  g_free (origin->stamp);
  cairo_pattern_destroy (origin->underlay);
  g_clear_pointer (&origin->content, mw_design_unref);
}

void
mw_origin_unref (MwOrigin *origin)
{
  g_rc_box_release_full (origin, clear_origin);
}

void
mw_origin_record (MwOrigin *origin, const char *stamp, MwDesign *content, const MwLook *look)
{
  origin->look = *look;
  g_free (origin->stamp);
  origin->stamp = g_strdup (stamp);
  g_clear_pointer (&origin->content, mw_design_unref);
  origin->content = mw_design_ref (content);
}

MwStep
mw_step_copy (const MwStep *step)
{
  return (MwStep){ mw_design_ref (step->design), mw_origin_ref (step->origin), step->lineage,
                   step->look };
}

void
mw_step_clear (MwStep *step)
{
  g_clear_pointer (&step->design, mw_design_unref);
  g_clear_pointer (&step->origin, mw_origin_unref);
}

static bool
is_as_recorded (const MwStep *step)
{
  const MwOrigin *origin = step->origin;
  return origin->content && mw_design_equal (origin->content, step->design)
         && (!origin->is_document || mw_look_equal (&origin->look, &step->look));
}

bool
mw_step_is_unsaved (const MwStep *step)
{
  return step->origin && !(step->origin->stamp && is_as_recorded (step));
}

char *
mw_step_name (const MwStep *step)
{
  if (!step->origin)
    return NULL;
  return step->origin->path ? g_filename_display_basename (step->origin->path)
                            : g_strdup (_ ("Pasted map"));
}

char *
mw_step_stem (const MwStep *step)
{
  const MwDesign *design = step->design;
  const MwGenerator *generator = design->recipe.generator;
  /* The name of a file that is given away must not tell that it hides a picture. */
  if (!design->imported)
    return g_strdup_printf ("%s-%" G_GUINT64_FORMAT,
                            generator->hides_picture ? _ ("maze") : generator->name,
                            design->recipe.seed);
  char *name = step->origin && step->origin->path ? mw_step_name (step) : g_strdup (_ ("maze"));
  char *dot = strrchr (name, '.');
  if (dot && dot != name)
    *dot = '\0';
  return name;
}

static MwStep *
step_at (const MwHistory *history, guint index)
{
  return &g_array_index (history->steps, MwStep, index);
}

void
mw_history_init (MwHistory *history, const MwStep *first)
{
  *history =
    (MwHistory){ g_array_new (FALSE, FALSE, sizeof (MwStep)), 0, mw_design_ref (first->design) };
  g_array_set_clear_func (history->steps, (GDestroyNotify) mw_step_clear);
  MwStep copy = mw_step_copy (first);
  g_array_append_val (history->steps, copy);
}

void
mw_history_clear (MwHistory *history)
{
  g_clear_pointer (&history->steps, g_array_unref);
  g_clear_pointer (&history->given, mw_design_unref);
}

/* How many of the newest steps fit the limits. The last change can always be undone. */
static guint
count_kept (const MwHistory *history)
{
  const MwMap *counted = NULL;
  size_t bytes = 0;
  guint kept = 0;
  for (; kept < MIN (history->steps->len, MW_MOST_STEPS); kept++) {
    const MwStep *step = step_at (history, history->steps->len - 1 - kept);
    const MwMap *map = step->design->imported;
    if (map && map != counted)
      bytes +=
        (counted = map)->size
        + (step->origin && step->origin->underlay ? MW_MOST_UNDERLAY_SIDE * MW_MOST_UNDERLAY_SIDE
                                                  : 0);
    if (map && kept >= 2 && bytes > MW_MOST_HISTORY_BYTES
        && map != mw_history_current (history)->design->imported)
      break;
  }
  return kept;
}

void
mw_history_push (MwHistory *history, const MwStep *step)
{
  MwStep copy = mw_step_copy (step);
  g_array_set_size (history->steps, ++history->current);
  g_array_append_val (history->steps, copy);
  g_array_remove_range (history->steps, 0, history->steps->len - count_kept (history));
  history->current = history->steps->len - 1;
}

void
mw_history_drop (MwHistory *history)
{
  if (history->current > 0)
    g_array_set_size (history->steps, history->current--);
}

bool
mw_history_can_move (const MwHistory *history, int by)
{
  return by < 0 ? history->current > 0 : history->current + 1 < history->steps->len;
}

bool
mw_history_go_to (MwHistory *history, const MwStep *step)
{
  int current = (int) history->current, nearest = -1;
  for (int i = 0; i < (int) history->steps->len; i++)
    if (step_at (history, i)->lineage == step->lineage
        && mw_design_equal (step_at (history, i)->design, step->design)
        && (nearest < 0 || ABS (i - current) < ABS (nearest - current)))
      nearest = i;
  if (nearest >= 0)
    history->current = nearest;
  return nearest >= 0;
}

const MwStep *
mw_history_latest (const MwHistory *history, guint lineage)
{
  for (int i = (int) history->current; i >= 0; i--)
    if (step_at (history, i)->lineage == lineage)
      return step_at (history, i);
  return NULL;
}

bool
mw_same_hand_work (const MwDesign *a, const MwDesign *b)
{
  if (a->imported || b->imported)
    return mw_design_equal (a, b);
  g_autoptr (MwDesign) tuned = mw_design_with_recipe (a, &b->recipe);
  g_autoptr (MwDesign) mended = mw_design_with_mend (tuned, !b->unmended);
  return mw_design_equal (mended, b);
}

/* A map that was left as its file had it is no work, even if that file has since been replaced. */
bool
mw_history_is_work (const MwHistory *history, const MwStep *step)
{
  const MwOrigin *origin = step->origin;
  const MwDesign *design = step->design;
  if (origin && origin->path && origin->content && step != mw_history_current (history))
    return !is_as_recorded (step);
  if (origin)
    return mw_step_is_unsaved (step);
  return (design->mask || design->photo || design->regions || design->edits || design->elsewhere)
         && !(history->given && mw_same_hand_work (history->given, design));
}

/* Whether the work of the step at @index is in another step too: for one that is done, in the step
 * after it, and for one that is undone, in the step that its lineage was undone to. */
static bool
is_in_another (const MwHistory *history, guint index)
{
  const MwStep *step = step_at (history, index), *current = mw_history_current (history);
  if (step == current)
    return false;
  const MwStep *other = step + 1;
  if (step > current)
    for (other = step; other > current && other->lineage == step->lineage;)
      other--;
  return (!step->origin || other->lineage == step->lineage)
         && mw_same_hand_work (step->design, other->design);
}

GPtrArray *
mw_history_list_unsaved (const MwHistory *history)
{
  GPtrArray *list = g_ptr_array_new ();
  for (guint i = history->steps->len; i-- > 0;) {
    MwStep *step = step_at (history, i);
    bool last = i + 1 == history->steps->len || step[1].lineage != step->lineage;
    if ((last || i == history->current) && mw_history_is_work (history, step)
        && !is_in_another (history, i))
      g_ptr_array_add (list, step);
  }
  return list;
}

const MwStep *
mw_history_unsaved (const MwHistory *history, guint below)
{
  g_autoptr (GPtrArray) list = mw_history_list_unsaved (history);
  for (guint i = 0; i < list->len; i++) {
    const MwStep *step = list->pdata[i];
    if (step <= mw_history_current (history) && step->lineage < below)
      return step;
  }
  return NULL;
}

static void
give_origin (MwStep *step, MwOrigin *origin)
{
  G_GNUC_UNUSED g_autoptr (MwOrigin) old = step->origin;
  step->origin = mw_origin_ref (origin);
}

void
mw_history_set_origin (MwHistory *history, guint lineage, MwOrigin *origin)
{
  const MwStep *first = mw_history_latest (history, lineage);
  for (guint i = 0; first && i < history->steps->len; i++)
    if (step_at (history, i) >= first && step_at (history, i)->lineage == lineage)
      give_origin (step_at (history, i), origin);
}

void
mw_history_replace_origin (MwHistory *history, const MwOrigin *from, MwOrigin *to)
{
  for (guint i = 0; i < history->steps->len; i++)
    if (step_at (history, i)->origin == from)
      give_origin (step_at (history, i), to);
}

void
mw_history_forget_others (MwHistory *history, const MwOrigin *origin)
{
  for (guint i = 0; i < history->steps->len; i++) {
    MwOrigin *other = step_at (history, i)->origin;
    if (other && other != origin && g_strcmp0 (other->path, origin->path) == 0)
      g_clear_pointer (&other->stamp, g_free);
  }
}
