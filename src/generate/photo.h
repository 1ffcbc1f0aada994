/* What a design's photograph does to its maze: the size that shows it, and `follow`. */
#pragma once

#include "generate/design.h"

/* Why the walls of @design cannot show a photograph, as a sentence; or NULL. */
const char *mw_design_why_no_photo (const MwDesign *design);

static inline bool
mw_design_shows_photo (const MwDesign *design)
{
  return design->photo && !mw_design_why_no_photo (design);
}

/* Gives @recipe the picture's proportions, enough cells to show it, and a good `follow`, but leaves
 * the parameters whose indices are bits of @kept. */
void mw_recipe_suit_photo (MwRecipe *recipe, const MwPhoto *photo, guint64 kept);

/* Further fields follow as designators. */
#define MW_FOLLOW_PARAM(...)                                                                       \
  MW_PERCENT ("follow", N_ ("Follow"), N_ ("Photo"), 0,                                            \
              N_ ("How far corridors run along the edges in the photo"), .added = true,            \
              __VA_ARGS__)

static inline bool
mw_param_needs_photo (const MwParam *param)
{
  return g_str_equal (param->name, "follow");
}

/* The edges in a photograph, as it lies under a map. */
typedef struct {
  MwPhotoSamples *samples; /* for g_free() */
  int reach;               /* a cell, in samples */
  gint64 usual;            /* the strength of a middling edge */
} MwPhotoEdges;

MwPhotoEdges mw_photo_find_edges (const MwPhoto *photo, const MwMap *map);

/* How the edges at the tile @x, @y run: from 65,536 if they are strong and square to the direction
 * @dx, @dy, to minus that if they run along it. */
int mw_photo_grain_at (const MwPhotoEdges *edges, int x, int y, gint64 dx, gint64 dy);
