/* A map made ready to draw: its colours, its overlays and its reductions. Making one costs time in
 * proportion to the map, so it belongs on a worker; drawing it costs only the pixels shown.
 * It is never changed once shared.
 */
#pragma once

#include "render/emblem.h"

typedef enum {
  MW_SHOW_SOLUTION = 1 << 0,
  MW_SHOW_HEAT = 1 << 1, /* distance from the start */
  MW_SHOW_DEAD_ENDS = 1 << 2,
  MW_SHOW_WALL_KINDS = 1 << 3,
  MW_SHOW_ROOM_NUMBERS = 1 << 4, /* over the tiles, for the screen */
  MW_SHOW_TEXT = 1 << 5,         /* each tile as its ASCII character */
  MW_SHOW_MARKERS = 1 << 6,      /* start and goal within their tiles, as in a file */
  MW_SHOW_THIN_WALLS = 1 << 7,
  MW_SHOW_GRID = 1 << 8,
  MW_SHOW_NUMBER_STAMPS = 1 << 9, /* room numbers within the tiles, for a file */
  MW_SHOW_DOORWAYS = 1 << 10,     /* the gaps in the walls of a maze's rooms, as closed doors */
  MW_SHOW_INKED = 1 << 11,        /* drawn with a pen: see inked.h */
  MW_SHOW_UNDERLAY = 1 << 12,     /* on the screen: the picture that the map was read from */
  MW_SHOW_STEPPED = 1 << 13,      /* a shape's outline follows its cells, and is not smoothed */
  MW_SHOW_IN_FILE = 1 << 14,      /* it is not for the screen, so it may take its time */
} MwShow;

/* Those that only recolour tiles. */
#define MW_SHOW_TINTS (MW_SHOW_HEAT | MW_SHOW_DEAD_ENDS | MW_SHOW_WALL_KINDS)

/* Those that mean nothing for a cell maze. */
#define MW_SHOW_ON_TILES                                                                           \
  (MW_SHOW_WALL_KINDS | MW_SHOW_TEXT | MW_SHOW_THIN_WALLS | MW_SHOW_GRID | MW_SHOW_INKED)

enum { MW_USUAL_THICKNESS = 30, MW_FOG_COLOUR = 0x0d0f16 };

typedef struct {
  MwTheme theme;
  guint show;         /* MwShow */
  int thickness;      /* of thin walls, in percent of a tile */
  int rounding;       /* 0 to 100: how far walls and the solution curve round their corners */
  int wobble;         /* 0 to 100: how far inner posts stray, as if drawn by hand */
  int brightness;     /* of a photograph in the walls, -100 to 100: see tones.h */
  int contrast;       /* likewise */
  int finest;         /* the thinnest line that paper takes, in thousandths of a tile; or 0 */
  GQuark pictures[2]; /* at the start and the goal, or 0: see emblem.h */
} MwLook;

/* The most cells that a smooth outline, rounding and wobble serve. Four tiles count as a cell. */
enum { MW_MOST_LOOK_CELLS_ON_SCREEN = 25000, MW_MOST_LOOK_CELLS = 250000 };

/* Why those three do nothing to @map with the rest of @look, as a sentence; or NULL. */
const char *mw_look_why_plain (const MwLook *look, const MwMap *map);

/* An index into the palette. Below MW_TILE_LIMIT a shade is the tile itself. */
enum {
  MW_SHADE_DEAD_END = MW_TILE_LIMIT,
  MW_SHADE_DEAD_CORRIDOR,
  MW_SHADE_NEWEST,  /* in a playback */
  MW_SHADE_TRODDEN, /* in a game */
  MW_SHADE_PICTURE, /* the solution that fills a hidden one */
  MW_SHADE_UNSEEN,
  MW_SHADE_PAPER, /* the rock of an inked map */
  MW_SHADE_HEAT,  /* from here, nearest, to the last */
  MW_SHADE_COUNT = 256,
};

/* The map's colours averaged over squares of 2, 4, 8... tiles. The top byte marks the solution. */
typedef struct {
  int width, height;
  guint32 *pixels;
} MwReduction;

enum { MW_MAX_REDUCTIONS = 15 };

/* A room's number, and the tile on whose top left corner it is centred. */
typedef struct {
  MwPos pos;
  guint number;
} MwRoomNumber;

typedef struct {
  MwMap *map;
  MwLook look;
  MwDrawing drawing;
  MwEmblemSpot pictures[2]; /* at the start and the goal */
  MwColour palette[MW_SHADE_COUNT];
  guint8 *shades;   /* a layer; the map's own tiles or ground when no overlay tints them */
  guint8 *solution; /* a layer: the sides that it crosses, as a mask; NULL unless shown */
  GArray *numbers;  /* MwRoomNumber, in reading order; NULL unless they are shown */
  MwReduction reductions[MW_MAX_REDUCTIONS];
  int reduction_count;
  int serial; /* no other scene has it, and it changes when the scene is reduced */
} MwScene;

/* Keeps a reference to @map. */
MwScene *mw_scene_new (MwMap *map, const MwLook *look, GCancellable *cancellable, GError **error);
MwScene *mw_scene_ref (MwScene *scene);
void mw_scene_unref (MwScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwScene, mw_scene_unref)

/* Whether the solution is shown, and fills its cells. */
static inline bool
mw_scene_fills_solution (const MwScene *scene)
{
  return scene->map->hides_picture
         && (scene->look.show & (MW_SHOW_SOLUTION | MW_SHOW_TEXT)) == MW_SHOW_SOLUTION;
}

/* The colour of a place between lines, and that of the ground under all places. */
MwColour mw_scene_floor_colour (const MwScene *scene, MwPos place);
MwColour mw_scene_ground_colour (const MwScene *scene);

/* Makes its drawing anew, for whoever has changed its map. */
void mw_scene_redraw (MwScene *scene);

/* Gives @scene a new `serial`, so that no painter shows a picture kept from before. */
void mw_scene_renumber (MwScene *scene);

/* The index in `numbers` of the first one at or after @pos. */
guint mw_scene_numbers_from (const MwScene *scene, MwPos pos);

/* Adds the reductions, which drawing below one pixel a tile needs. Called again, it brings them
 * up to date with the shades, and needs no more memory. Only a drawing that is `tiled` has any. */
bool mw_scene_reduce (MwScene *scene, GCancellable *cancellable, GError **error);
