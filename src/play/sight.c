/* What the player sees, and so comes to believe. */
#include "play/fov.h"
#include "play/game-private.h"

enum { TORCH_RADIUS = 5 };       /* in a delve, farther tiles are seen only if lit */
enum { ROOM_SIGHT_STEPS = 200 }; /* corner to corner of the largest room */

/* A secret door looks like the wall that it is set in. */
static MwTile
disguise (const MwMap *map, MwPos pos)
{
  for (int way = 0; way < 4; way++) {
    MwTile beside = map->tiles[pos + map->step[way]];
    if (!mw_tile_is_open (beside) && !mw_tiles[beside].vein)
      return beside;
  }
  /* The middle leaf of a wide door. */
  for (int way = 0; way < 2; way++)
    if (map->tiles[pos + map->step[way]] == MW_TILE_DOOR_SECRET
        && map->tiles[pos - map->step[way]] == MW_TILE_DOOR_SECRET)
      return MW_TILE_WALL_OUTER;
  return MW_TILE_WALL;
}

static MwTile
first_look (const MwGame *game, MwPos pos)
{
  MwTile tile = mw_map_ground (game->floor->map)[pos];
  return game->delve && tile == MW_TILE_DOOR_SECRET ? disguise (game->floor->map, pos) : tile;
}

MwTile
mw_game_tile (const MwGame *game, MwPos pos)
{
  const MwKnownLevel *floor = game->floor;
  MwTile tile = floor->knowledge[pos] & MW_KNOWN ? floor->tiles[pos] : first_look (game, pos);
  return !game->delve && mw_tiles[tile].needs & floor->keys ? MW_TILE_DOOR_OPEN : tile;
}

MwObject
mw_game_object (const MwGame *game, MwPos pos)
{
  MwObject object = mw_level_object (mw_current_level (game), pos);
  return object == MW_OBJECT_TRAP ? game->floor->objects[pos] : object;
}

const MwMonster *
mw_game_monster (const MwGame *game, MwPos pos)
{
  return game->floor->knowledge[pos] & MW_IN_VIEW ? mw_level_monster (mw_current_level (game), pos)
                                                  : NULL;
}

bool
mw_sight_is_clear (const MwGame *game, MwPos pos)
{
  MwTile tile = mw_game_tile (game, pos);
  return mw_tile_is_open (tile)
         && !(game->delve ? mw_tiles[tile].shut || mw_tiles[tile].secret : mw_tiles[tile].needs);
}

static bool
is_secret_door (const MwGame *game, MwPos pos)
{
  return game->delve && game->floor->map->tiles[pos] == MW_TILE_DOOR_SECRET
         && !mw_tile_is_open (game->floor->tiles[pos]);
}

bool
mw_sight_is_beside_secret_door (const MwGame *game, MwPos pos)
{
  for (int way = 0; game->delve && way < 4; way++)
    if (is_secret_door (game, pos + game->map->step[way]))
      return true;
  return false;
}

void
mw_sight_learn (MwGame *game, MwPos pos)
{
  MwKnownLevel *floor = game->floor;
  if (floor->knowledge[pos] & MW_KNOWN)
    return;
  floor->tiles[pos] = first_look (game, pos);
  floor->objects[pos] = mw_game_object (game, pos);
  floor->knowledge[pos] |= MW_KNOWN;
  int x, y;
  mw_place_locate (floor->map, pos, &x, &y);
  floor->left = MIN (floor->left, x);
  floor->top = MIN (floor->top, y);
  floor->right = MAX (floor->right, x);
  floor->bottom = MAX (floor->bottom, y);

  bool amulet = floor->objects[pos] == MW_OBJECT_AMULET;
  if (amulet || floor->objects[pos] == MW_OBJECT_STAIRS_DOWN) {
    mw_game_say (game, MW_TONE_GOOD,
                 amulet ? _ ("You see the amulet!") : _ ("You see stairs down."));
    mw_game_private (game)->noticed = true;
  }
}

bool
mw_sight_uncover (MwGame *game, MwPos pos)
{
  MwKnownLevel *floor = game->floor;
  mw_sight_learn (game, pos);
  if (is_secret_door (game, pos)) {
    floor->tiles[pos] = MW_TILE_DOOR_CLOSED;
    return true;
  }
  MwObject known = floor->objects[pos];
  floor->objects[pos] = mw_level_object (mw_current_level (game), pos);
  return floor->objects[pos] != known;
}

static void
see (MwGame *game, MwPos pos)
{
  if (game->floor->knowledge[pos] & MW_IN_VIEW)
    return;
  mw_sight_learn (game, pos);
  game->floor->knowledge[pos] |= MW_IN_VIEW;
  g_array_append_val (mw_game_private (game)->view, pos);
}

static bool
is_lit (const MwGame *game, MwPos pos)
{
  const MwMap *map = game->floor->map;
  return map->tiles[pos] == MW_TILE_ROOM_LIT
         || (map->tiles[pos] == MW_TILE_ROOM && !mw_map_style (map)->has_geology);
}

static bool
lets_light_by (void *game, MwPos pos)
{
  return mw_sight_is_clear (game, pos);
}

static void
see_if_bright (void *data, MwPos pos)
{
  MwGame *game = data;
  int across = mw_map_x (game->map, pos) - mw_map_x (game->map, game->pos);
  int down = mw_map_y (game->map, pos) - mw_map_y (game->map, game->pos);
  if (!game->delve || is_lit (game, pos) || mw_within_radius (across, down, TORCH_RADIUS))
    see (game, pos);
}

void
mw_sight_visit_around (MwGame *game, MwPos pos, void (*visit) (MwGame *game, MwPos pos))
{
  const MwMap *map = game->map;
  int x = mw_map_x (map, pos), y = mw_map_y (map, pos);
  for (int row = y - 1; row <= y + 1; row++)
    for (int column = x - 1; column <= x + 1; column++)
      if (mw_map_contains (map, column, row))
        visit (game, mw_map_pos (map, column, row));
}

/* From within it or from its doorway, with its walls. */
static void
see_lit_room (MwGame *game)
{
  MwWaySearch *search = &mw_game_private (game)->search;
  mw_way_search_run (search, game, (MwQuery){ .passes = is_lit, .most_steps = ROOM_SIGHT_STEPS });
  for (int i = 0; i < search->count; i++)
    mw_sight_visit_around (game, search->reached[i], see);
}

void
mw_sight_close (MwGame *game)
{
  GArray *view = mw_game_private (game)->view;
  for (guint i = 0; i < view->len; i++)
    game->floor->knowledge[g_array_index (view, MwPos, i)] &= ~MW_IN_VIEW;
  g_array_set_size (view, 0);
}

void
mw_sight_look (MwGame *game)
{
  mw_sight_close (game);
  if (game->map->cells) {
    mw_cells_look (game, see);
    return;
  }
  mw_fov_cast (
    &(MwFov){ game->map, game->pos, MW_SIGHT_RADIUS, lets_light_by, see_if_bright, game });
  see_lit_room (game);
  mw_sight_list_monsters (game);
}

void
mw_sight_list_monsters (MwGame *game)
{
  MwGamePrivate *hidden = mw_game_private (game);
  g_ptr_array_set_size (game->monsters, 0);
  for (guint i = 0; game->delve && i < hidden->view->len; i++) {
    MwPos pos = g_array_index (hidden->view, MwPos, i);
    MwMonster *monster = mw_level_monster (mw_current_level (game), pos);
    if (!monster)
      continue;
    g_ptr_array_add (game->monsters, monster);
    if (!monster->met) {
      mw_game_say (game, MW_TONE_PLAIN,
                   monster->awake ? _ ("A %s comes into view.") : _ ("You see a sleeping %s."),
                   _ (monster->kind->name));
      monster->met = hidden->noticed = true;
    }
  }
}
