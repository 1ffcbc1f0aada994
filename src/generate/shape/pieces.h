/* The pieces that a shape falls into, on the squares of a footprint or the cells of a mesh. */
#pragma once

#include "map/cells/mesh.h"

enum { MW_LEAST_PIECE = 3 }; /* cells; a smaller piece is a speck */

typedef struct {
  guint8 *cells; /* 1 for a cell of the shape */
  int size;
  const MwMesh *mesh; /* or NULL for the squares of a footprint, */
  int stride;         /* which has this many in a row */
  int count;          /* set by joining: the cells of the shape */
} MwPieces;

/* Drops the specks, and joins the other pieces by the shortest bridges. */
bool mw_pieces_join (MwPieces *pieces, GError **error);
