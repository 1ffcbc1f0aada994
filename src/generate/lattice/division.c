/* Recursive division: open the whole area, part it with a wall that has one gap, and do the same to
 * both halves until only corridors are left. A wall cuts the longer side, as weighted by `bias`.
 */
#include "generate/lattice/lattice.h"
#include "generate/passes/passes.h"

static const MwParam params[] = {
  MW_SIZE_PARAMS (MW_MIN_SIDE, MW_MIN_SIDE, 81, 51),
  MW_PERCENT ("bias", N_ ("Bias"), N_ ("Corridors"), 50,
              N_ ("Low for corridors that run up and down, high for ones that run across")),
  { 0 },
};

/* The size of the stack. The smaller half is divided first, so each chamber that waits means that
 * the area in hand has at least halved, and no map can be halved 32 times. */
enum { MOST_WAITING = 32 };

typedef struct {
  int corner;  /* the top left cell */
  int side[2]; /* in columns and in rows */
} Chamber;

static inline bool
open_area (const MwLattice *lattice)
{
  for (int row = 0; row < lattice->rows; row++) {
    guint8 *cells = lattice->cells + mw_lattice_cell (lattice, 0, row);
    int south = row < lattice->rows - 1 ? MW_CELL_SOUTH : 0;
    memset (cells, MW_CELL_EAST | south, lattice->columns - 1);
    cells[lattice->columns - 1] = south;
  }
  for (int y = 1; lattice->watched && y < 2 * lattice->rows; y++) {
    for (int x = 1; x < 2 * lattice->columns; x++)
      mw_build_show (lattice->build, mw_map_pos (lattice->build->map, x, y), MW_TILE_PATH);
    if (!mw_build_progress (lattice->build, 0, 1))
      return false;
  }
  return true;
}

/* A wall along @length cells from @first: south of a row if @across, else east of a column. */
static inline void
build_wall (const MwLattice *lattice, int first, bool across, int length, int gap)
{
  int along = across ? 1 : lattice->stride, passage = across ? MW_CELL_SOUTH : MW_CELL_EAST;
  for (int i = 0; i < length; i++)
    lattice->cells[first + i * along] &= ~passage;
  lattice->cells[first + gap * along] |= passage;

  if (G_UNLIKELY (lattice->watched)) {
    const MwPos *step = lattice->build->map->step;
    MwPos pos = mw_lattice_pos (lattice, first) + step[across ? MW_SOUTH : MW_EAST];
    for (int i = 0; i < 2 * length - 1; i++)
      if (i != 2 * gap)
        mw_build_show (lattice->build, pos + i * step[across ? MW_EAST : MW_SOUTH], MW_TILE_WALL);
  }
}

/* Parts @whole, and returns how many cells end up in corridors. The halves that are still chambers
 * go on the stack. */
static inline int
divide (const MwLattice *lattice, Chamber whole, int bias, guint64 bits, Chamber **top)
{
  int lean = whole.side[1] * bias - whole.side[0] * (100 - bias);
  bool across = lean + (int) (bits & 1) > 0;
  int span = whole.side[across], length = whole.side[!across];
  int cut = 1 + mw_scale_bits (bits, span - 1), step = across ? lattice->stride : 1;
  build_wall (lattice, whole.corner + (cut - 1) * step, across, length,
              mw_scale_bits (bits << 32, length));

  int finished = 0;
  for (int i = 0; i < 2; i++) {
    bool far = i == (2 * cut > span);
    int depth = far ? span - cut : cut;
    (*top)->corner = whole.corner + far * cut * step;
    (*top)->side[across] = depth;
    (*top)->side[!across] = length;
    *top += depth > 1;
    finished += (depth == 1) * length;
  }
  return finished;
}

static bool
link_cells (MwLattice lattice, MwRandom random)
{
  int bias = mw_build_param (lattice.build, "bias");
  Chamber stack[MOST_WAITING], *top = stack;
  *top++ = (Chamber){ mw_lattice_cell (&lattice, 0, 0), { lattice.columns, lattice.rows } };
  if (!open_area (&lattice))
    return false;
  for (int done = 0, reported = 0; top > stack;) {
    Chamber whole = *--top;
    done += divide (&lattice, whole, bias, mw_random_next (&random), &top);
    if (done - reported >= MW_BUILD_STRIDE) {
      reported = done;
      if (!mw_build_progress (lattice.build, done, lattice.size))
        return false;
    }
  }
  return true;
}

static bool
carve (MwBuild *build)
{
  return mw_lattice_carve (build, link_cells);
}

const MwGenerator mw_division_generator = {
  .name = "division",
  .label = N_ ("Division"),
  .blurb = N_ ("Long straight walls and boxes within boxes"),
  .family = N_ ("Patterned mazes"),
  .revision = 1,
  .lattice = true,
  .params = params,
  .carve = carve,
  .passes = mw_maze_passes,
};
