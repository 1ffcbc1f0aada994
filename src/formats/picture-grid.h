/* Where the tiles of a picture lie, found from where its walls begin and end. */
#pragma once

#include "formats/picture-raster.h"

enum { MW_ACROSS, MW_DOWN, MW_AXES };

typedef struct {
  /* For each boundary between pixels, the picture's two sides included: along how many pixels a
   * wall begins there, and along how many one ends. */
  int *begins[MW_AXES], *ends[MW_AXES];
  int length[MW_AXES];
  gint64 total;    /* of `begins` across */
  gint64 chequers; /* squares of four pixels whose two walls touch only at a corner */
  bool crisp;
} MwEdges;

bool mw_edges_count (MwEdges *edges, const MwRaster *raster, GCancellable *cancellable,
                     GError **error);
void mw_edges_clear (MwEdges *edges);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwEdges, mw_edges_clear)

/* Ways to explain the edges, in the order in which to try them. A rough way heeds only the strong
 * edges, to within a pixel or so, and each of its steps heeds weaker ones. */
enum {
  MW_ROUGH_STEPS = 5,
  MW_FIT_EXACT = 0, /* every edge is on a grid line */
  MW_FIT_ROUGH_THIN,
  MW_FIT_ROUGH_BLOCKS = MW_FIT_ROUGH_THIN + MW_ROUGH_STEPS,
  MW_FIT_PIXELS = MW_FIT_ROUGH_BLOCKS + MW_ROUGH_STEPS, /* a pixel is a tile */
  MW_FIT_COUNT,
};

typedef struct {
  GArray *cuts[MW_AXES]; /* ints: tile i reaches from cut i to just before cut i + 1 */
  bool hairlines;        /* the even rows and columns are walls of a pixel or two */
} MwGrid;

/* Whether @fit explains the edges. Clear @grid afterwards either way. */
bool mw_grid_fit (MwGrid *grid, const MwEdges *edges, int fit);
void mw_grid_clear (MwGrid *grid);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwGrid, mw_grid_clear)
