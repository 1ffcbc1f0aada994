/* The start and the goal of a cell maze, and its gaps in the outer wall. */
#include "generate/cells/stages.h"
#include "generate/passes/entrances.h"
#include "map/place.h"

static bool
is_free (const MwMap *map, MwPos cell, const void *taken)
{
  return mw_place_is_open (map, cell) && cell != *(const MwPos *) taken;
}

/* The hub, if the maze has one and it is not @taken. */
static MwPos
free_hub (const MwMap *map, MwPos taken)
{
  return is_free (map, map->cells->mesh->hub, &taken) ? map->cells->mesh->hub : MW_NOWHERE;
}

void
mw_cells_place_ends (MwBuild *build)
{
  MwMap *map = build->map;
  map->goal = free_hub (map, MW_NOWHERE);
  map->start =
    mw_map_nearest (map, map->cells->mesh->hub ? map->width / 2 : 0, 0, is_free, &map->goal);
}

/* A side in the outer wall. Its numbers are in spots, x before y. */
typedef struct {
  MwPos cell;
  int side;
  gint32 middle[2], outward[2];
} OuterSide;

typedef struct {
  GArray *sides;
  gint32 low[2], high[2]; /* of their cells' centres */
  gint64 pitch;
} Outline;

static void
clear_outline (Outline *outline)
{
  g_array_unref (outline->sides);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Outline, clear_outline)

/* The wall round a hub has no cell beyond it either, but is no way out. */
static void
add_side (Outline *outline, const MwMesh *mesh, MwPos cell, int side)
{
  MwMeshSpot centre = mw_mesh_spot (mesh, cell), middle = mw_mesh_side_spot (mesh, cell, side);
  if (mesh->hub && cell < mesh->row_starts[2]) {
    MwMeshSpot hub = mw_mesh_spot (mesh, mesh->hub);
    if (cell == mesh->hub || mw_spots_apart (middle, hub) < mw_spots_apart (centre, hub))
      return;
  }
  OuterSide outer = {
    cell, side, { middle.x, middle.y }, { middle.x - centre.x, middle.y - centre.y }
  };
  g_array_append_val (outline->sides, outer);
  for (int axis = 0; axis < 2; axis++) {
    outline->low[axis] = MIN (outline->low[axis], axis ? centre.y : centre.x);
    outline->high[axis] = MAX (outline->high[axis], axis ? centre.y : centre.x);
  }
}

static Outline
find_outline (const MwMap *map)
{
  const MwMesh *mesh = map->cells->mesh->flat ? map->cells->mesh->flat : map->cells->mesh;
  const guint8 *ground = map->cells->ground;
  Outline outline = { g_array_new (FALSE, FALSE, sizeof (OuterSide)),
                      { G_MAXINT32, G_MAXINT32 },
                      { 0, 0 },
                      mw_mesh_pitch_in_spots (mesh) };
  for (MwPos cell = 1; cell < mesh->size; cell++) {
    const MwCellForm *form = mw_mesh_form (mesh, cell);
    unsigned sides = ((1U << form->sides) - 1) ^ (map->shaped ? 0 : form->linked);
    MW_EACH_SIDE (side, ground[cell] == MW_GROUND_NONE ? 0 : sides)
      if (ground[mw_mesh_next (mesh, cell, (int) side)] == MW_GROUND_NONE)
        add_side (&outline, mesh, cell, (int) side);
  }
  return outline;
}

static MwMeshSpot
middle_of (const OuterSide *side)
{
  return (MwMeshSpot){ side->middle[0], side->middle[1] };
}

static MwMeshSpot
centre_of (const Outline *outline)
{
  return (MwMeshSpot){ outline->low[0] / 2 + outline->high[0] / 2,
                       outline->low[1] / 2 + outline->high[1] / 2 };
}

/* Counted inward from the edge of the map at @way. */
static gint64
depth_of (const OuterSide *side, MwDirection way)
{
  gint64 place = side->middle[way % 2 == 0];
  return way == MW_NORTH || way == MW_WEST ? place : G_MAXINT32 - place;
}

/* What is seen from @way: for each strip two cells wide, the least depth. The caller frees it. */
static gint64 *
find_skyline (const Outline *outline, MwDirection way)
{
  size_t strips = G_MAXINT32 / (2 * outline->pitch) + 1;
  gint64 *skyline = memset (g_new (gint64, strips), 0x3f, strips * sizeof *skyline);
  for (guint i = 0; i < outline->sides->len; i++) {
    const OuterSide *side = &g_array_index (outline->sides, OuterSide, i);
    gint64 *least = &skyline[side->middle[way % 2] / (2 * outline->pitch)];
    *least = MIN (*least, depth_of (side, way));
  }
  return skyline;
}

/* Of the sides that face @way and lie in no hole, the outermost within a cell of the line that lies
 * @percent along, or with @anywhere of them all; among equals, the nearest to that line. It keeps
 * clear of @taken.
 */
static const OuterSide *
find_side (const Outline *outline, MwDirection way, int percent, bool anywhere,
           const OuterSide *taken)
{
  int along = way % 2, sign = way == MW_NORTH || way == MW_WEST ? -1 : 1;
  gint64 line = outline->low[along], pitch = outline->pitch;
  line += (outline->high[along] - line) * percent / 100;
  g_autofree gint64 *skyline = find_skyline (outline, way);
  const OuterSide *best = NULL;
  gint64 least = G_MAXINT64;
  for (guint i = 0; i < outline->sides->len; i++) {
    const OuterSide *side = &g_array_index (outline->sides, OuterSide, i);
    gint64 depth = depth_of (side, way);
    if (3 * sign * side->outward[!along] < 2 * ABS (side->outward[along])
        || depth > skyline[side->middle[along] / (2 * pitch)] + 2 * pitch
        || (taken
            && (taken->cell == side->cell
                || mw_spots_apart (middle_of (taken), middle_of (side)) < pitch * pitch)))
      continue;
    /* Three numbers of 20 bits, the first deciding. */
    gint64 off = ABS (side->middle[along] - line);
    gint64 miss = anywhere ? 0 : MAX (off - pitch, 0);
    gint64 score = (miss >> 12) << 40 | (depth >> 12) << 20 | off >> 12;
    if (score < least) {
      least = score;
      best = side;
    }
  }
  return best;
}

/* Sets the start for @end 0 and the goal for 1, and returns its gap if it has one. A side of the
 * maze with no room left passes the gap on to the next. */
static const OuterSide *
make_end (MwBuild *build, const Outline *outline, int end, const OuterSide *taken)
{
  MwMap *map = build->map;
  MwPos *cell = end ? &map->goal : &map->start, other = end ? map->start : MW_NOWHERE;
  int place = mw_build_param (build, end ? "exit" : "entrance");
  int percent = mw_build_param (build, end ? "exit-at" : "entrance-at");
  bool automatic = place == MW_END_AUTO;
  if (automatic) {
    place = !end ? MW_END_TOP : free_hub (map, other) ? MW_END_CENTRE : MW_END_BOTTOM;
    percent = 100 * end;
  }
  for (int turn = 0; turn < 4 && place != MW_END_CENTRE; turn++) {
    MwDirection way = (place - MW_END_TOP + turn) % 4;
    const OuterSide *side = find_side (outline, way, percent, automatic, taken);
    if (side && side->cell != other) {
      map->cells->openings[end] = (MwOpening){ *cell = side->cell, side->side, way };
      return side;
    }
  }
  *cell = free_hub (map, other);
  if (*cell == MW_NOWHERE)
    *cell = mw_cell_maze_nearest (map, centre_of (outline), is_free, &other);
  return NULL;
}

bool
mw_cells_open_entrances (MwBuild *build)
{
  if (!mw_build_param (build, "entrances"))
    return true;
  g_auto (Outline) outline = find_outline (build->map);
  make_end (build, &outline, 1, make_end (build, &outline, 0, NULL));
  return true;
}

void
mw_cells_find_opening (const MwMap *map, int x, int y, int *place, int *percent)
{
  g_auto (Outline) outline = find_outline (map);
  MwMeshSpot spot = mw_spot_of_tile (x, y);
  gint64 least = mw_spots_apart (spot, centre_of (&outline));
  *place = MW_END_CENTRE;
  for (MwDirection way = MW_NORTH; way <= MW_WEST; way++) {
    gint64 low = outline.low[way % 2], span = MAX (outline.high[way % 2] - low, 1);
    int along = (int) CLAMP ((100 * ((way % 2 ? spot.y : spot.x) - low) + span / 2) / span, 0, 100);
    const OuterSide *side = find_side (&outline, way, along, false, NULL);
    /* The centre draws less than an edge. */
    gint64 distance = side ? mw_spots_apart (spot, middle_of (side)) / 4 : G_MAXINT64;
    if (distance < least) {
      least = distance;
      *place = MW_END_TOP + (int) way;
      *percent = along;
    }
  }
}
