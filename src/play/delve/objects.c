/* What lies about in a delve: finding it, picking it up and using it. */
#include "play/game-private.h"

enum { FIRE_DAMAGE = 14, FIRE_PER_RANK = 2, BLINK_STEPS = 30, REVEAL_STEPS = 120 };
enum { GOLD_PER_LEVEL = 20 };

#define KEY(lock, name)                                                                            \
  [MW_OBJECT_KEY + (lock)] = { name, N_ ("It opens the doors of its colour."), '1' + (lock),       \
                               MW_THING_KEY + (lock) }

static const MwObjectKind kinds[MW_OBJECT_COUNT] = {
  [MW_OBJECT_POTION] = { N_ ("Healing potion"), N_ ("Restores two thirds of your health."), '!',
                         MW_THING_ITEM },
  [MW_OBJECT_FIRE] = { N_ ("Fire scroll"), N_ ("Burns every monster in view."), '?',
                       MW_THING_ITEM },
  [MW_OBJECT_BLINK] = { N_ ("Blink scroll"), N_ ("Takes you up to 30 steps away."), '?',
                        MW_THING_ITEM },
  [MW_OBJECT_REVEAL] = { N_ ("Map scroll"),
                         N_ ("Shows the level around you, with its traps and secret doors."), '?',
                         MW_THING_ITEM },
  [MW_OBJECT_WEAPON] = { N_ ("Weapon"), N_ ("Adds to your attack."), ')', MW_THING_ITEM },
  [MW_OBJECT_ARMOUR] = { N_ ("Armour"), N_ ("Softens every blow."), '[', MW_THING_ITEM },
  [MW_OBJECT_GOLD] = { N_ ("Gold"), N_ ("Adds to your score."), '$', MW_THING_GOLD },
  [MW_OBJECT_AMULET] = { N_ ("Amulet"), N_ ("Take it to win."), '"', MW_THING_ITEM },
  [MW_OBJECT_STAIRS_UP] = { N_ ("Stairs up"), N_ ("They lead to the level above."), '<',
                            MW_THING_STAIRS_UP },
  [MW_OBJECT_STAIRS_DOWN] = { N_ ("Stairs down"), N_ ("They lead to the level below."), '>',
                              MW_THING_STAIRS_DOWN },
  [MW_OBJECT_TRAP] = { N_ ("Trap"), N_ ("Harmless, now that you know of it."), '^', MW_THING_TRAP },
  KEY (0, N_ ("Red key")),
  KEY (1, N_ ("Blue key")),
  KEY (2, N_ ("Green key")),
  KEY (3, N_ ("Yellow key")),
  KEY (4, N_ ("Violet key")),
  KEY (5, N_ ("Cyan key")),
};

/* Percent of all items. */
static const int shares[] = {
  [MW_OBJECT_POTION] = 28, [MW_OBJECT_FIRE] = 14,   [MW_OBJECT_BLINK] = 10,
  [MW_OBJECT_REVEAL] = 14, [MW_OBJECT_WEAPON] = 17, [MW_OBJECT_ARMOUR] = 17,
};

const MwObjectKind *
mw_object_kind (MwObject object)
{
  return &kinds[object];
}

MwObject
mw_objects_choose_item (guint64 bits)
{
  MwObject item = MW_OBJECT_POTION;
  for (int lot = mw_scale_bits (bits, 100); item < MW_OBJECT_ARMOUR && lot >= shares[item]; item++)
    lot -= shares[item];
  return item;
}

bool
mw_objects_would_take (const MwGame *game, MwObject object)
{
  if (object == MW_OBJECT_NONE || object > MW_OBJECT_AMULET)
    return object >= MW_OBJECT_KEY;
  return object > MW_OBJECT_REVEAL || game->pack[object] < MW_PACK_LIMIT;
}

void
mw_objects_find_gold (MwGame *game)
{
  int amount = mw_roll (game, GOLD_PER_LEVEL * game->level);
  game->gold += amount;
  mw_game_say (game, MW_TONE_GOOD, _ ("You find %d gold."), amount);
}

/* Gear is only as good as its level, so that a map full of treasure is still a game. */
static void
take_gear (MwGame *game, MwObject gear)
{
  int *bonus = gear == MW_OBJECT_WEAPON ? &mw_game_private (game)->weapon : &game->armour;
  if (*bonus >= game->level) {
    mw_game_say (game, MW_TONE_PLAIN,
                 _ ("This gear is no better than yours, but there is a purse."));
    mw_objects_find_gold (game);
    return;
  }
  ++*bonus;
  if (gear == MW_OBJECT_WEAPON)
    mw_game_say (game, MW_TONE_GOOD, _ ("You find a better weapon: attack %d."), ++game->attack);
  else
    mw_game_say (game, MW_TONE_GOOD, _ ("You find better armour: armour %d."), game->armour);
}

void
mw_objects_pick_up (MwGame *game)
{
  MwObject object = game->floor->objects[game->pos];
  if (!mw_objects_would_take (game, object)) {
    if (object != MW_OBJECT_NONE && object <= MW_OBJECT_REVEAL)
      mw_game_say (game, MW_TONE_PLAIN, _ ("%s: you can carry no more."), _ (kinds[object].name));
    return;
  }
  game->floor->objects[game->pos] = MW_OBJECT_NONE;
  g_hash_table_remove (mw_current_level (game)->objects, mw_pos_key (game->pos));
  if (object == MW_OBJECT_AMULET) {
    game->outcome = MW_WON;
    mw_game_say (game, MW_TONE_GOOD, _ ("You take the amulet, and it carries you home!"));
  } else if (object == MW_OBJECT_GOLD) {
    mw_objects_find_gold (game);
  } else if (object > MW_OBJECT_REVEAL) {
    take_gear (game, object);
  } else {
    game->pack[object]++;
    mw_game_say (game, MW_TONE_GOOD, _ ("Picked up: %s. %s"), _ (kinds[object].name),
                 _ (kinds[object].help));
  }
}

static bool
drink (MwGame *game)
{
  if (game->health == game->max_health)
    return mw_game_refuse (game, _ ("You are not hurt."));
  mw_delve_heal (game, game->max_health * 2 / 3);
  mw_game_say (game, MW_TONE_GOOD, _ ("You drink the potion, and feel better."));
  return true;
}

static bool
burn (MwGame *game)
{
  if (game->monsters->len == 0)
    return mw_game_refuse (game, _ ("There is no monster in view."));
  mw_game_say (game, MW_TONE_GOOD, _ ("Fire roars from the scroll!"));
  int most = FIRE_DAMAGE + FIRE_PER_RANK * game->rank;
  /* From the last, because the dead leave the list. */
  for (guint i = game->monsters->len; i > 0; i--)
    mw_monsters_wound (game, game->monsters->pdata[i - 1], mw_roll (game, most));
  return true;
}

/* To the farthest free tile within reach, so there is always a way back. */
static bool
blink (MwGame *game)
{
  MwWaySearch *search = &mw_game_private (game)->search;
  mw_way_search_run (search, game,
                     (MwQuery){ .passes = mw_sight_is_clear, .most_steps = BLINK_STEPS });
  for (int i = search->count - 1; i > 0; i--) {
    MwPos pos = search->reached[i];
    if (!mw_level_monster (mw_current_level (game), pos)
        && !mw_level_object (mw_current_level (game), pos)) {
      mw_game_say (game, MW_TONE_GOOD, _ ("You blink, and are elsewhere."));
      mw_delve_arrive (game, pos);
      return true;
    }
  }
  return mw_game_refuse (game, _ ("There is nowhere to blink to."));
}

static bool
is_open (const MwGame *game, MwPos pos)
{
  return mw_map_is_open (game->floor->map, pos);
}

static bool
reveal (MwGame *game)
{
  MwWaySearch *search = &mw_game_private (game)->search;
  mw_game_say (game, MW_TONE_GOOD, _ ("A map draws itself on the scroll."));
  mw_way_search_run (search, game, (MwQuery){ .passes = is_open, .most_steps = REVEAL_STEPS });
  for (int i = 0; i < search->count; i++)
    mw_sight_visit_around (game, search->reached[i], mw_sight_learn);
  for (int i = 0; i < search->count; i++)
    mw_sight_uncover (game, search->reached[i]);
  return true;
}

bool
mw_objects_use (MwGame *game, MwObject object)
{
  static bool (*const uses[]) (MwGame * game) = {
    [MW_OBJECT_POTION] = drink,
    [MW_OBJECT_FIRE] = burn,
    [MW_OBJECT_BLINK] = blink,
    [MW_OBJECT_REVEAL] = reveal,
  };
  if (game->pack[object] == 0) {
    mw_game_say (game, MW_TONE_PLAIN, _ ("%s: you have none."), _ (kinds[object].name));
    return false;
  }
  if (!uses[object](game))
    return false;
  game->pack[object]--;
  return true;
}
