/* Which settings the search may try, what each costs, and how it picks those to scan and scatter.
 */
#include "generate/photo.h"
#include "tune/curve.h"
#include "tune/search/parts.h"

/* A change must bring the targets about this much nearer to be worth making. */
#define PRICE 0.005

static const MwParam *
param_at (const MwSearch *search, int index)
{
  return mw_generator_param (search->task->start->recipe.generator, index);
}

/* Where a maze lies, where it is entered and what locks it has are the user's design, and no means
 * to a number. */
bool
mw_search_moves (const MwParam *param)
{
  return !param->within && !mw_param_needs_photo (param) && !g_str_equal (param->name, "shape")
         && !g_str_equal (param->name, "keys") && !g_str_has_prefix (param->name, "entrance")
         && !g_str_has_prefix (param->name, "exit");
}

guint64
mw_search_held (const MwGenerator *generator)
{
  static const char *const tastes[] = { "grain", "symmetry", "visit-rooms", NULL };
  guint64 held = MW_SIZE_BITS;
  const MwParam *param;
  for (int i = 0; (param = mw_generator_param (generator, i)); i++)
    held |= g_strv_contains (tastes, param->name) ? MW_PARAM_BIT (i) : 0;
  return held;
}

static bool
is_locked (const MwSearch *search, int index)
{
  return search->task->locked & MW_PARAM_BIT (index) || !mw_search_moves (param_at (search, index));
}

/* The twin that follows the parameter at @index, or -1. */
static int
follower (const MwSearch *search, int index)
{
  const MwRecipe *start = &search->task->start->recipe;
  const char *name = param_at (search, index)->twin;
  int twin = name && search->linked ? mw_generator_find_param (start->generator, name) : -1;
  bool follows = twin >= 0 && start->values[twin] == start->values[index]
                 && !is_locked (search, index) && !is_locked (search, twin);
  return follows ? twin : -1;
}

/* Whether the height follows the width, so that the map keeps its proportions. */
static bool
keeps_proportions (const MwSearch *search)
{
  return search->linked && !(search->task->locked & MW_SIZE_BITS)
         && !g_str_equal (param_at (search, 1)->name, "hub");
}

bool
mw_space_is_free (const MwSearch *search, const MwRecipe *recipe, int index)
{
  if (index == 1 && keeps_proportions (search))
    return false;
  for (int leader = 0; leader < index; leader++)
    if (follower (search, leader) == index)
      return false;
  return !is_locked (search, index) && mw_recipe_uses (recipe, index);
}

/* The highest value to try: the slider's end or, for a value that has reached it, up to twice that
 * value, as a user could type. A size at most doubles in one move, since large maps take long. */
int
mw_space_end (const MwSearch *search, const MwRecipe *recipe, int index)
{
  int value = recipe->values[index], end = mw_slider_end (recipe, index);
  if (MW_PARAM_BIT (index) & MW_SIZE_BITS)
    end = MIN (end, value);
  return value < end ? end : MIN (MIN (2 * value, value + end), param_at (search, index)->max);
}

void
mw_space_move (const MwSearch *search, MwRecipe *recipe, int index, int value)
{
  const MwParam *param = param_at (search, index);
  if (param->odd && value != search->task->start->recipe.values[index])
    value |= 1;
  int end = mw_space_end (search, recipe, index), twin = follower (search, index);
  value = CLAMP (value, param->min, end);
  mw_recipe_push (recipe, index, value);
  if (twin >= 0)
    mw_recipe_push (recipe, twin, value);
  if (index == 0 && keeps_proportions (search)) {
    const int *size = search->task->start->recipe.values;
    const MwParam *other = param_at (search, 1);
    int height = (value * size[1] / size[0]) | (other->odd && value != size[0]);
    mw_recipe_push (recipe, 1, CLAMP (height, other->min, other->max));
  }
}

bool
mw_space_admit (const MwSearch *search, MwRecipe *recipe)
{
  const MwRecipe *start = &search->task->start->recipe;
  for (int i = 0; i < search->param_count; i++) {
    bool used = mw_recipe_uses (recipe, i);
    if (!used)
      recipe->values[i] = start->values[i];
    /* Taking away the effect of a value that the user chose is as bad as changing it. */
    bool silenced =
      !used && mw_recipe_uses (start, i) && start->values[i] != param_at (search, i)->initial;
    if (is_locked (search, i) && (silenced || recipe->values[i] != start->values[i]))
      return false;
  }
  bool drops_regions = search->task->start->regions && mw_recipe_takes_regions (start)
                       && !mw_recipe_takes_regions (recipe);
  return !drops_regions && mw_recipe_check (recipe, NULL);
}

/* What moving one parameter from the start costs, in PRICEs, by how much of the map's look it
 * takes. `detour` and `trails` move a few walls and are nearly free. Any other costs `any`, and up
 * to `far` more by the share of its slider that it moved. A slider's end, where a map tends to lose
 * its character, costs `at_end` on top, unless that end is its default. The first room of a map
 * that had none costs twice that. */
static double
price_of_move (const MwSearch *search, int index, int value)
{
  const double gentle = 0.2, any = 2, far = 4, at_end = 4, end_share = 0.05;
  const MwRecipe *start = &search->task->start->recipe;
  const MwParam *param = param_at (search, index);
  if (param->kind != MW_PARAM_INT)
    return any + far / 2;
  int from = start->values[index], end = mw_slider_end (start, index);
  double length = end - param->min, share = ABS (value - from) / length;
  if (g_str_equal (param->name, "detour") || g_str_equal (param->name, "trails"))
    return gentle * (1 + share);
  if (from == 0 && g_str_equal (param->name, "rooms"))
    return any + far * share + 2 * at_end;
  int room = value < from ? value - param->min : end - value;
  return any + far * share + (room < end_share * length && value != param->initial ? at_end : 0);
}

/* A parameter that is folded away in the sidebar costs a half more. */
double
mw_space_change (const MwSearch *search, const MwRecipe *recipe)
{
  double change = 0;
  for (int i = 0; i < search->param_count; i++) {
    const MwParam *param = param_at (search, i);
    int value = recipe->values[i];
    /* Twins that moved together are one slider. */
    bool follows = param->twin && mw_recipe_get (recipe, param->twin) == value;
    if (value != search->task->start->recipe.values[i] && !follows)
      change += price_of_move (search, i, value) + 0.5 * param->folded;
  }
  return PRICE * change;
}

static void
add_moved (MwSearch *search, const MwTrial *base, int index, int value, GPtrArray *trials)
{
  MwRecipe recipe = base->recipe;
  mw_space_move (search, &recipe, index, value);
  if (recipe.values[index] != base->recipe.values[index])
    mw_trials_add (search, recipe, trials);
}

/* A parameter with few values is tried at all of them. Any other is tried at both ends, at the
 * start's value, and on each side of the base at a near and a far point, drawn anew each time. */
void
mw_space_scan (MwSearch *search, const MwTrial *base, int index, GPtrArray *trials)
{
  enum { FEW_VALUES = 9 };
  int value = base->recipe.values[index];
  int ends[] = { param_at (search, index)->min, mw_space_end (search, &base->recipe, index) };
  if (ends[1] - ends[0] < FEW_VALUES) {
    for (int each = ends[0]; each <= ends[1]; each++)
      add_moved (search, base, index, each, trials);
    return;
  }
  add_moved (search, base, index, search->task->start->recipe.values[index], trials);
  for (int side = 0; side < 2; side++) {
    int near = mw_random_between (&search->random, 3, 22);
    int far = mw_random_between (&search->random, 30, 75);
    int percents[] = { near, far, 100 }, room = ends[side] - value;
    for (size_t i = 0; i < G_N_ELEMENTS (percents); i++) {
      int step = (ABS (room) * percents[i] + 99) / 100;
      add_moved (search, base, index, value + (room < 0 ? -step : step), trials);
    }
  }
}

/* Makes three kinds of random setting in turn: @base with about 30% of its free parameters set
 * anywhere, the same with those moved only a little, and the start with about half set anywhere. */
void
mw_space_scatter (MwSearch *search, const MwTrial *base, int count, GPtrArray *trials)
{
  enum { ANYWHERE, NEARBY, AFRESH, KINDS };
  for (int n = 0; n < count; n++) {
    int kind = base ? n % KINDS : AFRESH;
    MwRecipe recipe = kind == AFRESH ? search->task->start->recipe : base->recipe;
    for (int i = 0; i < search->param_count; i++) {
      if (!mw_space_is_free (search, &recipe, i)
          || !mw_random_percent (&search->random, kind == AFRESH ? 50 : 30))
        continue;
      int low = param_at (search, i)->min, high = mw_space_end (search, &recipe, i);
      if (kind == NEARBY) {
        int reach = 1 + (high - low) / 8;
        low = recipe.values[i] - reach;
        high = recipe.values[i] + reach;
      }
      mw_space_move (search, &recipe, i, mw_random_between (&search->random, low, high));
    }
    mw_trials_add (search, recipe, trials);
  }
}
