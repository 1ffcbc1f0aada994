/* The game master's pages for one map: a place for the map, a legend and a scale below it, and then
 * the room key in columns, which run on over as many pages as they need. */
#pragma once

#include "render/page.h"
#include "render/scene.h"

typedef struct {
  cairo_rectangle_t map_place; /* on the first page */
  int page_count;
  MwScene *scene;

  /*< private >*/
  MwPage page;
  GArray *entries; /* MwKeyEntry */
  GArray *pieces;
  double text_size;
  guint64 symbols; /* a bit for each MwSymbol on the map */
} MwKeyPages;

/* Keeps a reference to @scene. It has no pages until it is laid out. */
MwKeyPages *mw_key_pages_new (MwScene *scene, GError **error);
void mw_key_pages_free (MwKeyPages *pages);

/* Lays the pages out anew on @page, which must have one place. */
void mw_key_pages_lay_out (MwKeyPages *self, const MwPage *page);

/* Draws all of page @index but the map. */
void mw_key_pages_draw (const MwKeyPages *self, int index, cairo_t *cr);
