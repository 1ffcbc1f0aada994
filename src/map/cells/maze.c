#include "map/cells/maze.h"

#include "map/cells/tiling.h"

MwCellMaze *
mw_cell_maze_new (MwMesh *mesh, GError **error)
{
  guint8 *layers = mw_alloc (mesh->size, 2, error);
  if (!layers)
    return NULL;
  MwCellMaze *maze = g_new (MwCellMaze, 1);
  *maze = (MwCellMaze){ .mesh = mw_mesh_ref (mesh), .ground = layers, .open = layers + mesh->size };
  const guint16 *form_of = mesh->form_of;
  for (MwPos cell = 0, size = mesh->size; cell < size; cell++)
    layers[cell] = form_of[cell] ? MW_GROUND_FLOOR : MW_GROUND_NONE;
  return maze;
}

void
mw_cell_maze_free (MwCellMaze *maze)
{
  mw_mesh_unref (maze->mesh);
  g_free (maze->ground);
  g_free (maze);
}

/* The open sides of the top cells show where the crossings are, and which way they lie. */
bool
mw_cell_maze_equal (const MwCellMaze *a, const MwCellMaze *b)
{
  return a->mesh->tiling == b->mesh->tiling && a->mesh->size == b->mesh->size
         && memcmp (a->mesh->measures, b->mesh->measures, sizeof a->mesh->measures) == 0
         && memcmp (a->openings, b->openings, sizeof a->openings) == 0
         && memcmp (a->ground, b->ground, a->mesh->size) == 0
         && memcmp (a->open, b->open, a->mesh->size) == 0;
}

typedef struct {
  const MwMap *map;
  MwMeshSpot spot;
  MwPosTest accepts;
  const void *data;
  MwPos best;
  gint64 least;
} Search;

static void
try_cells (void *data, MwPos first, MwPos end)
{
  Search *search = data;
  const MwCellMaze *maze = search->map->cells;
  for (MwPos cell = first; cell < end; cell++) {
    if (maze->ground[cell] == MW_GROUND_NONE)
      continue;
    gint64 distance = mw_spots_apart (mw_mesh_spot (maze->mesh, cell), search->spot);
    if (distance < search->least && search->accepts (search->map, cell, search->data)) {
      search->least = distance;
      search->best = cell;
    }
  }
}

/* Searches ever larger squares, until the best lies in the circle that one holds. */
MwPos
mw_cell_maze_nearest (const MwMap *map, MwMeshSpot spot, MwPosTest accepts, const void *data)
{
  int x = spot.x / MW_SPOTS_A_TILE, y = spot.y / MW_SPOTS_A_TILE;
  for (int reach = 4;; reach *= 2) {
    Search search = { map, spot, accepts, data, MW_NOWHERE, G_MAXINT64 };
    mw_mesh_visit (map->cells->mesh,
                   (MwMeshArea){ x - reach, y - reach, x + reach + 1, y + reach + 1 }, try_cells,
                   &search);
    gint64 radius = (gint64) reach * MW_SPOTS_A_TILE;
    if (reach > MW_MAX_SIDE || search.least < radius * radius)
      return search.best;
  }
}
