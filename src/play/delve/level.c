/* Makes a level, and turns the things on its map into objects and monsters. */
#include "generate/generate.h"
#include "map/flood.h"
#include "play/game-private.h"

enum { DEEPEST = 100, USUAL_ROOM_TILES = 36 };

/* What a `rogue` room may get, each with its chance in percent. */
static const struct {
  MwThingKind kind;
  int chance;
} furnishings[] = {
  { MW_THING_GOLD, 50 },    { MW_THING_ITEM, 85 }, { MW_THING_MONSTER, 65 },
  { MW_THING_MONSTER, 25 }, { MW_THING_TRAP, 30 },
};

typedef struct {
  const MwGame *game;
  MwLevel *state;
  int level;
  MwRandom lots;   /* asked by place, so that a peaceful game has the same treasure */
  MwRandom random; /* likewise drawn from whether peaceful or not */
} Stocking;

static void
put_object (Stocking *stocking, MwPos pos, MwObject object)
{
  g_hash_table_insert (stocking->state->objects, mw_pos_key (pos), GINT_TO_POINTER (object));
}

static void
put_monster (Stocking *stocking, MwPos pos, const MwMonsterKind *kind)
{
  if (stocking->game->peaceful || pos == stocking->state->entry)
    return;
  MwMonster monster = { .kind = kind, .pos = pos, .health = kind->health };
  g_hash_table_insert (stocking->state->monsters, mw_pos_key (pos),
                       g_memdup2 (&monster, sizeof monster));
}

static MwObject
object_for (const Stocking *stocking, const MwThing *thing)
{
  const MwGame *game = stocking->game;
  MwObject item = mw_objects_choose_item (mw_random_at (&stocking->lots, thing->pos));
  switch (thing->kind) {
  case MW_THING_STAIRS_UP:
    return stocking->level > 1 ? MW_OBJECT_STAIRS_UP : MW_OBJECT_NONE;
  case MW_THING_STAIRS_DOWN:
    return stocking->level < game->levels ? MW_OBJECT_STAIRS_DOWN : MW_OBJECT_NONE;
  case MW_THING_TRAP:
    return game->peaceful ? MW_OBJECT_NONE : MW_OBJECT_TRAP;
  case MW_THING_ITEM:
    return game->peaceful && item != MW_OBJECT_REVEAL ? MW_OBJECT_GOLD : item;
  default:
    return MW_OBJECT_GOLD;
  }
}

static void
put_thing (Stocking *stocking, const MwThing *thing)
{
  if (thing->kind == MW_THING_MONSTER)
    put_monster (stocking, thing->pos, mw_monster_kind_of_letter (thing->letter));
  else if (thing->pos != stocking->state->entry)
    put_object (stocking, thing->pos, object_for (stocking, thing));
}

/* Perhaps puts the @n-th furnishing at @pos: with its chance, divided by @rarity. */
static void
offer (Stocking *stocking, size_t n, MwPos pos, int rarity)
{
  if (mw_random_below (&stocking->random, 100 * rarity) >= furnishings[n].chance)
    return;
  int rank = stocking->level - 1 + mw_random_below (&stocking->random, 3);
  MwThing thing = { pos, furnishings[n].kind, mw_monster_kind_of_rank (rank)->letter };
  const MwMap *map = stocking->state->floor.map;
  if (mw_map_is_open (map, pos) && !mw_map_thing_at (map, pos))
    put_thing (stocking, &thing);
}

static void
furnish_rogue (Stocking *stocking, const MwMap *map)
{
  for (size_t n = 0; n < G_N_ELEMENTS (furnishings); n++) {
    for (guint i = 0; i < map->rooms->len; i++) {
      const MwRoom *room = &g_array_index (map->rooms, MwRoom, i);
      int x = room->x + mw_random_below (&stocking->random, room->width);
      int y = room->y + mw_random_below (&stocking->random, room->height);
      offer (stocking, n, mw_map_pos (map, x, y), 1);
    }
    /* An imported map may have room floor and yet no list of rooms. */
    for (MwPos pos = 0; map->rooms->len == 0 && pos < map->size; pos++)
      if (mw_tile_is_room (map->tiles[pos]))
        offer (stocking, n, pos, USUAL_ROOM_TILES);
  }
}

/* The goal; but on an imported map whose goal is out of reach, the farthest tile that is not. */
static MwPos
find_way_out (const MwMap *map, GCancellable *cancellable, GError **error)
{
  if (map->recipe)
    return map->goal;
  MwReach reach;
  g_autofree guint8 *trail =
    mw_flood_trail (map, map->start, map->goal, &reach, cancellable, error);
  if (!trail)
    return MW_NOWHERE;
  return mw_trail_reaches (trail, map->goal) ? map->goal : reach.farthest;
}

static bool
stock (const MwGame *game, MwLevel *state, int level, GCancellable *cancellable, GError **error)
{
  const MwMap *map = state->floor.map;
  MwPos way_out = find_way_out (map, cancellable, error);
  if (way_out == MW_NOWHERE)
    return false;
  guint64 seed = mw_game_private (game)->recipe.seed + level * MW_GOLDEN_GAMMA;
  Stocking stocking = { game, state, level, mw_random_stream (seed, "items"),
                        mw_random_stream (seed, "furnishings") };
  for (guint i = 0; i < map->things->len; i++)
    put_thing (&stocking, &g_array_index (map->things, MwThing, i));
  if (mw_map_style (map)->stocked_in_play)
    furnish_rogue (&stocking, map);

  if (level > 1)
    put_object (&stocking, map->start, MW_OBJECT_STAIRS_UP);
  put_object (&stocking, way_out, level < game->levels ? MW_OBJECT_STAIRS_DOWN : MW_OBJECT_AMULET);
  if (level == MW_DELVE_LEVELS)
    put_monster (&stocking, way_out, mw_monster_kind_of_rank (G_MAXINT));
  return true;
}

/* The first level's recipe with a seed of its own, deeper, and free to place its start and goal. */
static MwMap *
make_map (const MwGame *game, int level, GCancellable *cancellable, GError **error)
{
  if (level == 1)
    return mw_map_ref (game->map);
  MwRecipe recipe = mw_game_private (game)->recipe;
  MwRandom seeds = mw_random_stream (recipe.seed, "levels");
  recipe.seed = mw_random_at (&seeds, level);
  mw_recipe_place (&recipe, "start", -1, -1, NULL);
  mw_recipe_place (&recipe, "goal", -1, -1, NULL);
  int depth = mw_generator_find_param (recipe.generator, "depth");
  if (depth >= 0)
    recipe.values[depth] = MIN (recipe.values[depth] + level - 1, DEEPEST);
  return mw_generate (&recipe, &(MwObserver){ .cancellable = cancellable }, error);
}

MwLevel *
mw_level_new (const MwGame *game, int level, GCancellable *cancellable, GError **error)
{
  MwMap *map = make_map (game, level, cancellable, error);
  if (!map)
    return NULL;
  MwLevel *state = g_new (MwLevel, 1);
  *state = (MwLevel){
    .floor = { .map = map, .left = map->width, .top = map->height },
    .objects = g_hash_table_new (NULL, NULL),
    .monsters = g_hash_table_new_full (NULL, NULL, NULL, g_free),
    .awake = g_ptr_array_new (),
    .entry = map->start,
  };
  MwKnownLevel *floor = &state->floor;
  if ((floor->knowledge = mw_alloc (map->size, 1, error))
      && (floor->tiles = mw_alloc (map->size, 1, error))
      && (floor->objects = mw_alloc (map->size, 1, error))
      && (!game->delve || stock (game, state, level, cancellable, error)))
    return state;
  mw_level_free (state);
  return NULL;
}

void
mw_level_free (MwLevel *state)
{
  mw_map_unref (state->floor.map);
  g_free (state->floor.knowledge);
  g_free (state->floor.tiles);
  g_free (state->floor.objects);
  g_hash_table_unref (state->objects);
  g_hash_table_unref (state->monsters);
  g_ptr_array_unref (state->awake);
  g_free (state);
}
