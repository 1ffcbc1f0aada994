/* Facing and sight in a cell maze. Stored games rely on the facing, so it is worked out in
 * integers.
 */
#include "play/game-private.h"

/* In moves. Tiles are half a move of a square maze each. */
enum { SIGHT_DEPTH = MW_SIGHT_RADIUS * 2 / 3 };

/* Of @sides the first open one, or else the first; -1 if there is none. */
static int
prefer_open (const MwGame *game, unsigned sides)
{
  unsigned open = sides & mw_place_open_sides (game->map, game->pos);
  return g_bit_nth_lsf (open ? open : sides, -1);
}

/* A triangle has no side opposite another, and then both of the others will do. */
static int
opposite (const MwGame *game, int side)
{
  const MwCellForm *form = mw_mesh_form (game->map->cells->mesh, game->pos);
  unsigned others = ((1U << form->sides) - 1) & ~(1U << side);
  return prefer_open (game, form->ahead[side] ? form->ahead[side] : others);
}

int
mw_cells_side_of (const MwGame *game, MwCommand command)
{
  if (command >= MW_DO_SIDE)
    return (int) (command - MW_DO_SIDE);
  if (command == MW_DO_FORWARD)
    return (int) game->facing;
  return command == MW_DO_BACK ? opposite (game, (int) game->facing) : -1;
}

void
mw_cells_face_onward (MwGame *game, MwPos from)
{
  game->facing = opposite (game, mw_place_side_to (game->map, game->pos, from));
}

/* The directions from the eye that lie clockwise from `left` to `right`. */
typedef struct {
  MwMapPoint left, right;
} Wedge;

typedef struct {
  MwGame *game;
  void (*see) (MwGame *game, MwPos cell);
  MwMapPoint eye;
} Sight;

static double
cross (MwMapPoint a, MwMapPoint b)
{
  return a.x * b.y - a.y * b.x;
}

/* Light passes from cell to cell through their open sides, and each narrows the wedge of directions
 * that gets through. @wedge is NULL in the player's own cell. */
static void
/* NOLINTNEXTLINE(misc-no-recursion): SIGHT_DEPTH deep */
look_into (const Sight *sight, MwPos cell, const Wedge *wedge, int depth)
{
  const MwCellMaze *maze = sight->game->map->cells;
  sight->see (sight->game, cell);
  sight->see (sight->game, mw_mesh_top (maze->mesh, cell));
  MW_EACH_SIDE (side, depth < SIGHT_DEPTH ? maze->open[cell] : 0) {
    MwMeshSide line = mw_mesh_side (maze->mesh, cell, (int) side);
    Wedge gap = { { line.from.x - sight->eye.x, line.from.y - sight->eye.y },
                  { line.to.x - sight->eye.x, line.to.y - sight->eye.y } };
    if (cross (gap.left, gap.right) <= 0)
      continue;
    if (wedge && cross (wedge->left, gap.left) < 0)
      gap.left = wedge->left;
    if (wedge && cross (gap.right, wedge->right) < 0)
      gap.right = wedge->right;
    if (cross (gap.left, gap.right) > 1e-3)
      look_into (sight, mw_mesh_next (maze->mesh, cell, (int) side), &gap, depth + 1);
  }
}

void
mw_cells_look (MwGame *game, void (*see) (MwGame *game, MwPos cell))
{
  look_into (&(Sight){ game, see, mw_place_centre (game->map, game->pos) }, game->pos, NULL, 0);
}
