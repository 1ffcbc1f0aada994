/* The edits are stamped in order, and the one repair of graph.h then makes the maze whole again
 * without closing what was dug or opening what was blocked. */
#include "generate/edit/cells.h"

#include "core/union-find.h"
#include "map/place.h"

static MwMeshSpot
spot_of (const MwMesh *mesh, MwPos cell, int side)
{
  return side == MW_WHOLE_CELL ? mw_mesh_spot (mesh, cell) : mw_mesh_side_spot (mesh, cell, side);
}

MwEdit
mw_cell_edit (const MwMap *map, MwEditKind kind, MwPos cell, int side)
{
  MwMeshSpot spot = spot_of (map->cells->mesh, cell, side);
  return (MwEdit){ kind, spot.x / MW_SPOTS_A_TILE, spot.y / MW_SPOTS_A_TILE, 1, 1, NULL };
}

typedef struct {
  const MwCellMaze *maze;
  const MwMesh *flat;
  const MwEdit *edit;
  MwCellEditVisit visit;
  void *data;
  int count;
  MwPos nearest; /* the cell and the side whose middle is nearest to the edit's first tile */
  int nearest_side;
  gint64 least;
} Search;

/* At a crossing, two of the sides belong to the cell below, and the centre to both. */
static void
report (Search *search, MwPos cell, int side)
{
  const MwMesh *mesh = search->maze->mesh;
  MwPos under = mw_mesh_under (mesh, cell);
  bool whole = side == MW_WHOLE_CELL;
  if (!whole && search->maze->ground[mw_mesh_next (search->flat, cell, side)] == MW_GROUND_NONE)
    return;
  search->count++;
  if (search->visit && (whole || mw_mesh_next (mesh, cell, side)))
    search->visit (search->data, cell, side);
  if (search->visit && under && (whole || mw_mesh_next (mesh, under, side)))
    search->visit (search->data, under, side);
}

static void
search_cells (void *data, MwPos first, MwPos end)
{
  Search *search = data;
  const MwEdit *edit = search->edit;
  for (MwPos cell = first; cell < end; cell++) {
    const MwCellForm *form = mw_mesh_form (search->flat, cell);
    for (int side = MW_WHOLE_CELL; search->maze->ground[cell] && side < form->sides; side++) {
      MwMeshSpot spot = spot_of (search->flat, cell, side);
      gint64 distance = mw_spots_apart (spot, mw_spot_of_tile (edit->x, edit->y));
      if (side != MW_WHOLE_CELL && distance < search->least) {
        search->least = distance;
        search->nearest = cell;
        search->nearest_side = side;
      }
      int x = spot.x / MW_SPOTS_A_TILE - edit->x, y = spot.y / MW_SPOTS_A_TILE - edit->y;
      if (x >= 0 && y >= 0 && x < edit->width && y < edit->height
          && (side == MW_WHOLE_CELL || form->onward >> side & 1))
        report (search, cell, side);
    }
  }
}

int
mw_cell_edit_visit (const MwMap *map, const MwEdit *edit, MwCellEditVisit visit, void *data)
{
  const MwMesh *flat = mw_cell_maze_plan (map);
  gint64 reach = mw_mesh_pitch_in_spots (flat);
  Search search = { map->cells, flat, edit, visit, data, .least = reach * reach };
  double margin = flat->pitch + 1; /* so that every side within reach is met, on any machine */
  mw_mesh_visit (flat,
                 (MwMeshArea){ edit->x - margin, edit->y - margin, edit->x + edit->width + margin,
                               edit->y + edit->height + margin },
                 search_cells, &search);
  if (search.count == 0 && search.nearest && edit->width == 1 && edit->height == 1
      && mw_map_contains (map, edit->x, edit->y))
    report (&search, search.nearest, search.nearest_side);
  return search.count;
}

static bool
applies_to_cells (const MwEdit *edit)
{
  return edit->kind == MW_EDIT_DIG || edit->kind == MW_EDIT_BLOCK || edit->kind == MW_EDIT_VIA;
}

bool
mw_cell_edit_fits (const MwEdit *edit, const MwMap *map, GError **error)
{
  if (!applies_to_cells (edit))
    return mw_fail (error, MW_ERROR_USAGE, _ ("This grid takes only Dig, Block and Route."));
  int right = edit->x + edit->width - 1, bottom = edit->y + edit->height - 1;
  bool single = edit->width == 1 && edit->height == 1;
  if (!mw_map_contains (map, right, bottom) || (single && !mw_edit_may_change (map, right, bottom)))
    return mw_fail (error, MW_ERROR_USAGE,
                    _ ("The tile %d,%d is outside the map, so it cannot be edited."), right,
                    bottom);
  return edit->kind == MW_EDIT_VIA || mw_cell_edit_visit (map, edit, NULL, NULL) > 0
         || mw_fail (error, MW_ERROR_USAGE,
                     single
                       ? _ ("The tile %d,%d is part of the outer wall, so it cannot be edited.")
                       : _ ("The rectangle at %d,%d holds no middle of a cell or of an inner "
                            "wall. Make it larger."),
                     edit->x, edit->y);
}

typedef struct {
  MwCellMaze *maze;
  guint8 *dug, *blocked; /* layers: the sides that the user chose */
  bool digging;
} Stamping;

static void
note_side (const MwMesh *mesh, guint8 *layer, MwPos cell, int side, bool set)
{
  MwGraph view = { .mesh = mesh, .forms = mesh->forms, .form_of = mesh->form_of };
  mw_graph_note (&view, layer, cell, side, set);
}

static void
stamp (void *data, MwPos cell, int side)
{
  const Stamping *stamping = data;
  MwCellMaze *maze = stamping->maze;
  bool dig = stamping->digging;
  if (side == MW_WHOLE_CELL) {
    maze->ground[cell] = dig ? MW_GROUND_FLOOR : MW_GROUND_SOLID;
    MW_EACH_SIDE (way, dig ? 0 : maze->open[cell]) {
      note_side (maze->mesh, maze->open, cell, (int) way, false);
      note_side (maze->mesh, stamping->dug, cell, (int) way, false);
    }
    return;
  }
  note_side (maze->mesh, maze->open, cell, side, dig);
  note_side (maze->mesh, stamping->dug, cell, side, dig);
  note_side (maze->mesh, stamping->blocked, cell, side, !dig);
  if (dig)
    maze->ground[cell] = maze->ground[mw_mesh_next (maze->mesh, cell, side)] = MW_GROUND_FLOOR;
}

static bool
stamp_all (MwBuild *build, Stamping *stamping)
{
  const GArray *edits = build->design->edits;
  bool unused = false;
  for (guint i = 0; i < edits->len; i++) {
    const MwEdit *edit = &g_array_index (edits, MwEdit, i);
    stamping->digging = edit->kind == MW_EDIT_DIG;
    unused |= !applies_to_cells (edit);
    if (stamping->digging || edit->kind == MW_EDIT_BLOCK)
      mw_cell_edit_visit (build->map, edit, stamp, stamping);
    if (!mw_build_progress (build, i, edits->len))
      return false;
  }
  if (unused)
    mw_map_add_notice (build->map, _ ("This grid takes only Dig, Block and Route. The other edits "
                                      "come back with a square one."));
  return true;
}

/* The loops of a maze that is in one piece. */
static int
count_loops (const MwMap *map)
{
  int exits = 0;
  for (MwPos cell = 0; cell < map->size; cell++)
    exits += __builtin_popcount (map->cells->open[cell]);
  return exits / 2 + 1 - mw_map_count_open (map);
}

/* Fixes each passage of a crossing that makes no loop with those that are fixed already. */
static bool
spare_crossings (const MwGraph *graph)
{
  const MwMesh *mesh = graph->mesh;
  g_auto (MwSets) sets = { 0 };
  if (!mw_sets_init (&sets, graph->size, graph->build->error))
    return false;
  for (int cell = 0; cell < graph->size; cell++)
    MW_EACH_SIDE (side, graph->fixed[cell])
      mw_sets_join (sets, cell, mw_graph_next (graph, cell, (int) side));
  for (int cell = 0; cell < graph->size; cell++)
    MW_EACH_SIDE (side, mw_mesh_under (mesh, mw_mesh_top (mesh, cell)) ? graph->open[cell] : 0)
      if (mw_sets_join (sets, cell, mw_graph_next (graph, cell, (int) side)))
        mw_graph_note (graph, graph->fixed, cell, (int) side, true);
  return true;
}

/* A hub that is the goal keeps one door if it can: the one that was chosen, or the one it had. */
static bool
repair_without_hub (const MwGraph *graph, const MwRandom *random)
{
  int hub = graph->mesh->hub;
  unsigned doors = graph->walls[hub];
  MW_EACH_SIDE (side, graph->fixed[hub] ? graph->open[hub] & ~graph->fixed[hub] : 0)
    mw_graph_toggle (graph, hub, (int) side);
  mw_graph_shut_hub (graph);
  bool spanned = mw_graph_span (graph, random);
  MW_EACH_SIDE (side, doors)
    mw_graph_set_wall (graph, hub, (int) side, true);
  return spanned;
}

static bool
mend (const MwGraph *graph, bool perfect)
{
  MwRandom random = mw_build_random (graph->build, "mend");
  if (!perfect)
    memcpy (graph->fixed, graph->open, graph->size);
  return (!graph->mesh->flat || spare_crossings (graph))
         && (graph->mesh->hub != graph->build->map->goal || repair_without_hub (graph, &random))
         && mw_graph_span (graph, &random);
}

static bool
route_and_mend (MwEditing *editing, const Stamping *stamping)
{
  g_auto (MwGraph) graph = { 0 };
  if (!mw_graph_init_from_cells (&graph, editing->build))
    return false;
  graph.changed = NULL;
  for (int cell = 0; cell < graph.size; cell++) {
    graph.walls[cell] &= ~stamping->blocked[cell];
    graph.fixed[cell] = stamping->dug[cell];
  }
  return mw_cell_edits_route (editing, &graph)
         && (editing->build->design->unmended || mend (&graph, editing->perfect));
}

/* A crossing that has lost a passage is a crossing no more. Of its two cells the one with more
 * passages stays. The other is a dead end at most, so nothing is cut off with it. */
static bool
flatten_broken_crossings (MwMap *map, GError **error)
{
  MwCellMaze *maze = map->cells;
  MwMesh *mesh = maze->mesh;
  g_autofree guint8 *over = mw_alloc (mesh->flat->size, 1, error);
  bool broken = false;
  for (MwPos top = 1; over && top < mesh->flat->size; top++) {
    MwPos under = mw_mesh_under (mesh, top);
    over[top] = under && (maze->open[top] | maze->open[under]) == 15 ? maze->open[top] : 0;
    if (!under || over[top])
      continue;
    bool lower = __builtin_popcount (maze->open[under]) > __builtin_popcount (maze->open[top]);
    MwPos stays = lower ? under : top, goes = lower ? top : under;
    MW_EACH_SIDE (side, maze->open[goes])
      note_side (mesh, maze->open, goes, (int) side, false);
    maze->open[top] = maze->open[stays];
    maze->ground[top] = maze->ground[stays];
    maze->open[under] = 0;
    maze->ground[under] = MW_GROUND_NONE;
    broken = true;
  }
  MwMesh *flattened = broken ? mw_mesh_cross (mesh->flat, over, error) : NULL;
  if (flattened) {
    maze->mesh = flattened;
    mw_mesh_unref (mesh);
  }
  return over && (!broken || flattened);
}

bool
mw_cell_edits_apply (MwEditing *editing)
{
  MwBuild *build = editing->build;
  MwMap *map = editing->map;
  MwCellMaze *maze = map->cells;
  g_autofree guint8 *layers = mw_alloc (map->size, 2, build->error);
  if (!layers)
    return false;
  Stamping stamping = { maze, layers, layers + map->size, false };
  editing->connected = true;
  editing->perfect = count_loops (editing->unedited) == 0;
  if (!stamp_all (build, &stamping) || !mw_editing_free_ends (editing)
      || !route_and_mend (editing, &stamping)
      || (maze->mesh->flat && !flatten_broken_crossings (map, build->error)))
    return false;
  for (int end = 0; end < 2; end++)
    if (maze->openings[end].cell != (end ? map->goal : map->start))
      maze->openings[end] = (MwOpening){ 0 };
  editing->may_loop = editing->perfect && !build->design->unmended && count_loops (map) != 0;
  return true;
}
