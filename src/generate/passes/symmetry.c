/* Makes the carved map symmetric: one part is copied onto the others, the pieces are joined, and in
 * a maze the loops are closed. Each change is made together with its images.
 *
 * A symmetric maze without loops has a middle that is its own image, and all else hangs on that. A
 * mirror's axis is therefore either one corridor or a wall with one gap, and the other symmetries
 * need an open centre. Where the centre is a post, or outside the shape, one loop runs round it.
 */
#include "generate/edit/editing.h"
#include "generate/passes/join.h"
#include "generate/passes/passes.h"
#include "generate/shape/shape.h"

static const char *const choices[] = { N_ ("none"), N_ ("mirror"), N_ ("quarters"),
                                       N_ ("half-turn"), NULL };

static const MwParam params[] = {
  MW_CHOICE ("symmetry", N_ ("Symmetry"), N_ ("Size"), choices, MW_NO_SYMMETRY,
             N_ ("Walls, rooms and edits are mirrored left and right, in four quarters, or turned "
                 "half round"),
             .folded = true, .added = true),
  { 0 },
};

static MwPos
centre_of (const MwMap *map)
{
  return mw_map_pos (map, mw_axis (map->width), mw_axis (map->height));
}

static bool
is_inner_cell (const MwMap *map, MwPos pos, G_GNUC_UNUSED const void *data)
{
  return mw_map_x (map, pos) & mw_map_y (map, pos) & 1 && mw_is_inner_with (map, MW_MIRROR, pos);
}

/* Shapes */

/* A shape that lies apart from its images grows a neck to the centre, where they all meet. */
static void
reach_images (MwBuild *build, MwSymmetry symmetry)
{
  const MwMap *map = build->map;
  int met = 0, to_x = (mw_axis (map->width) - 1) | 1, to_y = (mw_axis (map->height) - 1) | 1;
  for (int i = 1; i < mw_image_count (symmetry); i++) {
    bool meets = false;
    for (int y = 1; !meets && y < map->height - 1; y += 2)
      for (MwPos pos = mw_map_pos (map, 1, y); !meets && pos < mw_map_pos (map, map->width - 1, y);
           pos += 2)
        meets = map->tiles[pos] != MW_TILE_OUTSIDE
                && map->tiles[mw_image (map, symmetry, i, pos)] != MW_TILE_OUTSIDE;
    met += meets;
  }
  if (met >= mw_image_count (symmetry) / 2)
    return;
  for (MwPos pos = mw_map_nearest (map, to_x, to_y, is_inner_cell, NULL);
       pos != mw_map_pos (map, to_x, to_y);) {
    int x = mw_map_x (map, pos), y = mw_map_y (map, pos);
    pos += 2 * map->step[x < to_x ? MW_EAST : x > to_x ? MW_WEST : y < to_y ? MW_SOUTH : MW_NORTH];
    for (int n = 0; n < 9; n++)
      mw_build_set (build, pos + (n / 3 - 1) * map->stride + n % 3 - 1, MW_TILE_WALL);
  }
}

/* Widens the shape by its images, and fills it again with the maze as it was @carved. */
static void
widen_shape (MwBuild *build, MwSymmetry symmetry, const MwMap *carved)
{
  const MwMap *map = build->map;
  reach_images (build, symmetry);
  for (int y = 0; y <= 2 * mw_axis (map->height); y++)
    for (MwPos pos = mw_map_pos (map, 0, y); pos <= mw_map_pos (map, 2 * mw_axis (map->width), y);
         pos++)
      for (int i = 1; i < mw_image_count (symmetry) && map->tiles[pos] == MW_TILE_OUTSIDE; i++)
        if (map->tiles[mw_image (map, symmetry, i, pos)] != MW_TILE_OUTSIDE)
          mw_build_set (build, pos, MW_TILE_WALL);
  for (MwPos pos = 0; pos < map->size; pos++)
    if (map->tiles[pos] != carved->tiles[pos] && mw_map_is_inner (map, pos))
      mw_build_set (build, pos, carved->tiles[pos]);
}

static bool
keep_carving (MwBuild *build)
{
  if (!mw_recipe_symmetry (build->recipe) || !mw_design_shape (build->design))
    return true;
  build->free_shared = (GDestroyNotify) mw_map_unref;
  return (build->shared = mw_map_copy (build->map, build->error)) != NULL;
}

/* The middle of a maze */

/* Along the axis that runs from the centre toward @way and back. On a lattice it opens every
 * passage. Off a lattice it opens the straight crossings, and puts @wall between them. */
static void
lay_axis (MwBuild *build, MwDirection way, MwTile wall)
{
  const MwMap *map = build->map;
  int reach = mw_axis (way == MW_SOUTH ? map->height : map->width);
  MwPos ahead = map->step[way], aside = map->step[way ^ 3];
  for (int i = 1 - reach; i < (build->symmetry == MW_MIRROR ? reach : 1); i++) {
    MwPos pos = centre_of (map) + i * ahead;
    bool open = build->lattice
                  ? (mw_map_x (map, pos) | mw_map_y (map, pos)) & 1
                  : mw_map_is_open (map, pos + aside) && !mw_map_is_open (map, pos - ahead)
                      && (build->symmetry == MW_MIRROR || ABS (i) > 1);
    if (mw_map_is_inner (map, pos))
      mw_build_set (build, pos, open ? MW_TILE_PATH : wall);
  }
}

/* Off a lattice, the halves of a half-turn meet untidily. Going up from the middle row, this fills
 * each tile that makes an open square with the row below, or touches it only at a corner. */
static void
tidy_seam (MwBuild *build)
{
  const MwMap *map = build->map;
  bool strict = mw_recipe_get_or (build->recipe, "strict", false), changed = true;
  for (int y = mw_axis (map->height) - 1; changed && y > 0; y--) {
    const guint8 *row = mw_map_row (map, y), *below = row + map->stride;
    changed = false;
    for (int x = 1; x < map->width - 1; x++)
      for (int side = -1; side <= 1; side += 2)
        if (row[x] & below[x + side] & 1
            && (row[x + side] & below[x] & 1 || (strict && !((row[x + side] | below[x]) & 1)))) {
          mw_build_set (build, mw_map_pos (map, x, y), MW_TILE_WALL);
          changed = true;
          x = MAX (x - 2, 0); /* the tile before may touch now */
          break;
        }
  }
}

/* Opens what a symmetric maze needs in order to have no loop, and more gaps than it needs. */
static void
open_middle (MwBuild *build)
{
  const MwMap *map = build->map;
  MwPos pos = centre_of (map);
  bool post = build->lattice && !((mw_map_x (map, pos) | mw_map_y (map, pos)) & 1);
  if (build->symmetry != MW_HALF_TURN)
    lay_axis (build, MW_SOUTH, build->lattice ? MW_TILE_WALL : MW_TILE_WALL_PERMANENT);
  if (build->symmetry == MW_QUARTERS)
    lay_axis (build, MW_EAST, build->lattice ? MW_TILE_WALL : MW_TILE_WALL_PERMANENT);
  if (build->symmetry != MW_MIRROR && !post && mw_map_is_inner (map, pos))
    mw_build_set (build, pos, MW_TILE_PATH);
  if (build->symmetry == MW_HALF_TURN && !build->lattice)
    tidy_seam (build);
  if (build->symmetry != MW_QUARTERS || build->lattice || !mw_map_is_open (map, pos))
    return;
  /* A stem from the centre up to the first corridor beside the axis, and no further. */
  do {
    mw_build_set (build, pos, MW_TILE_PATH);
    pos -= map->stride;
  } while (mw_map_is_inner (map, pos) && !mw_map_is_open (map, pos + map->stride - 1));
  if (mw_map_is_open (map, pos))
    mw_build_set (build, pos, MW_TILE_WALL_PERMANENT);
}

/* The pieces of each part are joined without the axes if they can be, so the gaps there stay plain
 * crossings that can be closed. */
static bool
repair_maze (MwBuild *build)
{
  const MwMap *map = build->map;
  if (!mw_join_regions (build))
    return false;
  if (!build->lattice && build->symmetry != MW_HALF_TURN) {
    for (guint8 *at = map->tiles;
         (at = memchr (at, MW_TILE_WALL_PERMANENT, map->tiles + map->size - at));)
      mw_build_set_alone (build, (MwPos) (at - map->tiles), MW_TILE_WALL);
    if (!mw_join_regions (build))
      return false;
  }
  return mw_close_symmetric_loops (build);
}

static bool
may_start (const MwMap *map, MwPos pos, const void *build)
{
  return mw_map_is_open (map, pos)
         && (!((const MwBuild *) build)->lattice || is_inner_cell (map, pos, NULL));
}

static bool
refuse_lopsided (MwBuild *build)
{
  const MwRecipe *recipe = build->recipe;
  return (!mw_recipe_get_or (recipe, "detour", 0)
          || mw_build_complain (build, _ ("Detour makes a lopsided solution, which a symmetric "
                                          "maze cannot have. Turn off Detour or Symmetry.")))
         && (!mw_recipe_get_or (recipe, "visit-rooms", false) || !mw_recipe_get (recipe, "rooms")
             || mw_build_complain (
               build, _ ("Visit Every Room makes a lopsided solution, which a symmetric maze "
                         "cannot have. Turn it off, or Symmetry.")));
}

static bool
make_symmetric (MwBuild *build)
{
  MwMap *map = build->map;
  MwSymmetry symmetry = mw_recipe_symmetry (build->recipe);
  if (!symmetry)
    return true;
  if (!refuse_lopsided (build))
    return false;
  if (map->shaped)
    widen_shape (build, symmetry, build->shared);
  mw_copy_first_images (build, symmetry);
  build->symmetry = symmetry;

  int x = mw_map_x (map, map->start), y = mw_map_y (map, map->start);
  map->start = MW_NOWHERE;
  bool maze = !build->recipe->generator->cave;
  if (maze)
    open_middle (build);
  if (!memchr (map->tiles, MW_TILE_PATH, map->size))
    mw_build_set (build, mw_map_nearest (map, x, y, is_inner_cell, NULL), MW_TILE_PATH);
  if (!(maze ? repair_maze : mw_join_regions) (build))
    return false;
  map->start = mw_map_nearest (map, x, y, may_start, build);
  for (int way = 0; way < 4 && mw_map_exits (map, map->start) == 0; way++) /* room for a goal */
    if (mw_is_inner_with (map, symmetry, map->start + map->step[way]))
      mw_build_set (build, map->start + map->step[way], MW_TILE_PATH);
  return true;
}

const MwPass mw_before_symmetry_pass = { NULL, keep_carving, NULL };
const MwPass mw_symmetry_pass = { params, make_symmetric, NULL };
