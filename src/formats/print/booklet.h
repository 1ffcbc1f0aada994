/* The pages of a print: mazes or the floors of a quest, each with any room key, and then their
 * answers; or one map at an inch a tile over many sheets. The PDF writer and the printer draw the
 * same pages. A map is made when its page is drawn and then dropped, so memory does not grow with
 * the number of mazes.
 */
#pragma once

#include "formats/format.h"
#include "render/page.h"

typedef struct {
  MwPage page; /* turned as suits the map */
  int page_count;
  char *title;        /* or NULL */
  const char *recipe; /* of the first map; NULL if it has none, or players must not see it */

  /*< private >*/
  MwMap *map;
  MwExport export;
  int mazes, places, maze_pages;
  GPtrArray *floors; /* MwMap: the mazes if they are floors, and otherwise `map` alone */
  GPtrArray *keys;   /* MwKeyPages, one for each of those; or empty */
  MwScene *tiled;    /* at an inch a tile; `page` then counts the tiles on a sheet */
  GArray *sheets;    /* likewise: the tiles of each, as a cairo_rectangle_int_t */
} MwBooklet;

/* Plans the pages for paper of a size in points, or says why the map cannot be printed on it.
 * It keeps a reference to @map, and a copy of @export. */
MwBooklet *mw_booklet_new (MwMap *map, const MwExport *export, double width, double height,
                           GError **error);
void mw_booklet_free (MwBooklet *booklet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwBooklet, mw_booklet_free)

/* Draws page @index, from 0, in points. Pages may be drawn in any order. */
bool mw_booklet_draw (const MwBooklet *booklet, int index, cairo_t *cr, GError **error);
