/* What is wrong with a map, or worth telling: a list that its maker fills, and that every writer,
 * game and dialog reads instead of checking the map itself. */
#pragma once

#include "map/map.h"

typedef enum {
  MW_FINDING_NOTICE, /* the map can be solved, but is not quite what was asked for */
  MW_FINDING_BROKEN, /* it cannot be solved */
} MwWeight;

typedef struct {
  MwWeight weight;
  MwPos pos;      /* MW_NOWHERE if it concerns the whole map */
  char *sentence; /* the cause and the cure; NULL for one more place of the finding before */
} MwFinding;

/* For the maker of the map. The sentence is also added to the map's `notice`. */
void mw_map_add_finding (MwMap *map, MwWeight weight, MwPos pos, const char *format, ...)
  G_GNUC_PRINTF (4, 5);

#define mw_map_add_notice(map, ...)                                                                \
  mw_map_add_finding (map, MW_FINDING_NOTICE, MW_NOWHERE, __VA_ARGS__)

/* Marks one more place for the last finding. */
void mw_map_add_finding_place (MwMap *map, MwPos pos);

void mw_map_clear_findings (MwMap *map);

/* By index; NULL past the last. */
const MwFinding *mw_map_finding (const MwMap *map, guint index);

/* The first broken finding, or NULL. */
const MwFinding *mw_map_broken (const MwMap *map);
