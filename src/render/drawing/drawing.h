/* The one drawing: what a map looks like from above, as segments and arcs, whatever its grid. The
 * canvas, pictures, pages and cutters all read it. Lengths are in tiles.
 *
 * The ground is divided among places, and each place is bounded by edges, some of which are walls.
 * A plain drawing holds nothing: its edges are worked out as they are read, by tiles.c or mesh.c,
 * so a map of any size costs no memory. A look gathers them into a net of posts, and moves those.
 */
#pragma once

#include "render/drawing/runs.h"
#include "render/tones.h"

typedef struct {
  MwMeshSide line; /* its place lies on the right */
  MwPos beyond;    /* the place on the left; MW_NOWHERE at the rim, and beside a weave's pipe */
  bool wall;
  bool twin;       /* the place beyond has it too, and is the one that draws it */
  float widths[2]; /* of a wall at its two ends, if the drawing is `toned` */
} MwEdge;

typedef void (*MwEdgeVisit) (void *data, const MwEdge *edge);
typedef void (*MwPlaceVisit) (void *data, MwPos place);

typedef struct MwNet MwNet;
typedef struct MwGridDrawer MwGridDrawer;

typedef struct {
  const MwMap *map;
  const MwGridDrawer *drawer;
  MwNet *net;     /* NULL if it is plain */
  double wall;    /* the width of a wall, */
  double outline; /* of a smooth outline, or 0 if there is none, */
  double way;     /* of the solution, */
  double marker;  /* and of a marker that leaves the walls clear */
  bool toned;     /* walls are as wide as a photograph is dark, and `wall` is the widest */
  bool tiled;     /* it is a plain one of tiles: lines end square, and pixels come from stamps */
  MwMeshArea margins; /* whole tiles beyond each side of the map, for pictures at its openings */
} MwDrawing;

/* A plain one, which borrows @map. A @thickness of 100 is the most that stays within the map. */
MwDrawing mw_drawing_of (const MwMap *map, int thickness);

typedef struct {
  bool smooth;             /* the outline, if the map has a mask */
  double rounding, wobble; /* from 0 to 1 */
  const MwTones *tones;    /* or NULL */
  bool light;    /* the walls are lighter than the floor, so they are wide where it is light */
  double finest; /* no wall of a photograph is thinner than this, nor any gap narrower */
} MwCurving;

/* Gives it a look. It must then be cleared. */
void mw_drawing_curve (MwDrawing *drawing, const MwCurving *curves);
void mw_drawing_clear (MwDrawing *drawing);

static inline MwMeshArea
mw_drawing_whole (const MwDrawing *drawing)
{
  return (MwMeshArea){ 0, 0, drawing->map->width, drawing->map->height };
}

/* The same with its margins. @drawing may be NULL. */
static inline MwMeshArea
mw_drawing_sheet (const MwDrawing *drawing, const MwMap *map)
{
  MwMeshArea more = drawing ? drawing->margins : (MwMeshArea){ 0 };
  return (MwMeshArea){ -more.left, -more.top, map->width + more.right, map->height + more.bottom };
}

/* Tells of each place that may show in @area, once. They rise, but that a cell under a crossing
 * follows the one on top. */
void mw_drawing_visit (const MwDrawing *drawing, MwMeshArea area, MwPlaceVisit visit, void *data);

/* The edges round a place's share of the ground, in any order. They make closed loops. */
void mw_drawing_trace_plot (const MwDrawing *drawing, MwPos place, MwEdgeVisit visit, void *data);

/* The same for its floor, which is its plot unless the map is a weave. There it is a piece of pipe,
 * narrower than the plot, so that a passage can be seen to go on beneath another. */
void mw_drawing_trace_floor (const MwDrawing *drawing, MwPos place, MwEdgeVisit visit, void *data);

/* The way through a place, given @sides, a layer of those that it crosses. It is hidden under a
 * crossing. */
void mw_drawing_trace_way (const MwDrawing *drawing, MwPos place, const guint8 *sides,
                           MwEdgeVisit visit, void *data);

/* Whether @edge, of a plot, is a piece of the smooth outline. */
static inline bool
mw_edge_is_outline (const MwDrawing *drawing, const MwEdge *edge)
{
  return drawing->outline > 0 && edge->wall && edge->beyond == MW_NOWHERE;
}

typedef enum {
  MW_STROKES_WALLS,   /* each once, and without the smooth outline */
  MW_STROKES_OUTLINE, /* that, with its openings left out */
  MW_STROKES_RIM,     /* closed loops round the ground; ask for the whole map */
  MW_STROKES_WAY,
  MW_STROKES_ANSWER, /* the way, also under crossings and out through the openings */
} MwStrokes;

/* Those in @area, joined into runs. Only the last two need @sides. */
void mw_drawing_trace (const MwDrawing *drawing, MwStrokes which, MwMeshArea area,
                       const guint8 *sides, MwRunVisit visit, void *data);

/* Where a point of the map is drawn, and which one is drawn at a point. @drawing may be NULL. */
MwMapPoint mw_drawing_move (const MwDrawing *drawing, MwMapPoint point);
MwMapPoint mw_drawing_move_back (const MwDrawing *drawing, MwMapPoint point);

static inline MwMapPoint
mw_drawing_centre (const MwDrawing *drawing, MwPos place)
{
  return mw_drawing_move (drawing, mw_place_centre (drawing->map, place));
}

typedef struct {
  double x, y;   /* the middle of its place, or where its opening meets the outside */
  double dx, dy; /* the way out of an opening; both 0 within the maze */
} MwEnd;

/* What a page shows of a maze, whatever the look, and where its start and its goal are drawn. */
typedef struct {
  MwMeshArea extent;
  MwEnd ends[2];
} MwFrame;

MwFrame mw_drawing_frame (const MwDrawing *drawing);
MwEnd mw_drawing_move_end (const MwDrawing *drawing, MwEnd end);

static inline bool
mw_end_is_opening (MwEnd end)
{
  return end.dx != 0 || end.dy != 0;
}

/* What tiles.c and mesh.c each say about their kind of map, before any look. */
struct MwGridDrawer {
  void (*visit) (const MwMap *map, MwMeshArea area, MwPlaceVisit visit, void *data);
  void (*plot) (const MwMap *map, MwPos place, MwEdgeVisit visit, void *data);
  int (*way) (const MwMap *map, MwPos place, const guint8 *sides, double rounding,
              MwMeshSide lines[3]);
  MwFrame (*frame) (const MwMap *map);
  /* May be NULL. True only if @place has no edge at the rim, and quicker to ask than `plot`. */
  bool (*inland) (const MwMap *map, MwPos place);
};

extern const MwGridDrawer mw_tile_drawer, mw_mesh_drawer;

/* mesh.c: the radius of @place if it is the hub of a round maze; else 0. */
double mw_hub_radius (const MwMap *map, MwPos place);

/* The edges of a weave's pipe. */
void mw_mesh_trace_pipe (const MwMap *map, MwPos cell, MwEdgeVisit visit, void *data);

/* A smooth way through @cell, from the middle of the side @in to that of @out. Either may be -1 for
 * the centre. Returns how many lines it has: none under a crossing, where it cannot be seen. */
int mw_cell_way (const MwMesh *mesh, MwPos cell, int in, int out, MwMeshSide lines[2]);
