#include "generate/shape/pieces.h"

#include "core/union-find.h"

enum { SPECK_SHARE = 1000 }; /* a piece below this part of the whole is a speck too */

static void
find_pieces (const MwPieces *pieces, MwSets sets)
{
  const MwMesh *mesh = pieces->mesh;
  const guint8 *cells = pieces->cells;
  for (int cell = 1; mesh && cell < mesh->size; cell++)
    MW_EACH_SIDE (side, cells[cell] ? mw_mesh_form (mesh, cell)->onward : 0)
      if (cells[mw_mesh_next (mesh, cell, (int) side)])
        mw_sets_join (sets, cell, mw_mesh_next (mesh, cell, (int) side));
  for (int stride = pieces->stride, cell = stride; !mesh && cell < pieces->size; cell++) {
    if (cells[cell] & cells[cell - 1])
      mw_sets_join (sets, cell - 1, cell);
    if (cells[cell] & cells[cell - stride] && !(cells[cell - 1] & cells[cell - stride - 1]))
      mw_sets_join (sets, cell - stride, cell);
  }
}

/* Returns how many pieces are left. @sizes begins as zeros. */
static int
drop_specks (MwPieces *pieces, MwSets sets, int *sizes)
{
  guint8 *cells = pieces->cells;
  int size = pieces->size, total = 0, largest = 0, left = 0, count = 0;
  for (int cell = 0; cell < size; cell++)
    if (cells[cell]) {
      int grown = ++sizes[mw_sets_find (sets, cell)];
      largest = MAX (largest, grown);
      total++;
    }
  int least = MIN (MAX (MW_LEAST_PIECE, total / SPECK_SHARE), largest);
  for (int cell = 0; cell < size; cell++)
    if (cells[cell]) {
      int root = mw_sets_find (sets, cell);
      cells[cell] = sizes[root] >= least;
      left += cells[cell] && root == cell;
      count += cells[cell];
    }
  pieces->count = count;
  return left;
}

/* 0 if there is none. Squares have four sides, from north, and the ring round them is not used. */
static int
neighbour (const MwPieces *pieces, int cell, int side)
{
  if (pieces->mesh)
    return mw_mesh_next (pieces->mesh, cell, side);
  int stride = pieces->stride, next = cell + (int[]){ -stride, 1, stride, -1 }[side];
  return next > stride && next < pieces->size - stride && (next + 1) % stride > 1 ? next : 0;
}

static void
lay_bridge (MwPieces *pieces, const int *before, int end)
{
  for (; !pieces->cells[end]; end = before[end], pieces->count++)
    pieces->cells[end] = 1;
}

/* Waves spread from all the pieces at once. Where two meet, the ways that they came are a bridge.
 */
bool
mw_pieces_join (MwPieces *pieces, GError **error)
{
  g_auto (MwSets) sets = { 0 };
  g_autofree int *layers = mw_alloc (pieces->size, 3 * sizeof (int), error);
  if (!layers || !mw_sets_init (&sets, pieces->size, error))
    return false;
  find_pieces (pieces, sets);
  int left = drop_specks (pieces, sets, layers), tail = 0;
  int *before = layers, *owners = before + pieces->size, *queue = owners + pieces->size;
  for (int cell = 0; cell < pieces->size && left > 1; cell++)
    if (pieces->cells[cell])
      queue[tail++] = owners[cell] = cell;
  for (int head = 0; head < tail && left > 1; head++)
    for (int side = 0; side < (pieces->mesh ? MW_MOST_SIDES : 4); side++) {
      int cell = queue[head], next = neighbour (pieces, cell, side);
      if (next && !owners[next]) {
        owners[next] = owners[cell];
        before[next] = cell;
        queue[tail++] = next;
      } else if (next && mw_sets_join (sets, owners[cell], owners[next])) {
        lay_bridge (pieces, before, cell);
        lay_bridge (pieces, before, next);
        left--;
      }
    }
  return true;
}
