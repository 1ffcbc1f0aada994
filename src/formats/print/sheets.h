/* One map at an inch a tile, over many sheets that are cut out and joined. */
#pragma once

#include "render/page.h"
#include "render/scene.h"

typedef struct {
  MwPage page;   /* turned as takes the fewest; its columns and rows are tiles */
  GArray *areas; /* the tiles of each sheet, as a cairo_rectangle_int_t */
  MwScene *scene;
} MwSheets;

/* Keeps a reference to @scene. */
MwSheets *mw_sheets_new (MwScene *scene, double width, double height, GError **error);
void mw_sheets_free (MwSheets *sheets);

/* Draws sheet @index, with its row and column in the middle of the footer. */
void mw_sheets_draw (const MwSheets *sheets, int index, cairo_t *cr);
