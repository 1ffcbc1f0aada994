/* Stamps: everything that is drawn within one tile, as one small value. A map has few different
 * ones, so each is drawn once and then copied. The screen and the picture files share them, and
 * so look alike.
 */
#pragma once

#include "render/scene.h"
#include "render/symbol.h"

/* Below this many pixels a tile, a stamp is one flat colour. */
enum { MW_LEAST_SHAPED_SCALE = 4 };

/* What a tile is in the ink style; 0 in the others, and for bare paper. */
enum { MW_INKED_AS_FLOOR = 1, MW_INKED_AS_ROCK, MW_INKED_AS_COLUMN };

typedef union {
  struct {
    guint8 shade;
    guint8 symbol;       /* MwSymbol */
    guint8 solution : 4; /* a mask of the directions in which it goes on */
    guint8 doors : 4;    /* of a thin wall: a mask of the doors that it holds;
 of an inked secret door: 1 if it is not the first leaf, which has the S */
    union {
      guint8 letter; /* in the text view */
      guint8 phase;  /* of inked rock: see hatch.h */
    };
    guint8 walls; /* of a thin wall: a mask of the walls beside it, and from bit 4 diagonally;
                     of an open tile: the corners that a diagonal wall cuts;
                     when inked: the floor round rock, or the rock round floor */
    guint8 thin : 1, grid : 1, inked : 2;
    guint8 turned : 1;  /* a door across an east-west passage */
    guint8 quarter : 2; /* which part of a room number this is, in reading order */
    guint8 filled : 1;  /* `solution` is instead the corners that it fills, from the top left */
    guint16 number;
  };
  guint64 key;
} MwStamp;

/* The stamps of @count tiles of a row, from @first. */
void mw_stamps_read (const MwScene *scene, MwPos first, int count, MwStamp *stamps);

/* A mask of the directions in which the wall at @pos holds a door. A thin wall reaches out to it.
 */
guint mw_stamp_doors_held (const MwMap *map, MwPos pos);

/* Whether there is more to it than its shade's colour. */
static inline bool
mw_stamp_is_shaped (MwStamp stamp)
{
  stamp.shade = 0;
  return stamp.key != 0;
}

/* For tables of stamps, by `key`. GLib 2.74's g_int64_hash() reads only the low half, in which all
 * room numbers are alike. */
guint mw_stamp_hash (const void *key);

/* The one colour that stands for it. */
MwColour mw_stamp_colour (const MwScene *scene, MwStamp stamp);

/* The symbol of @stamp alone, or a room's number, in the unit square and the style of @look. */
void mw_look_draw_symbol (cairo_t *cr, const MwLook *look, MwStamp stamp);
void mw_look_draw_number (cairo_t *cr, const MwLook *look, int number);

/* The stamp that stands for @symbol in a legend. */
static inline MwStamp
mw_stamp_of_symbol (MwSymbol symbol)
{
  return (MwStamp){ .symbol = symbol, .walls = 1 << MW_EAST | 1 << MW_WEST };
}

/* In the unit square, for a tile that is @scale pixels wide. */
void mw_stamp_draw (cairo_t *cr, const MwScene *scene, MwStamp stamp, int scale);

/* A new RGB24 image of it, @scale pixels a side. */
cairo_surface_t *mw_stamp_render (const MwScene *scene, MwStamp stamp, int scale,
                                  cairo_antialias_t antialias);
