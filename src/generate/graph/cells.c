#include "generate/graph/cells.h"

static void
show_passage (const MwGraph *graph, int cell, int side, G_GNUC_UNUSED bool open)
{
  int next = mw_graph_next (graph, cell, side);
  mw_build_show (graph->build, cell, graph->open[cell]);
  mw_build_show (graph->build, next, graph->open[next]);
}

bool
mw_graph_init_from_cells (MwGraph *graph, MwBuild *build)
{
  const MwCellMaze *maze = build->map->cells;
  const MwMesh mesh = *maze->mesh;
  *graph = (MwGraph){ .build = build,
                      .size = mesh.size,
                      .mesh = maze->mesh,
                      .forms = mesh.forms,
                      .form_of = mesh.form_of,
                      .open = maze->open,
                      .changed = build->observer.step ? show_passage : NULL };
  guint8 *walls = graph->walls = mw_alloc_raw (mesh.size, 1, build->error);
  if (!walls || !(graph->fixed = mw_alloc (mesh.size, 1, build->error)))
    return false;
  for (int cell = 0; cell < mesh.size; cell++)
    walls[cell] = mw_mesh_form (&mesh, cell)->linked;
  for (int cell = 0; cell < mesh.size; cell++)
    if (G_UNLIKELY (maze->ground[cell] != MW_GROUND_FLOOR))
      MW_EACH_SIDE (side, walls[cell])
        mw_graph_set_wall (graph, cell, (int) side, false);
  for (int under = mesh.flat ? mesh.flat->size : mesh.size; under < mesh.size; under++)
    for (int cell = under; walls[under] && cell > 0; cell -= mesh.flat->size)
      MW_EACH_SIDE (side, walls[cell])
        mw_graph_note (graph, graph->fixed, cell, (int) side, true);
  return true;
}

void
mw_graph_shut_hub (const MwGraph *graph)
{
  int hub = graph->mesh->hub;
  MW_EACH_SIDE (side, graph->walls[hub] & ~graph->open[hub])
    mw_graph_set_wall (graph, hub, (int) side, false);
}
