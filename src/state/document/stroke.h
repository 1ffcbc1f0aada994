/* A stroke of one of the editing tools: from the line that a hand draws to the design that it
 * means. On a lattice maze, whose cells are the tiles of odd column and row, the line is snapped,
 * so that it need not be drawn with care.
 */
#pragma once

#include "generate/design.h"

typedef enum {
  MW_TOOL_DIG,
  MW_TOOL_BLOCK,
  MW_TOOL_ROUTE,
  MW_TOOL_KEEP,
  MW_TOOL_ROOM,
  MW_TOOL_PLACE,
  MW_TOOL_ERASE,
  MW_TOOL_SHAPE,
  MW_TOOL_REGION,
  MW_TOOL_COUNT,
} MwTool;

/* In place of a region's index. */
enum { MW_THE_REST = -1, MW_NEW_REGION = -2 };

/* A tool with its settings. */
typedef struct {
  MwTool tool;
  bool rectangle; /* Dig, Block and Region fill the rectangle between the line's ends */
  bool adding;    /* Shape and Region add, and do not cut */
  int size;       /* Erase, Shape and Region: the brush's width in tiles */
  int placing;    /* Place: see mw_placing_get() */
  int region;     /* Region: the selected one, MW_THE_REST or MW_NEW_REGION */
} MwGrip;

/* Something that Place puts down. */
typedef struct {
  char text[16]; /* as in an MW_EDIT_PLACE */
  const char *label;
  MwSymbol symbol;
  bool keyed; /* a key or its door, which is all that a maze has a use for */
} MwPlacing;

/* The doors, the things, each lock's key and door, and then each monster. False past the last. */
bool mw_placing_get (int index, MwPlacing *placing);

/* A point in tiles. Whole numbers are the middles of tiles. */
typedef struct {
  double x, y;
} MwSpot;

typedef struct {
  MwGrip grip;
  MwMap *map; /* as it was shown when the stroke began */
  MwDesign *design;
  bool lattice;
  GArray *line;      /* MwSpot, at most half a tile apart */
  MwDesign *brushed; /* Erase and Shape: the design after the first `brushed_spots` of the line */
  MwMask *paint;     /* Region: what the brush has covered by then, over the whole map */
  guint brushed_spots;
} MwStroke;

/* @lattice is what mw_map_is_lattice() says of @map. */
MwStroke *mw_stroke_new (const MwGrip *grip, MwDesign *design, MwMap *map, bool lattice, MwSpot at);
void mw_stroke_free (MwStroke *stroke);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwStroke, mw_stroke_free)

/* Draws on in a straight line. A spot beyond the map counts as one on its edge. */
void mw_stroke_extend (MwStroke *stroke, MwSpot to);

/* Whether it takes effect while it is drawn, and not only at its end. */
bool mw_stroke_is_live (const MwStroke *stroke);

/* What the stroke covers, as a new array of MwEdit without texts: for a route its points, and for
 * a brush the square round it at the end of the line. */
GArray *mw_stroke_areas (const MwStroke *stroke);

/* region-stroke.c, for the Region tool. The index of the region that the stroke adds to, which is
 * one past the last for a new one; -1 if it cuts. */
int mw_stroke_region (const MwStroke *stroke);

/* What is selected once the stroke has made @design. */
int mw_stroke_selection (const MwStroke *stroke, const MwDesign *design);

/* Its part of mw_stroke_design(). */
MwDesign *mw_stroke_with_region (MwStroke *stroke, GError **error);

/* The design with the stroke so far, or NULL if it is refused. */
MwDesign *mw_stroke_design (MwStroke *stroke, GError **error);
