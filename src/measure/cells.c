/* The metrics that count the cells of a cell maze by their passages. A gap in the outer wall is no
 * passage, and a crossing is two cells. */
#include "core/union-find.h"
#include "map/cells/maze.h"
#include "measure/survey.h"

enum { CELLS_BETWEEN_CHECKS = 1 << 16 };

typedef struct {
  gint64 exits;   /* twice the passages */
  gint64 through; /* the ways straight through a cell */
  gint64 chained; /* on a zigzag mesh: twice the pairs of those that follow one another */
} Tally;

/* On a zigzag mesh any two sides of a cell lie along one row of cells, and the run goes on if the
 * next cell has the same two open. */
static void
tally_runs (Tally *tally, const MwCellMaze *maze, MwPos cell)
{
  const MwCellForm *form = mw_mesh_form (maze->mesh, cell);
  unsigned open = maze->open[cell];
  int ends = 0;
  MW_EACH_SIDE (side, open) {
    unsigned others = open & ~(1U << side);
    if (maze->mesh->zigzag) {
      ends += __builtin_popcount (others);
      tally->chained += __builtin_popcount (others & maze->open[cell + form->step[side]]);
    } else {
      ends += (others & form->ahead[side]) != 0;
    }
  }
  tally->through += ends / 2;
}

static double
mean_run (const Tally *tally, bool zigzag)
{
  gint64 runs = zigzag ? tally->through - tally->chained / 2 : tally->exits / 2 - tally->through;
  gint64 moves = zigzag ? tally->through + runs : tally->exits / 2;
  return runs > 0 ? (double) moves / (double) runs : 0;
}

/* Each passage either joins two regions or closes a loop. */
bool
mw_survey_cells (const MwSurvey *survey)
{
  const MwMap *map = survey->map;
  const MwCellMaze *maze = map->cells;
  bool wants_runs = mw_survey_wants (survey, MW_METRIC_MEAN_RUN);
  bool wants_regions =
    mw_survey_wants (survey, MW_METRIC_COMPONENTS) || mw_survey_wants (survey, MW_METRIC_LOOPS);
  g_auto (MwSets) sets = { 0 };
  if (wants_regions && !mw_sets_init (&sets, map->size, survey->error))
    return false;
  Tally tally = { 0 };
  int dead_ends = 0, junctions = 0, stubs = 0, joins = 0;
  for (MwPos cell = 1; cell < map->size; cell++) {
    int exits = __builtin_popcount (maze->open[cell]);
    tally.exits += exits;
    dead_ends += exits == 1;
    junctions += exits >= 3;
    if (exits == 1 && cell != map->start) {
      MwPos next = mw_mesh_next (maze->mesh, cell, __builtin_ctz (maze->open[cell]));
      stubs += __builtin_popcount (maze->open[next]) >= 3;
    }
    if (wants_runs)
      tally_runs (&tally, maze, cell);
    const MwCellForm *form = mw_mesh_form (maze->mesh, cell);
    MW_EACH_SIDE (side, wants_regions ? maze->open[cell] & form->onward : 0)
      joins += mw_sets_join (sets, cell, cell + form->step[side]);
    if (cell % CELLS_BETWEEN_CHECKS == 0 && mw_survey_cancelled (survey))
      return false;
  }
  survey->values[MW_METRIC_OPEN_TILES] = mw_map_count_open (map);
  survey->values[MW_METRIC_DEAD_ENDS] = dead_ends;
  survey->values[MW_METRIC_JUNCTIONS] = junctions;
  survey->values[MW_METRIC_STUBS] = stubs;
  survey->values[MW_METRIC_MEAN_RUN] = wants_runs ? mean_run (&tally, maze->mesh->zigzag) : 0;
  if (wants_regions) {
    survey->values[MW_METRIC_COMPONENTS] = survey->values[MW_METRIC_OPEN_TILES] - joins;
    survey->values[MW_METRIC_LOOPS] = (double) ((tally.exits >> 1) - joins);
  }
  return true;
}
