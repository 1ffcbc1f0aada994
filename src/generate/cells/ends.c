#include "generate/cells/stages.h"
#include "map/cells/maze.h"

void
mw_cells_place_ends (MwBuild *build)
{
  MwMap *map = build->map;
  const MwMesh *mesh = map->cells->mesh;
  map->start = mesh->hub ? mesh->row_starts[mesh->rows - 1] : 1;
  map->goal = mesh->hub;
  if (mesh->hub)
    map->cells->openings[0] = (MwOpening){ map->start, 0, MW_NORTH };
}
