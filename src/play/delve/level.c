/* Makes a level, and turns the things on its map into objects and monsters. */
#include "generate/generate.h"
#include "map/flood.h"
#include "measure/errand.h"
#include "play/game-private.h"

enum { DEEPEST = 100, USUAL_ROOM_TILES = 36 };

/* What a `rogue` room may get, each with its chance in percent. */
static const struct {
  MwThingKind kind;
  int chance;
} room_contents[] = {
  { MW_THING_GOLD, 50 },    { MW_THING_ITEM, 85 }, { MW_THING_MONSTER, 65 },
  { MW_THING_MONSTER, 25 }, { MW_THING_TRAP, 30 },
};

typedef struct {
  const MwGame *game;
  MwLevel *level;
  int number;
  MwRandom item_random; /* indexed by tile, so that a peaceful game has the same treasure */
  MwRandom random;      /* drawn from equally often in a peaceful game, for the same reason */
} Placer;

static void
put_object (Placer *placer, MwPos pos, MwObject object)
{
  g_hash_table_insert (placer->level->objects, mw_pos_key (pos), GINT_TO_POINTER (object));
}

static void
put_monster (Placer *placer, MwPos pos, const MwMonsterKind *kind)
{
  if (placer->game->peaceful || pos == placer->level->entry)
    return;
  MwMonster monster = { .kind = kind, .pos = pos, .health = kind->health };
  g_hash_table_insert (placer->level->monsters, mw_pos_key (pos),
                       g_memdup2 (&monster, sizeof monster));
}

static MwObject
object_for (const Placer *placer, const MwThing *thing)
{
  const MwGame *game = placer->game;
  MwObject item = mw_objects_choose_item (mw_random_at (&placer->item_random, thing->pos));
  switch (thing->kind) {
  case MW_THING_STAIRS_UP:
    return placer->number > mw_game_private (game)->first_level ? MW_OBJECT_STAIRS_UP
                                                                : MW_OBJECT_NONE;
  case MW_THING_STAIRS_DOWN:
    return placer->number < game->levels ? MW_OBJECT_STAIRS_DOWN : MW_OBJECT_NONE;
  case MW_THING_TRAP:
    return game->peaceful ? MW_OBJECT_NONE : MW_OBJECT_TRAP;
  case MW_THING_ITEM:
    return game->peaceful && item != MW_OBJECT_REVEAL ? MW_OBJECT_GOLD : item;
  default:
    return MW_OBJECT_GOLD;
  }
}

static void
put_thing (Placer *placer, const MwThing *thing)
{
  if (thing->kind == MW_THING_MONSTER)
    put_monster (placer, thing->pos, mw_monster_kind_of_letter (thing->letter));
  else if (thing->pos != placer->level->entry && !mw_things[thing->kind].opens)
    put_object (placer, thing->pos, object_for (placer, thing));
}

/* Perhaps puts the @n-th furnishing at @pos: with its chance, divided by @rarity. */
static void
maybe_place (Placer *placer, size_t n, MwPos pos, int rarity)
{
  if (mw_random_below (&placer->random, 100 * rarity) >= room_contents[n].chance)
    return;
  int rank = placer->number - 1 + mw_random_below (&placer->random, 3);
  MwThing thing = { pos, room_contents[n].kind, mw_monster_kind_of_rank (rank)->letter };
  const MwMap *map = placer->level->floor.map;
  if (mw_map_is_open (map, pos) && !mw_map_thing_at (map, pos))
    put_thing (placer, &thing);
}

static void
populate_rogue_rooms (Placer *placer, const MwMap *map)
{
  for (size_t n = 0; n < G_N_ELEMENTS (room_contents); n++) {
    for (guint i = 0; i < map->rooms->len; i++) {
      const MwRoom *room = &g_array_index (map->rooms, MwRoom, i);
      int x = room->x + mw_random_below (&placer->random, room->width);
      int y = room->y + mw_random_below (&placer->random, room->height);
      maybe_place (placer, n, mw_map_pos (map, x, y), 1);
    }
    /* An imported map may have room floor and yet no list of rooms. */
    for (MwPos pos = 0; map->rooms->len == 0 && pos < map->size; pos++)
      if (mw_tile_is_room (map->tiles[pos]))
        maybe_place (placer, n, pos, USUAL_ROOM_TILES);
  }
}

/* The goal; but on an imported map whose goal is out of reach, the farthest tile that is not. */
static MwPos
find_way_out (MwMap *map, GCancellable *cancellable, GError **error)
{
  if (map->recipe)
    return map->goal;
  MwErrand errand = { 0 };
  if (map->locks
      && !mw_errand_plan (map, map->start, map->goal, 0, false, &errand, cancellable, error))
    return MW_NOWHERE;
  g_autoptr (MwMap) walkable = errand.length < 0 ? mw_map_copy (map, error) : mw_map_ref (map);
  if (!walkable)
    return MW_NOWHERE;
  if (errand.length < 0)
    mw_errand_shut_gates (walkable, map, errand.within_reach);
  MwReach reach;
  g_autofree guint8 *trail =
    mw_flood_trail (walkable, map->start, map->goal, &reach, cancellable, error);
  if (!trail)
    return MW_NOWHERE;
  return mw_trail_reaches (trail, map->goal) ? map->goal : reach.farthest;
}

static bool
populate (const MwGame *game, MwLevel *level, int number, GCancellable *cancellable, GError **error)
{
  const MwGamePrivate *hidden = mw_game_private (game);
  MwMap *map = level->floor.map;
  MwPos way_out = find_way_out (map, cancellable, error);
  if (way_out == MW_NOWHERE)
    return false;
  guint64 seed = hidden->recipe.seed + number * MW_GOLDEN_GAMMA;
  Placer placer = { game, level, number, mw_random_stream (seed, "items"),
                    mw_random_stream (seed, "furnishings") };
  for (guint i = 0; i < map->things->len; i++)
    put_thing (&placer, &g_array_index (map->things, MwThing, i));
  if (mw_map_style (map)->stocked_in_play)
    populate_rogue_rooms (&placer, map);

  if (number > hidden->first_level)
    put_object (&placer, map->start, MW_OBJECT_STAIRS_UP);
  put_object (&placer, way_out, number < game->levels ? MW_OBJECT_STAIRS_DOWN : MW_OBJECT_AMULET);
  if (number == MW_DELVE_LEVELS && !hidden->has_floors)
    put_monster (&placer, way_out, mw_monster_kind_of_rank (G_MAXINT));
  return true;
}

/* A floor of the same design; or else the first level's recipe with a seed of its own, deeper, and
 * free to place its start and goal. */
static MwMap *
make_map (const MwGame *game, int number, GCancellable *cancellable, GError **error)
{
  if (number == mw_game_private (game)->first_level)
    return mw_map_ref (game->map);
  if (mw_game_private (game)->has_floors) {
    g_autoptr (MwDesign) floor = mw_design_with_floor (game->map->design, number);
    return mw_design_make (floor, &(MwObserver){ .cancellable = cancellable }, error);
  }
  MwRecipe recipe = mw_game_private (game)->recipe;
  MwRandom seeds = mw_random_stream (recipe.seed, "levels");
  recipe.seed = mw_random_at (&seeds, number);
  mw_recipe_place (&recipe, "start", -1, -1, NULL);
  mw_recipe_place (&recipe, "goal", -1, -1, NULL);
  int depth = mw_generator_find_param (recipe.generator, "depth");
  if (depth >= 0)
    recipe.values[depth] = MIN (recipe.values[depth] + number - 1, DEEPEST);
  return mw_generate (&recipe, &(MwObserver){ .cancellable = cancellable }, error);
}

MwLevel *
mw_level_new (const MwGame *game, int number, GCancellable *cancellable, GError **error)
{
  MwMap *map = make_map (game, number, cancellable, error);
  if (!map)
    return NULL;
  MwLevel *level = g_new (MwLevel, 1);
  *level = (MwLevel){
    .floor = { .map = map, .left = map->width, .top = map->height },
    .objects = g_hash_table_new (NULL, NULL),
    .monsters = g_hash_table_new_full (NULL, NULL, NULL, g_free),
    .awake = g_ptr_array_new (),
    .entry = map->start,
  };
  for (int lock = 0; lock < MW_LOCK_COUNT; lock++)
    if (map->keys[lock] != MW_NOWHERE)
      g_hash_table_insert (level->objects, mw_pos_key (map->keys[lock]),
                           GINT_TO_POINTER (MW_OBJECT_KEY + lock));
  MwKnownLevel *floor = &level->floor;
  if ((floor->knowledge = mw_alloc (map->size, 1, error))
      && (floor->tiles = mw_alloc (map->size, 1, error))
      && (floor->objects = mw_alloc (map->size, 1, error))
      && (!game->delve || populate (game, level, number, cancellable, error)))
    return level;
  mw_level_free (level);
  return NULL;
}

void
mw_level_free (MwLevel *level)
{
  mw_map_unref (level->floor.map);
  g_free (level->floor.knowledge);
  g_free (level->floor.tiles);
  g_free (level->floor.objects);
  g_hash_table_unref (level->objects);
  g_hash_table_unref (level->monsters);
  g_ptr_array_unref (level->awake);
  g_free (level);
}
