#include "views/game/inside.h"

#include "views/game/halls.h"

#include <math.h>

/* The eye lags behind the player, and a door is drawn by its neighbours. */
enum { REACH = MW_FIRST_PERSON_REACH + 4 };

struct MwInside {
  MwGame *game;
  guint8 *tiles; /* where tiles change: a layer that is up to date within REACH of the player */
  MwMap *halls;  /* of a cell maze; else NULL */
  GArray *sprites;
};

MwInside *
mw_inside_new (MwGame *game, GError **error)
{
  guint8 *tiles = NULL;
  if ((game->delve || game->map->locks) && !(tiles = mw_alloc (game->map->size, 1, error)))
    return NULL;
  MwMap *halls = NULL;
  if (game->map->cells && !(halls = mw_map_new (game->map->width, game->map->height, error)))
    return NULL;
  MwInside *inside = g_new (MwInside, 1);
  *inside =
    (MwInside){ mw_game_ref (game), tiles, halls, g_array_new (FALSE, FALSE, sizeof (MwSprite)) };
  return inside;
}

void
mw_inside_free (MwInside *inside)
{
  mw_game_unref (inside->game);
  g_array_unref (inside->sprites);
  g_clear_pointer (&inside->halls, mw_map_unref);
  g_free (inside->tiles);
  g_free (inside);
}

static MwSprite *
add (MwInside *inside, MwSpriteKind kind, MwPos pos)
{
  MwMapPoint centre = mw_place_centre (inside->game->map, pos);
  MwSprite sprite = { .x = centre.x, .y = centre.y, .kind = kind };
  g_array_append_val (inside->sprites, sprite);
  return &g_array_index (inside->sprites, MwSprite, inside->sprites->len - 1);
}

static MwDirection
way_between (const MwMap *map, MwPos from, MwPos to)
{
  return lround (mw_place_bearing (map, from, mw_place_side_to (map, from, to)) / G_PI_2) & 3;
}

static void
look_at_tile (MwInside *inside, MwPos pos)
{
  static const MwSpriteKind kinds[MW_OBJECT_COUNT] = {
    [MW_OBJECT_POTION] = MW_SPRITE_POTION,       [MW_OBJECT_FIRE] = MW_SPRITE_SCROLL,
    [MW_OBJECT_BLINK] = MW_SPRITE_SCROLL,        [MW_OBJECT_REVEAL] = MW_SPRITE_SCROLL,
    [MW_OBJECT_WEAPON] = MW_SPRITE_WEAPON,       [MW_OBJECT_ARMOUR] = MW_SPRITE_ARMOUR,
    [MW_OBJECT_GOLD] = MW_SPRITE_GOLD,           [MW_OBJECT_AMULET] = MW_SPRITE_PRIZE,
    [MW_OBJECT_STAIRS_UP] = MW_SPRITE_STAIRS_UP, [MW_OBJECT_STAIRS_DOWN] = MW_SPRITE_STAIRS_DOWN,
    [MW_OBJECT_TRAP] = MW_SPRITE_TRAP,
  };
  const MwGame *game = inside->game;
  MwObject object = game->delve ? game->floor->objects[pos] : mw_game_object (game, pos);
  inside->tiles[pos] = mw_game_tile (game, pos);
  if (object)
    add (inside, object >= MW_OBJECT_KEY ? MW_SPRITE_KEY + (object - MW_OBJECT_KEY) : kinds[object],
         pos);
}

static void
look_around (MwInside *inside)
{
  const MwGame *game = inside->game;
  const MwMap *map = game->map;
  int column = mw_map_x (map, game->pos), row = mw_map_y (map, game->pos);
  for (int y = MAX (row - REACH, 0); y <= MIN (row + REACH, map->height - 1); y++)
    for (int x = MAX (column - REACH, 0); x <= MIN (column + REACH, map->width - 1); x++)
      look_at_tile (inside, mw_map_pos (map, x, y));
  for (guint i = 0; i < game->monsters->len; i++) {
    const MwMonster *monster = game->monsters->pdata[i];
    MwSprite *sprite = add (inside, MW_SPRITE_MONSTER, monster->pos);
    sprite->letter = monster->kind->letter;
    sprite->asleep = !monster->awake;
    sprite->hurt = monster->health < monster->kind->health;
  }
}

/* Each tile has the prints of the last step that left it. They fade after a long walk, which keeps
 * the cost of a frame from growing. */
static void
add_footprints (MwInside *inside)
{
  enum { MOST_STEPS = 4000, SIDE = 2 * REACH + 1 };
  const MwGame *game = inside->game;
  const MwPos *trail = (const MwPos *) game->trail->data;
  int column, row, x, y;
  mw_place_locate (game->map, game->pos, &column, &row);
  bool printed[SIDE][SIDE] = { 0 };
  for (int last = (int) game->trail->len - 2, i = last; i >= MAX (last - MOST_STEPS, 0); i--) {
    mw_place_locate (game->map, trail[i], &x, &y);
    x += REACH - column;
    y += REACH - row;
    if (x < 0 || y < 0 || x >= SIDE || y >= SIDE || printed[y][x] || trail[i] == game->map->start)
      continue;
    printed[y][x] = true;
    add (inside, MW_SPRITE_TRODDEN, trail[i])->way =
      way_between (game->map, trail[i], trail[i + 1]);
  }
}

static void
look_at_maze (MwInside *inside)
{
  const MwGame *game = inside->game;
  add_footprints (inside);
  add (inside, MW_SPRITE_START, game->map->start);
  add (inside, MW_SPRITE_GOAL, game->map->goal);
  for (int i = 0; i < game->hint_length; i++) {
    MwPos from = i > 0 ? game->hint[i - 1] : game->pos;
    add (inside, MW_SPRITE_HINT, from)->way = way_between (game->map, from, game->hint[i]);
  }
}

MwFirstPersonScene
mw_inside_look (MwInside *inside, MwCamera camera, const MwTheme *theme)
{
  const MwGame *game = inside->game;
  g_array_set_size (inside->sprites, 0);
  if (inside->tiles)
    look_around (inside);
  if (inside->halls)
    mw_halls_lay (inside->halls, game->map, game->pos, REACH + 2 * (int) mw_map_pitch (game->map));
  if (!game->delve)
    look_at_maze (inside);
  const MwMap *map = inside->halls ? inside->halls : game->floor->map;
  return (MwFirstPersonScene){
    .map = map,
    .tiles = inside->tiles ? inside->tiles : map->tiles,
    .camera = camera,
    .sprites = (const MwSprite *) inside->sprites->data,
    .sprite_count = (int) inside->sprites->len,
    .theme = *theme,
  };
}

MwCamera
mw_game_camera (const MwGame *game)
{
  MwMapPoint centre = mw_place_centre (game->map, game->pos);
  return (MwCamera){ centre.x, centre.y,
                     mw_place_bearing (game->map, game->pos, (int) game->facing) };
}
