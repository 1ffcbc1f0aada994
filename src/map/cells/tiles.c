/* Each passage is dug as the tiles that the straight line between two centres passes through. A
 * tiling keeps its centres far enough apart that two such lines touch only where they share a cell.
 * There they may run side by side, so the corridors are then thinned: any tile is filled in whose
 * loss neither parts its neighbours nor shortens a dead end of the maze.
 */
#include "map/cells/tiles.h"

#include "map/flood.h"
#include "map/place.h"

/* While it is made, a tile that thinning must leave. It is odd, and so open. */
enum { PINNED = MW_TILE_ROOM };
enum { CELLS_BETWEEN_CHECKS = 1 << 14 };

bool
mw_map_fits_tiles (const MwMap *map, GError **error)
{
  return !mw_map_is_woven (map)
         || mw_fail (error, MW_ERROR_USAGE,
                     _ ("A weave cannot be made of tiles, because its passages go over and under "
                        "one another. Pictures, text and documents can hold it."));
}

static MwPos
tile_at (const MwMap *tiles, MwMeshSpot spot)
{
  return mw_map_pos (tiles, spot.x / MW_SPOTS_A_TILE, spot.y / MW_SPOTS_A_TILE);
}

static bool
is_on_border (const MwMap *tiles, int x, int y)
{
  return x == 0 || y == 0 || x == tiles->width - 1 || y == tiles->height - 1;
}

/* Steps into whichever tile the line enters next. It ends early on the border, and returns its last
 * tile. */
static MwPos
dig_line (MwMap *tiles, MwMeshSpot from, MwMeshSpot to)
{
  enum { ONE = MW_SPOTS_A_TILE };
  int x = from.x / ONE, y = from.y / ONE;
  int end_x = (to.x + 8 * ONE) / ONE - 8, end_y = (to.y + 8 * ONE) / ONE - 8; /* rounded down */
  gint64 wide = ABS (to.x - from.x), high = ABS (to.y - from.y);
  gint64 to_column = to.x > from.x ? ONE - from.x % ONE : from.x % ONE;
  gint64 to_row = to.y > from.y ? ONE - from.y % ONE : from.y % ONE;
  for (;;) {
    tiles->tiles[mw_map_pos (tiles, x, y)] |= MW_TILE_PATH;
    if ((x == end_x && y == end_y) || is_on_border (tiles, x, y))
      return mw_map_pos (tiles, x, y);
    if (y == end_y || (x != end_x && to_column * high < to_row * wide)) {
      x += end_x > x ? 1 : -1;
      to_column += ONE;
    } else {
      y += end_y > y ? 1 : -1;
      to_row += ONE;
    }
  }
}

/* A gap is dug like a passage to the cell that would lie beyond it. */
static MwPos
dig_gap (MwMap *tiles, const MwMesh *mesh, MwOpening gap)
{
  if (gap.cell == MW_NOWHERE)
    return MW_NOWHERE;
  MwMeshSpot from = mw_mesh_spot (mesh, gap.cell),
             at = mw_mesh_side_spot (mesh, gap.cell, gap.side);
  MwPos mouth =
    dig_line (tiles, from, (MwMeshSpot){ at.x + (at.x - from.x), at.y + (at.y - from.y) });
  tiles->tiles[mouth] = PINNED;
  return mouth;
}

static bool
dig_passages (MwMap *tiles, const MwCellMaze *maze, GCancellable *cancellable, GError **error)
{
  const MwMesh *mesh = maze->mesh;
  for (MwPos cell = 1; cell < mesh->size; cell++) {
    if (cell % CELLS_BETWEEN_CHECKS == 0
        && g_cancellable_set_error_if_cancelled (cancellable, error))
      return false;
    if (maze->ground[cell] != MW_GROUND_FLOOR)
      continue;
    MwMeshSpot centre = mw_mesh_spot (mesh, cell);
    const MwCellForm *form = mw_mesh_form (mesh, cell);
    MW_EACH_SIDE (side, maze->open[cell] & form->onward)
      dig_line (tiles, centre, mw_mesh_spot (mesh, cell + form->step[side]));
    if (__builtin_popcount (mw_cell_maze_gaps (maze, cell)) <= 1)
      tiles->tiles[tile_at (tiles, centre)] = PINNED;
  }
  return true;
}

/* Going round a tile, each open side that does not lead on round the corner to the next side ends
 * a group of neighbours. With just one group, the tile joins nothing. */
static bool
is_needless (const MwMap *tiles, MwPos pos)
{
  const guint8 *at = tiles->tiles + pos;
  int groups = 0;
  for (int way = 0; way < 4; way++) {
    MwPos side = tiles->step[way], next = tiles->step[(way + 1) % 4];
    groups += at[side] & ~(at[side + next] & at[next]) & 1;
  }
  return groups == 1;
}

static bool
thin (MwMap *tiles, GCancellable *cancellable, GError **error)
{
  for (bool changed = true; changed;) {
    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return false;
    changed = false;
    for (MwPos pos = 0; pos < tiles->size; pos++)
      if (tiles->tiles[pos] == MW_TILE_PATH && is_needless (tiles, pos)) {
        tiles->tiles[pos] = MW_TILE_WALL;
        changed = true;
      }
  }
  for (MwPos pos = 0, size = tiles->size; pos < size; pos++)
    tiles->tiles[pos] &= 1;
  return true;
}

/* Whether a corridor other than the mouth of a gap touches @pos. */
static bool
is_by_corridor (const MwMap *tiles, MwPos pos)
{
  for (int n = 0; n < 9; n++) {
    MwPos near = pos + (n / 3 - 1) * tiles->stride + n % 3 - 1;
    if (mw_map_is_open (tiles, near) && near != tiles->start && near != tiles->goal)
      return true;
  }
  return false;
}

static bool
cut_outside (MwMap *tiles, const MwMap *map, GCancellable *cancellable, GError **error)
{
  for (int y = 0; y < map->height; y++) {
    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return false;
    MwPos pos = mw_map_pos (tiles, 0, y);
    for (int x = 0; x < map->width; x++, pos++)
      if (!tiles->tiles[pos] && !is_by_corridor (tiles, pos)
          && mw_place_at (map, x + 0.5, y + 0.5) == MW_NOWHERE) {
        tiles->tiles[pos] = MW_TILE_OUTSIDE;
        tiles->shaped = true;
      }
  }
  return true;
}

static bool
is_free (const MwMap *tiles, MwPos pos, const void *taken)
{
  return mw_map_is_open (tiles, pos) && pos != *(const MwPos *) taken;
}

/* Thinning may have cut the corner on which a centre lay. */
static MwPos
tile_for (const MwMap *tiles, const MwMap *map, MwPos cell, MwPos taken)
{
  int x, y;
  mw_place_locate (map, cell, &x, &y);
  return mw_map_nearest (tiles, x, y, is_free, &taken);
}

MwMap *
mw_map_flatten (const MwMap *map, GCancellable *cancellable, GError **error)
{
  const MwCellMaze *maze = map->cells;
  if (!maze)
    return mw_map_ref ((MwMap *) map);
  g_autoptr (MwMap) tiles = mw_map_new (map->width, map->height, error);
  if (!tiles || !dig_passages (tiles, maze, cancellable, error))
    return NULL;
  tiles->start = dig_gap (tiles, maze->mesh, maze->openings[0]);
  tiles->goal = dig_gap (tiles, maze->mesh, maze->openings[1]);
  if (!thin (tiles, cancellable, error)
      || ((map->shaped || maze->mesh->hub) && !cut_outside (tiles, map, cancellable, error)))
    return NULL;
  if (tiles->start == MW_NOWHERE)
    tiles->start = tile_for (tiles, map, map->start, tiles->goal);
  if (tiles->goal == MW_NOWHERE)
    tiles->goal = tile_for (tiles, map, map->goal, tiles->start);
  MwReach reach;
  if (!mw_flood_reach (tiles, tiles->start, &reach, cancellable, error))
    return NULL;
  tiles->farthest = reach.farthest;
  tiles->farthest_distance = reach.distance;
  tiles->recipe = g_strdup (map->recipe);
  return g_steal_pointer (&tiles);
}

MwMap *
mw_map_as_tiles (MwMap *map, GCancellable *cancellable, GError **error)
{
  return mw_map_fits_tiles (map, error) ? mw_map_flatten (map, cancellable, error) : NULL;
}

static bool
is_open_place (const MwMap *map, MwPos pos, G_GNUC_UNUSED const void *data)
{
  return mw_place_is_open (map, pos);
}

MwPos
mw_place_of_tile (const MwMap *map, const MwMap *tiles, int x, int y)
{
  MwPos tile = mw_map_pos (tiles, x, y), place = mw_place_at (map, x + 0.5, y + 0.5);
  if (tile == tiles->start || tile == tiles->goal)
    return tile == tiles->start ? map->start : map->goal;
  if (!mw_place_is_open (map, place))
    return mw_map_is_open (tiles, tile) ? mw_map_nearest (map, x, y, is_open_place, NULL)
                                        : MW_NOWHERE;
  int centre_x, centre_y;
  mw_place_locate (map, place, &centre_x, &centre_y);
  return mw_map_is_open (tiles, tile) || (x == centre_x && y == centre_y) ? place : MW_NOWHERE;
}

typedef struct {
  const MwMap *map;
  MwPos place;
} Named;

static bool
names_place (const MwMap *tiles, MwPos pos, const void *data)
{
  const Named *named = data;
  return mw_map_is_open (tiles, pos)
         && mw_place_of_tile (named->map, tiles, mw_map_x (tiles, pos), mw_map_y (tiles, pos))
              == named->place;
}

/* The nearest tile that leads back to the place, if there is one. */
MwPos
mw_tile_of_place (const MwMap *map, const MwMap *tiles, MwPos place)
{
  if (place == map->start || place == map->goal)
    return place == map->start ? tiles->start : tiles->goal;
  int x, y;
  mw_place_locate (map, place, &x, &y);
  MwPos tile = mw_map_nearest (tiles, x, y, names_place, &(Named){ map, place });
  return tile != MW_NOWHERE ? tile : tile_for (tiles, map, place, MW_NOWHERE);
}
