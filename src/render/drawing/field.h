/* A move for every point of a map, blended from those of a few. */
#pragma once

#include "render/drawing/vec.h"

/* It is sampled on a square grid that begins in the middle of the first tile. */
typedef struct {
  int columns, rows;
  double spacing;
  MwVec *moves;
  float *weights; /* of what was pinned on each sample */
} MwField;

MwField mw_field_new (const MwMap *map, double spacing);
void mw_field_clear (MwField *field);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwField, mw_field_clear)

void mw_field_pin (MwField *field, MwVec point, MwVec move);

/* Once, after the last pin. The moves spread about one sample farther in each round. */
void mw_field_relax (MwField *field, int rounds);

/* Afterwards: changes it as little as gives @point exactly this @move. */
void mw_field_nudge (MwField *field, MwVec point, MwVec move);

/* A field that is all zeros moves nothing. */
MwVec mw_field_at (const MwField *field, MwVec point);
