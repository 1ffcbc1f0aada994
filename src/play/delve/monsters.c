/* How monsters sleep, wake, chase and strike. */
#include "play/fov.h"
#include "play/game-private.h"

enum { WAKING_RADIUS = 7, CHASE_STEPS = 16, ACTION = 100, HIT_PERCENT = 75 };

int
mw_roll (MwGame *game, int most)
{
  return mw_random_between (&mw_game_private (game)->random, (most + 1) / 2, most);
}

static void
wake (MwGame *game, MwMonster *monster)
{
  if (monster->awake)
    return;
  monster->awake = true;
  monster->energy = 0;
  g_ptr_array_add (mw_current_level (game)->awake, monster);
}

void
mw_monsters_wound (MwGame *game, MwMonster *monster, int damage)
{
  const MwMonsterKind *kind = monster->kind;
  monster->health -= damage;
  if (monster->health > 0) {
    mw_game_say (game, MW_TONE_PLAIN, _ ("You hit the %s for %d."), _ (kind->name), damage);
    wake (game, monster);
    return;
  }
  mw_game_say (game, MW_TONE_GOOD, _ ("You kill the %s."), _ (kind->name));
  g_ptr_array_remove (game->monsters, monster);
  g_ptr_array_remove (mw_current_level (game)->awake, monster);
  g_hash_table_remove (mw_current_level (game)->monsters, mw_pos_key (monster->pos));
  game->kills++;
  mw_delve_gain (game, kind->experience);
}

static const MwWaySearch *
spread (MwGame *game, int steps)
{
  MwWaySearch *search = &mw_game_private (game)->search;
  mw_way_search_run (search, game, (MwQuery){ .passes = mw_sight_is_clear, .most_steps = steps });
  return search;
}

void
mw_monsters_wake_near (MwGame *game, int steps)
{
  const MwWaySearch *search = spread (game, steps);
  for (int i = 0; i < search->count; i++) {
    MwMonster *monster = mw_level_monster (mw_current_level (game), search->reached[i]);
    if (monster)
      wake (game, monster);
  }
}

/* An attack from anywhere but ahead says from where: by the compass for the views from above, and
 * by the facing for first person. */
static char *
describe_source (const MwGame *game, MwPos from)
{
  static const char *const compass[] = { N_ ("north"), N_ ("east"), N_ ("south"), N_ ("west") };
  static const char *const sides[] = { NULL, N_ ("on your right"), N_ ("behind you"),
                                       N_ ("on your left") };
  int way = mw_place_side_to (game->map, game->pos, from), side = (way - (int) game->facing) & 3;
  return side ? g_strdup_printf (_ (" from the %s, %s"), _ (compass[way]), _ (sides[side]))
              : g_strdup ("");
}

static void
strike (MwGame *game, const MwMonster *monster)
{
  const MwMonsterKind *kind = monster->kind;
  g_autofree char *source = describe_source (game, monster->pos);
  MwRandom *random = &mw_game_private (game)->random;
  if (!mw_random_percent (random, HIT_PERCENT)) {
    mw_game_say (game, MW_TONE_PLAIN, _ ("The %s misses%s."), _ (kind->name), source);
    return;
  }
  int damage = mw_roll (game, kind->damage);
  damage -= mw_random_between (random, 0, game->armour);
  damage = MAX (damage, 1);
  mw_game_say (game, MW_TONE_BAD, _ ("The %s hits you for %d%s."), _ (kind->name), damage, source);
  mw_delve_hurt (game, damage, kind);
}

static bool
try_step (MwGame *game, MwMonster *monster, MwPos to)
{
  MwLevel *level = mw_current_level (game);
  if (to == game->pos) {
    strike (game, monster);
    return true;
  }
  MwMonster *other = mw_level_monster (level, to);
  if (other) {
    wake (game, other); /* or it could hold up the chase for ever */
    return false;
  }
  g_hash_table_steal (level->monsters, mw_pos_key (monster->pos));
  g_hash_table_insert (level->monsters, mw_pos_key (to), monster);
  monster->pos = to;
  return true;
}

static void
act (MwGame *game, MwMonster *monster, const MwWaySearch *scent)
{
  MwRandom *random = &mw_game_private (game)->random;
  bool flutters = mw_random_percent (random, monster->kind->flutter);
  int first = mw_random_below (random, 4);
  for (int i = 0; i < 4; i++) {
    MwPos to = monster->pos + game->map->step[(first + i) % 4];
    bool will_do =
      flutters ? scent->stamps[to] : mw_way_search_leads_back (scent, monster->pos, to);
    if (will_do && try_step (game, monster, to))
      return;
  }
}

/* One that has no short way to the player goes back to sleep, so the cost stays with what is
 * near, and one that is awake and in view is always a threat. */
static void
chase (MwGame *game, const MwWaySearch *scent)
{
  GPtrArray *awake = mw_current_level (game)->awake;
  for (guint i = 0; i < awake->len;) {
    MwMonster *monster = awake->pdata[i];
    if (!scent->stamps[monster->pos]) {
      monster->awake = false;
      monster->met = mw_game_monster (game, monster->pos) != NULL;
      g_ptr_array_remove_index (awake, i);
      continue;
    }
    monster->energy += monster->kind->speed;
    for (; monster->energy >= ACTION && game->outcome == MW_PLAYING; monster->energy -= ACTION)
      act (game, monster, scent);
    i++;
  }
}

static void
stir (MwGame *game, MwMonster *monster, const MwWaySearch *scent)
{
  int across = mw_map_x (game->map, monster->pos) - mw_map_x (game->map, game->pos);
  int down = mw_map_y (game->map, monster->pos) - mw_map_y (game->map, game->pos);
  if (monster->awake || !scent->stamps[monster->pos]
      || !mw_within_radius (across, down, WAKING_RADIUS)
      || !mw_random_percent (&mw_game_private (game)->random, monster->kind->alertness))
    return;
  mw_game_say (game, MW_TONE_BAD, _ ("The %s wakes up."), _ (monster->kind->name));
  wake (game, monster);
}

void
mw_monsters_act (MwGame *game)
{
  if (mw_current_level (game)->awake->len == 0 && game->monsters->len == 0)
    return;
  const MwWaySearch *scent = spread (game, CHASE_STEPS);
  chase (game, scent);
  for (guint i = 0; i < game->monsters->len && game->outcome == MW_PLAYING; i++)
    stir (game, game->monsters->pdata[i], scent);
  mw_sight_list_monsters (game);
}
