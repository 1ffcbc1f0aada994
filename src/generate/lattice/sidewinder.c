/* The top row is one corridor. Every other row is cut into runs of random length, and each run
 * opens north from one of its cells.
 */
#include "generate/lattice/lattice.h"
#include "generate/passes/passes.h"

static const MwParam params[] = {
  MW_SIZE_PARAMS (MW_MIN_SIDE, MW_MIN_SIDE, 81, 51),
  MW_PERCENT ("runs", N_ ("Runs"), N_ ("Corridors"), 50,
              N_ ("Chance that a corridor runs on to the east when it can")),
  { 0 },
};

static bool
link_cells (MwLattice lattice, MwRandom random)
{
  unsigned runs = mw_lattice_chance (&lattice, "runs");
  for (int column = 0; column < lattice.columns - 1; column++)
    mw_lattice_link (&lattice, mw_lattice_cell (&lattice, column, 0), MW_EAST);

  for (int row = 1; row < lattice.rows; row++) {
    int first = mw_lattice_cell (&lattice, 0, row), last = first + lattice.columns - 1;
    /* `behind` counts the cells of the run before this one. A way north is picked among the run's
     * cells at every step, but opened only where the run ends: that costs less than a branch which
     * the processor cannot predict. */
    for (int cell = first, behind = 0; cell <= last; cell++) {
      guint64 bits = mw_random_next (&random);
      bool east = ((bits & 0xffff) < runs) & (cell < last);
      mw_lattice_link_if (&lattice, cell, MW_EAST, east);
      mw_lattice_link_if (&lattice, cell - mw_scale_bits (bits, behind + 1), MW_NORTH, !east);
      behind = (behind + 1) * east;
    }
    if (!mw_build_progress (lattice.build, row, lattice.rows))
      return false;
  }
  return true;
}

static bool
carve (MwBuild *build)
{
  return mw_lattice_carve (build, link_cells);
}

const MwGenerator mw_sidewinder_generator = {
  .name = "sidewinder",
  .label = N_ ("Sidewinder"),
  .blurb = N_ ("Easy going up, puzzling going down"),
  .family = N_ ("Patterned mazes"),
  .revision = 1,
  .lattice = true,
  .params = params,
  .carve = carve,
  .passes = mw_maze_passes,
};
