/* A mesh: the cells of a round, hexagonal or other grid, with their neighbours and outlines. It is
 * counted by references and never changed, so mazes of one size share it.
 *
 * A cell is a number from 1, and a layer is any array of `size` elements. Cells are numbered row by
 * row; a round mesh has a row for each ring. A cell's sides are numbered clockwise, and a set of
 * them is a mask of one byte.
 *
 * Lengths are in tiles, with y downward, and the tile (x, y) is the square from there to (x + 1,
 * y + 1). So a maze has the same coordinates in its picture, its edits and its tile version.
 */
#pragma once

#include "map/map.h"

enum { MW_MOST_SIDES = 8, MW_MOST_CELLS = 4000000 };

/* Runs the statement after it with @side set to each side in @mask. */
#define MW_EACH_SIDE(side, mask)                                                                   \
  for (unsigned side##_left = (mask), side; /* NOLINT(bugprone-macro-parentheses) */               \
       side##_left && ((side) = __builtin_ctz (side##_left), true);                                \
       side##_left &= side##_left - 1)

/* How a cell lies among its neighbours. Most cells lie alike, and share one of these. */
typedef struct {
  gint32
    step[MW_MOST_SIDES]; /* what a move adds to its number; 0 where the mesh has no neighbour */
  guint8 back[MW_MOST_SIDES];  /* the side by which that neighbour leads back */
  guint8 ahead[MW_MOST_SIDES]; /* for one who came in by a side: those that lead straight on, */
  guint8 bends[MW_MOST_SIDES]; /* and those that turn the least from that */
  guint8 sides;                /* how many it has */
  guint8 linked;               /* those with a neighbour */
  guint8 onward;               /* those with a neighbour of a higher number */
  guint8 around;               /* in a round mesh, the two along its ring; else 0 */
  guint8 unused[4];
} MwCellForm;

typedef struct MwTiling MwTiling; /* see tiling.h */
typedef struct MwMesh MwMesh;

struct MwMesh {
  const MwTiling *tiling;
  int measures[2];   /* what the tiling was asked for, such as columns and rows */
  int width, height; /* every outline lies at least half a tile within these */
  double pitch;      /* the usual distance between neighbours, and so the width of a corridor */
  MwPos hub;         /* the one large cell in the middle, or MW_NOWHERE */
  bool zigzag; /* no side is opposite another, so a straight corridor uses two sides by turns */

  MwPos size;
  int rows;
  MwPos *row_starts; /* one more than there are rows */
  guint32 *places;   /* by cell: its row times 65536, plus its column */
  guint16 *form_of;  /* by cell */
  MwCellForm *forms;

  /* Of a mesh with crossings, else NULL: the mesh without, whose cells keep their numbers here. */
  MwMesh *flat;
};

MwMesh *mw_mesh_new (const MwTiling *tiling, const int measures[2], GError **error);
MwMesh *mw_mesh_ref (MwMesh *mesh);
void mw_mesh_unref (MwMesh *mesh);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwMesh, mw_mesh_unref)

static inline const MwCellForm *
mw_mesh_form (const MwMesh *mesh, MwPos cell)
{
  return &mesh->forms[mesh->form_of[cell]];
}

/* The cell beyond @side, or MW_NOWHERE. */
static inline MwPos
mw_mesh_next (const MwMesh *mesh, MwPos cell, int side)
{
  int step = mw_mesh_form (mesh, cell)->step[side];
  return step ? cell + step : MW_NOWHERE;
}

/* The side of @cell that leads to @other, or -1. */
int mw_mesh_side_to (const MwMesh *mesh, MwPos cell, MwPos other);

/* Crossings. A crossing is two cells of four sides with one outline. The one on top has the number
 * that the place has in the flat mesh, and is linked by two opposite sides. The one under it is
 * linked by the other two. Where there is no crossing, that number belongs to a cell without links.
 */

/* @over is a layer of @flat: the sides that the top cell of a crossing keeps, and 0 elsewhere. No
 * two crossings are neighbours, and each has four. */
MwMesh *mw_mesh_cross (MwMesh *flat, const guint8 *over, GError **error);

static inline bool
mw_mesh_is_under (const MwMesh *mesh, MwPos cell)
{
  return mesh->flat && cell >= mesh->flat->size;
}

/* The cell on top of @cell, or else itself. */
static inline MwPos
mw_mesh_top (const MwMesh *mesh, MwPos cell)
{
  return mw_mesh_is_under (mesh, cell) ? cell - mesh->flat->size : cell;
}

/* The cell that passes under @cell, or MW_NOWHERE. */
static inline MwPos
mw_mesh_under (const MwMesh *mesh, MwPos cell)
{
  MwPos under = mesh->flat && cell < mesh->flat->size ? cell + mesh->flat->size : MW_NOWHERE;
  return mw_mesh_form (mesh, under)->linked ? under : MW_NOWHERE;
}

/* Geometry for drawing. */

typedef struct {
  double x, y;
} MwMapPoint;

/* A segment, or an arc. Each side of a cell begins where the one before it ends. Both cells of a
 * wall have it as a side, in opposite directions. */
typedef struct {
  MwMapPoint from, to;
  double radius; /* 0 for a segment */
  MwMapPoint centre;
  double from_angle, to_angle; /* as cairo has them; either may be the greater */
} MwMeshSide;

MwMapPoint mw_mesh_centre (const MwMesh *mesh, MwPos cell);
MwMeshSide mw_mesh_side (const MwMesh *mesh, MwPos cell, int side);

/* The point halfway along a side, where a passage goes through it. */
MwMapPoint mw_mesh_side_middle (const MwMesh *mesh, MwPos cell, int side);

/* The direction from the centre to that point, in radians clockwise from north. */
double mw_mesh_bearing (const MwMesh *mesh, MwPos cell, int side);

/* The cell at a point, the top one at a crossing; or MW_NOWHERE. It takes constant time. */
MwPos mw_mesh_cell_at (const MwMesh *mesh, double x, double y);

/* Tells @visit of runs of cells, from @first up to but without @end, in rising order. They hold
 * each cell that touches @area once, and some that are only near it, but none under a crossing. */
typedef void (*MwMeshVisit) (void *data, MwPos first, MwPos end);
void mw_mesh_visit (const MwMesh *mesh, MwMeshArea area, MwMeshVisit visit, void *data);

/* The same geometry in integers, for whatever shapes a maze. */

enum { MW_SPOTS_A_TILE = 1 << 16 };

typedef struct {
  gint32 x, y;
} MwMeshSpot;

static inline MwMeshSpot
mw_spot_of_tile (int x, int y)
{
  return (MwMeshSpot){ x * MW_SPOTS_A_TILE + MW_SPOTS_A_TILE / 2,
                       y * MW_SPOTS_A_TILE + MW_SPOTS_A_TILE / 2 };
}

/* The square of the distance. */
static inline gint64
mw_spots_apart (MwMeshSpot a, MwMeshSpot b)
{
  return ((gint64) a.x - b.x) * ((gint64) a.x - b.x) + ((gint64) a.y - b.y) * ((gint64) a.y - b.y);
}

static inline gint64
mw_mesh_pitch_in_spots (const MwMesh *mesh)
{
  return (gint64) (mesh->pitch * MW_SPOTS_A_TILE); /* which is exact */
}

MwMeshSpot mw_mesh_spot (const MwMesh *mesh, MwPos cell);

/* Halfway between the ends of a side. */
MwMeshSpot mw_mesh_side_spot (const MwMesh *mesh, MwPos cell, int side);
