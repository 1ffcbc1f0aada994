/* What the player of a delve can do with a turn, but for using objects. */
#include "play/game-private.h"

enum { FIRST_HEALTH = 22, HEALTH_PER_RANK = 4, FIRST_ATTACK = 5, RANK_COST = 10 };
enum { HIT_PERCENT = 85, NEW_TILES_PER_HEALTH = 8, MOST_HEAD_START = 10 };
enum { LOCK_PERCENT = 50, JAM_PERCENT = 30, FORCING_NOISE = 8, ALARM_NOISE = 16 };
enum { SEARCH_RADIUS = 2, SPOT_TRAP_PERCENT = 40, ALARM_PERCENT = 30, DART_DAMAGE = 4 };

static bool
by_chance (MwGame *game, int percent)
{
  return mw_random_percent (&mw_game_private (game)->random, percent);
}

void
mw_delve_heal (MwGame *game, int amount)
{
  game->health = MIN (game->health + amount, game->max_health);
}

void
mw_delve_hurt (MwGame *game, int amount, const MwMonsterKind *kind)
{
  game->health = MAX (game->health - amount, 0);
  mw_game_private (game)->noticed = true;
  if (game->health > 0)
    return;
  game->outcome = MW_LOST;
  mw_game_private (game)->killer = kind;
  mw_game_say (game, MW_TONE_BAD, _ ("You die."));
}

static void
promote (MwGame *game)
{
  game->rank++;
  game->next_rank_at += RANK_COST * game->rank * game->rank / 2;
  game->max_health += HEALTH_PER_RANK;
  game->attack++;
  mw_delve_heal (game, game->max_health / 2);
}

void
mw_delve_gain (MwGame *game, int experience)
{
  game->experience += experience;
  while (game->experience >= game->next_rank_at) {
    promote (game);
    mw_game_say (game, MW_TONE_GOOD, _ ("You feel stronger: rank %d."), game->rank);
  }
}

/* A recipe that begins deep has strong monsters at once, so its player begins as a veteran. */
void
mw_delve_begin (MwGame *game)
{
  game->rank = 1;
  game->next_rank_at = RANK_COST;
  game->health = game->max_health = FIRST_HEALTH;
  game->attack = FIRST_ATTACK;
  game->pack[MW_OBJECT_POTION] = !game->peaceful;
  for (int i = MIN (mw_game_private (game)->head_start, MOST_HEAD_START); i > 0; i--) {
    game->experience = game->next_rank_at;
    promote (game);
  }
  if (game->levels > game->level)
    mw_game_say (game, MW_TONE_PLAIN, _ ("The amulet lies on level %d. Find the stairs down."),
                 game->levels);
  else
    mw_game_say (game, MW_TONE_PLAIN, _ ("The amulet lies somewhere on this level."));
  mw_delve_arrive (game, game->pos);
  mw_sight_look (game);
}

static bool
hides_trap (const MwGame *game, MwPos pos)
{
  return mw_level_object (mw_current_level (game), pos) == MW_OBJECT_TRAP
         && game->floor->objects[pos] != MW_OBJECT_TRAP;
}

static void
spring_trap (MwGame *game)
{
  mw_sight_uncover (game, game->pos);
  mw_game_private (game)->noticed = true;
  if (by_chance (game, ALARM_PERCENT)) {
    mw_game_say (game, MW_TONE_BAD, _ ("You trip a wire, and a bell rings!"));
    mw_monsters_wake_near (game, ALARM_NOISE);
    return;
  }
  int damage = mw_roll (game, DART_DAMAGE + game->level);
  mw_game_say (game, MW_TONE_BAD, _ ("A trap! A dart hits you for %d."), damage);
  mw_delve_hurt (game, damage, NULL);
}

static void
notice_surroundings (MwGame *game)
{
  for (int way = 0; way < 4; way++) {
    MwPos beside = game->pos + game->map->step[way];
    if (hides_trap (game, beside) && by_chance (game, SPOT_TRAP_PERCENT)) {
      mw_sight_uncover (game, beside);
      mw_game_say (game, MW_TONE_PLAIN, _ ("You spot a trap."));
    }
  }
  if (mw_sight_is_beside_secret_door (game, game->pos))
    mw_game_say (game, MW_TONE_GOOD, _ ("You feel a draught. Search here."));
}

/* Only new ground heals, so there is nothing to gain by waiting. */
void
mw_delve_arrive (MwGame *game, MwPos pos)
{
  game->pos = pos;
  mw_sight_learn (game, pos);
  if (!(game->floor->knowledge[pos] & MW_VISITED)
      && ++mw_game_private (game)->new_tiles_walked % NEW_TILES_PER_HEALTH == 0)
    mw_delve_heal (game, 1);
  game->floor->knowledge[pos] |= MW_VISITED;
  if (hides_trap (game, pos))
    spring_trap (game);
  mw_keys_pick_up (game);
  mw_objects_pick_up (game);
  if (game->outcome == MW_PLAYING)
    notice_surroundings (game);
}

static void
attack (MwGame *game, MwMonster *monster)
{
  if (!monster->awake)
    mw_monsters_wound (game, monster, 2 * mw_roll (game, game->attack));
  else if (by_chance (game, HIT_PERCENT))
    mw_monsters_wound (game, monster, mw_roll (game, game->attack));
  else
    mw_game_say (game, MW_TONE_PLAIN, _ ("You miss the %s."), _ (monster->kind->name));
}

static void
force_door (MwGame *game, MwPos pos)
{
  bool locked = game->floor->tiles[pos] == MW_TILE_DOOR_LOCKED;
  if (by_chance (game, locked ? LOCK_PERCENT : JAM_PERCENT)) {
    game->floor->tiles[pos] = MW_TILE_DOOR_BROKEN;
    mw_game_say (game, MW_TONE_PLAIN, _ ("The door bursts open."));
  } else {
    mw_game_say (game, MW_TONE_PLAIN,
                 locked ? _ ("You throw yourself at the locked door. It holds.")
                        : _ ("You throw yourself at the jammed door. It holds."));
  }
  mw_monsters_wake_near (game, FORCING_NOISE);
}

static bool
end_turn (MwGame *game)
{
  game->moves++;
  mw_sight_look (game);
  if (game->outcome == MW_PLAYING)
    mw_monsters_act (game);
  return true;
}

bool
mw_delve_step (MwGame *game, MwPos to)
{
  guint8 *tile = &game->floor->tiles[to];
  MwMonster *monster = mw_level_monster (mw_current_level (game), to);
  if (mw_tiles[*tile].treasure) {
    *tile = mw_tiles[*tile].looks_as;
    mw_objects_find_gold (game);
  } else if (!mw_tile_is_open (*tile)) {
    return false;
  } else if (monster) {
    attack (game, monster);
  } else if (mw_game_bars (game, *tile)) {
    return mw_keys_refuse (game, *tile);
  } else if (mw_tiles[*tile].needs) {
    mw_keys_unlock (game, *tile);
  } else if (*tile == MW_TILE_DOOR_CLOSED) {
    *tile = MW_TILE_DOOR_OPEN;
  } else if (mw_tiles[*tile].stuck) {
    force_door (game, to);
  } else {
    mw_delve_arrive (game, to);
  }
  return end_turn (game);
}

static void
search (MwGame *game)
{
  const MwMap *map = game->map;
  int said = game->message_count;
  /* The radius is no more than the padding, where nothing is in view. */
  G_STATIC_ASSERT ((int) SEARCH_RADIUS <= (int) MW_MAP_PADDING);
  for (int down = -SEARCH_RADIUS; down <= SEARCH_RADIUS; down++)
    for (int across = -SEARCH_RADIUS; across <= SEARCH_RADIUS; across++) {
      MwPos pos = game->pos + down * map->stride + across;
      if (game->floor->knowledge[pos] & MW_IN_VIEW && mw_sight_uncover (game, pos))
        mw_game_say (game, MW_TONE_GOOD,
                     game->floor->objects[pos] == MW_OBJECT_TRAP ? _ ("You find a trap.")
                                                                 : _ ("You find a secret door."));
    }
  if (said == game->message_count)
    mw_game_say (game, MW_TONE_PLAIN, _ ("You search, and find nothing."));
}

/* Nothing moves on a level that the player has left, so the stairs are still free on return. */
static bool
take_stairs (MwGame *game)
{
  MwObject stairs = game->floor->objects[game->pos];
  if (stairs != MW_OBJECT_STAIRS_UP && stairs != MW_OBJECT_STAIRS_DOWN)
    return mw_game_refuse (game, _ ("There are no stairs here."));
  mw_sight_close (game);
  mw_current_level (game)->entry = game->pos;
  game->level += stairs == MW_OBJECT_STAIRS_DOWN ? 1 : -1;
  game->deepest = MAX (game->deepest, game->level);
  game->floor = &mw_game_private (game)->levels[game->level - 1]->floor;
  mw_game_say (game, MW_TONE_PLAIN, _ ("You reach level %d of %d."), game->level, game->levels);
  mw_delve_arrive (game, mw_current_level (game)->entry);
  return true;
}

bool
mw_delve_do (MwGame *game, MwCommand command)
{
  if (command == MW_DO_SEARCH) {
    search (game);
    return end_turn (game);
  }
  if (command == MW_DO_STAIRS)
    return take_stairs (game) && end_turn (game);
  return command >= MW_DO_DRINK && command <= MW_DO_REVEAL
         && mw_objects_use (game, MW_OBJECT_POTION + (command - MW_DO_DRINK)) && end_turn (game);
}
