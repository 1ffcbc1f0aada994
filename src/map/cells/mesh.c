#include "map/cells/tiling.h"

#include <math.h>

int
mw_tiling_columns (const MwMesh *mesh, G_GNUC_UNUSED int row, G_GNUC_UNUSED int before)
{
  return mesh->measures[0];
}

gint64
mw_tiling_survey (const MwTiling *tiling, const int measures[2], MwMesh *outline)
{
  *outline = (MwMesh){ .tiling = tiling, .measures = { measures[0], measures[1] } };
  tiling->lay_out (outline);
  gint64 cells = 0;
  for (int row = 0, length = 0; row < outline->rows; row++)
    cells += length = tiling->row_length (outline, row, length);
  return cells;
}

/* The forms of a mesh in the making, each kept once. */
typedef struct {
  GArray *forms;
  GHashTable *numbers; /* from a copy of each, as the tiling gave it */
} Catalogue;

static guint
hash_form (const void *data)
{
  const MwCellForm *form = data;
  guint hash = 0;
  for (int side = 0; side < form->sides; side++)
    hash = hash * 31 + form->step[side];
  return hash;
}

static gboolean
is_same_form (const void *a, const void *b)
{
  return memcmp (a, b, offsetof (MwCellForm, bends)) == 0
         && ((const MwCellForm *) a)->sides == ((const MwCellForm *) b)->sides;
}

static MwCellForm
complete_form (MwCellForm form)
{
  unsigned all = (1U << form.sides) - 1;
  form.linked = form.onward = 0;
  for (int side = 0; side < form.sides; side++) {
    unsigned ahead = form.ahead[side], twice = ahead | ahead << form.sides;
    form.bends[side] = (twice >> 1 | twice >> (form.sides - 1)) & all & ~ahead & ~(1U << side);
    form.linked |= (form.step[side] != 0) << side;
    form.onward |= (form.step[side] > 0) << side;
  }
  return form;
}

static guint16
file_form (const Catalogue *catalogue, const MwCellForm *form)
{
  void *number;
  if (g_hash_table_lookup_extended (catalogue->numbers, form, NULL, &number))
    return GPOINTER_TO_UINT (number);
  MwCellForm whole = complete_form (*form);
  g_assert (catalogue->forms->len <= G_MAXUINT16);
  g_hash_table_insert (catalogue->numbers, g_memdup2 (form, sizeof *form),
                       GUINT_TO_POINTER (catalogue->forms->len));
  return g_array_append_val (catalogue->forms, whole)->len - 1;
}

/* Form 0 has no sides. */
static Catalogue
open_catalogue (void)
{
  Catalogue catalogue = { g_array_new (FALSE, FALSE, sizeof (MwCellForm)),
                          g_hash_table_new_full (hash_form, is_same_form, g_free, NULL) };
  file_form (&catalogue, &(MwCellForm){ 0 });
  return catalogue;
}

static MwCellForm *
close_catalogue (const Catalogue *catalogue)
{
  g_hash_table_unref (catalogue->numbers);
  return (MwCellForm *) g_array_free (catalogue->forms, FALSE);
}

static MwMesh *
allocate (MwMesh outline, MwPos size, GError **error)
{
  g_autoptr (MwMesh) mesh = g_atomic_rc_box_dup (sizeof outline, &outline);
  mesh->size = size;
  mesh->forms = NULL;
  mesh->row_starts = g_new (MwPos, mesh->rows + 1);
  mesh->places = mw_alloc (size, sizeof *mesh->places, error);
  mesh->form_of = mesh->places ? mw_alloc (size, sizeof *mesh->form_of, error) : NULL;
  return mesh->form_of ? g_steal_pointer (&mesh) : NULL;
}

/* Nearly every cell lies as the one two before it does, which saves looking it up. */
MwMesh *
mw_mesh_new (const MwTiling *tiling, const int measures[2], GError **error)
{
  MwMesh outline;
  gint64 cells = mw_tiling_survey (tiling, measures, &outline);
  g_assert (cells <= MW_MOST_CELLS);
  MwMesh *mesh = allocate (outline, (MwPos) cells + 1, error);
  if (!mesh)
    return NULL;
  mesh->row_starts[0] = 1;
  for (int row = 0, length = 0; row < mesh->rows; row++) {
    length = tiling->row_length (mesh, row, length);
    mesh->row_starts[row + 1] = mesh->row_starts[row] + length;
  }
  Catalogue catalogue = open_catalogue ();
  for (int row = 0, cell = 1; row < mesh->rows; row++)
    for (int column = 0; cell < mesh->row_starts[row + 1]; column++, cell++) {
      MwCellForm form = { 0 };
      tiling->link (mesh, row, column, &form);
      guint16 likely = mesh->form_of[MAX (cell - 2, 0)];
      mesh->form_of[cell] =
        is_same_form (&form, &g_array_index (catalogue.forms, MwCellForm, likely))
          ? likely
          : file_form (&catalogue, &form);
      mesh->places[cell] = (guint32) row << 16 | column;
    }
  mesh->forms = close_catalogue (&catalogue);
  return mesh;
}

/* The form of @cell, or of the one @under it, among the crossings of @over. */
static MwCellForm
cross_form (const MwMesh *flat, const guint8 *over, MwPos cell, bool under)
{
  MwCellForm form = *mw_mesh_form (flat, cell);
  unsigned kept = !over[cell] ? 0xff : under ? ~over[cell] : over[cell];
  MW_EACH_SIDE (side, form.linked) {
    unsigned beyond = over[cell + form.step[side]];
    bool dives = beyond && !(beyond >> form.back[side] & 1);
    form.step[side] = kept >> side & 1 ? form.step[side] + (dives - under) * flat->size : 0;
  }
  return form;
}

MwMesh *
mw_mesh_cross (MwMesh *flat, const guint8 *over, GError **error)
{
  MwMesh *mesh = allocate (*flat, 2 * flat->size, error);
  if (!mesh)
    return NULL;
  mesh->flat = mw_mesh_ref (flat);
  memcpy (mesh->row_starts, flat->row_starts, (flat->rows + 1) * sizeof (MwPos));
  Catalogue catalogue = open_catalogue ();
  for (MwPos cell = 1; cell < flat->size; cell++)
    for (int under = 0; under <= (over[cell] != 0); under++) {
      MwCellForm form = cross_form (flat, over, cell, under);
      mesh->form_of[cell + under * flat->size] = file_form (&catalogue, &form);
      mesh->places[cell + under * flat->size] = flat->places[cell];
    }
  mesh->forms = close_catalogue (&catalogue);
  return mesh;
}

MwMesh *
mw_mesh_ref (MwMesh *mesh)
{
  return g_atomic_rc_box_acquire (mesh);
}

static void
free_layers (void *data)
{
  MwMesh *mesh = data;
  g_free (mesh->row_starts);
  g_free (mesh->places);
  g_free (mesh->form_of);
  g_free (mesh->forms);
}

static void
clear_mesh (void *data)
{
  MwMesh *mesh = data;
  free_layers (mesh);
  if (mesh->flat)
    g_atomic_rc_box_release_full (mesh->flat, free_layers);
}

void
mw_mesh_unref (MwMesh *mesh)
{
  g_atomic_rc_box_release_full (mesh, clear_mesh);
}

int
mw_mesh_side_to (const MwMesh *mesh, MwPos cell, MwPos other)
{
  const MwCellForm *form = mw_mesh_form (mesh, cell);
  MW_EACH_SIDE (side, form->linked)
    if (cell + form->step[side] == other)
      return (int) side;
  return -1;
}

MwMeshSpot
mw_mesh_spot (const MwMesh *mesh, MwPos cell)
{
  return mesh->tiling->centre (mesh, (int) (mesh->places[cell] >> 16),
                               (int) (mesh->places[cell] & 0xffff));
}

static MwTilingSide
find_side (const MwMesh *mesh, MwPos cell, int side)
{
  return mesh->tiling->side (mesh, (int) (mesh->places[cell] >> 16),
                             (int) (mesh->places[cell] & 0xffff), side);
}

MwMeshSpot
mw_mesh_side_spot (const MwMesh *mesh, MwPos cell, int side)
{
  MwTilingSide line = find_side (mesh, cell, side);
  return (MwMeshSpot){ line.from.x / 2 + line.to.x / 2, line.from.y / 2 + line.to.y / 2 };
}

static MwMapPoint
point_of (MwMeshSpot spot)
{
  return (MwMapPoint){ (double) spot.x / MW_SPOTS_A_TILE, (double) spot.y / MW_SPOTS_A_TILE };
}

MwMapPoint
mw_mesh_centre (const MwMesh *mesh, MwPos cell)
{
  return point_of (mw_mesh_spot (mesh, cell));
}

MwMeshSide
mw_mesh_side (const MwMesh *mesh, MwPos cell, int side)
{
  MwTilingSide line = find_side (mesh, cell, side);
  return (MwMeshSide){ point_of (line.from),
                       point_of (line.to),
                       (double) line.radius / MW_SPOTS_A_TILE,
                       { mesh->width / 2.0, mesh->height / 2.0 },
                       (double) line.from_angle * (2 * G_PI / MW_WHOLE_TURN) - G_PI_2,
                       (double) line.to_angle * (2 * G_PI / MW_WHOLE_TURN) - G_PI_2 };
}

MwMapPoint
mw_mesh_side_middle (const MwMesh *mesh, MwPos cell, int side)
{
  MwMeshSide line = mw_mesh_side (mesh, cell, side);
  double angle = (line.from_angle + line.to_angle) / 2;
  if (line.radius > 0)
    return (MwMapPoint){ line.centre.x + line.radius * cos (angle),
                         line.centre.y + line.radius * sin (angle) };
  return (MwMapPoint){ (line.from.x + line.to.x) / 2, (line.from.y + line.to.y) / 2 };
}

double
mw_mesh_bearing (const MwMesh *mesh, MwPos cell, int side)
{
  MwMapPoint from = mw_mesh_centre (mesh, cell), to = mw_mesh_side_middle (mesh, cell, side);
  return atan2 (to.x - from.x, from.y - to.y);
}

MwPos
mw_mesh_cell_at (const MwMesh *mesh, double x, double y)
{
  return x >= 0 && y >= 0 && x < mesh->width && y < mesh->height
           ? mesh->tiling->cell_at (mesh, x, y)
           : MW_NOWHERE;
}

/* Level rows of equal cells share out the width and the height, to within two cells. */
static void
span_evenly (const MwMesh *mesh, int row, const MwMeshArea *area, int *first, int *end)
{
  double columns = mw_mesh_row_length (mesh, row), high = (double) mesh->height / mesh->rows;
  if ((row + 2) * high < area->top || (row - 1) * high > area->bottom)
    return;
  *first = (int) MAX (area->left * columns / mesh->width - 2, 0);
  *end = (int) MIN (area->right * columns / mesh->width + 3, columns);
}

void
mw_mesh_visit (const MwMesh *mesh, MwMeshArea area, MwMeshVisit visit, void *data)
{
  area = (MwMeshArea){ MAX (area.left, 0), MAX (area.top, 0), MIN (area.right, mesh->width),
                       MIN (area.bottom, mesh->height) };
  for (int row = 0; row < mesh->rows && area.left <= area.right && area.top <= area.bottom; row++) {
    int first = 0, end = 0, length = mw_mesh_row_length (mesh, row);
    MwPos start = mesh->row_starts[row];
    (mesh->tiling->span ? mesh->tiling->span : span_evenly) (mesh, row, &area, &first, &end);
    int count = MIN (end - first, length);
    if (count <= 0)
      continue;
    first = count == length ? 0 : (first + length) % length;
    if (first + count > length)
      visit (data, start, start + first + count - length);
    visit (data, start + first, start + MIN (first + count, length));
  }
}
