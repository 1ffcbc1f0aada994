/* A scene's drawing as shapes, one unit a tile, for vector.c. Each draws at least what lies in
 * @area. */
#pragma once

#include "render/scene.h"

/* The whole ground, and on it each place that has another colour. */
void mw_linework_draw_floor (cairo_t *cr, const MwScene *scene);

/* The @open places, or else the solid ones, with cairo's source. */
void mw_linework_fill_places (cairo_t *cr, const MwScene *scene, MwMeshArea area, bool open);

void mw_linework_draw_walls (cairo_t *cr, const MwScene *scene, MwMeshArea area);
void mw_linework_draw_way (cairo_t *cr, const MwScene *scene, MwMeshArea area);
