/* What a Tiled map holds: two tile layers and an object layer. TMX and TMJ differ only in how they
 * spell it, and each supplies that as an MwTiledSyntax. */
#pragma once

#include "formats/engine/tileset.h"

#define MW_TILED_OPTIONS (MW_OPTION_BIT (MW_OPTION_SCALE) | MW_OPTION_BIT (MW_OPTION_MARKERS))
#define MW_TILED_COMPANION ".tiles.png"

enum { MW_TILED_GROUND = 1, MW_TILED_SYMBOLS, MW_TILED_OBJECTS, MW_TILED_NEXT_LAYER };

typedef struct {
  const MwMap *map;
  int scale;
  int next_object;     /* one more than the last id */
  const char *tileset; /* the picture's name, relative to the map */
} MwTiledHead;

typedef struct {
  int id; /* from 1 */
  const char *type, *name;
  int x, y, width, height; /* in pixels */
} MwTiledObject;

typedef struct {
  void (*head) (GString *text, const MwTiledHead *head);
  void (*begin_tiles) (GString *text, const MwMap *map, int id, const char *name);
  const char *end_tiles;
  void (*begin_objects) (GString *text, int id, const char *name);
  void (*object) (GString *text, const MwTiledObject *object);
  const char *end;
} MwTiledSyntax;

bool mw_tiled_write (const MwTiledSyntax *syntax, MwMap *map, const MwExport *export,
                     GOutputStream *stream, GError **error);

void mw_tiled_suggest (const MwMap *map, MwExport *export);
