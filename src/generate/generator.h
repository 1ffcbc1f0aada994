/* What a generator and a shared pass declare. A generator is one file with one MwGenerator, one
 * line in registry.c and one in meson.build.
 */
#pragma once

#include "core/param.h"
#include "map/map.h"

typedef struct MwBuild MwBuild;
typedef struct MwRecipe MwRecipe;

/* One stage of making a map. It returns false only when cancelled or out of memory, and the
 * mw_build_ function that said so has set the error. */
typedef bool (*MwStage) (MwBuild *build);

typedef struct {
  const MwParam *params; /* or NULL */
  MwStage run, on_cells; /* for a map of tiles, and for a cell maze; either may be NULL */
} MwPass;

typedef struct MwGenerator MwGenerator;

struct MwGenerator {
  const char *name;
  const char *label;  /* label, blurb and family are marked with N_() */
  const char *blurb;  /* one line on what its maps feel like */
  const char *family; /* its heading in the list of generators */
  int revision;
  const MwGenerator *previous; /* the revision before, which old recipes still need */
  MwStyle style;
  bool lattice;       /* it carves a perfect maze with cells on odd coordinates */
  bool cave;          /* it is drawn and played as a maze, but has caverns and no passages */
  bool hides_picture; /* its shape is no outline, but what the solution fills */
  const struct MwTiling *tiling; /* of a cell maze, else NULL: see cells/family.h */
  const MwParam *params;         /* the two that give the size first */
  /* Optional: refuses, with MW_ERROR_USAGE, values that are each in range but do not go together.
   */
  bool (*check) (const MwRecipe *recipe, GError **error);
  MwStage carve;               /* digs the map and sets its start */
  const MwPass *const *passes; /* run after it, in order; NULL-terminated */
};

#define MW_SIZE_PARAMS(least_width, least_height, width, height)                                   \
  MW_INT ("width", N_ ("Width"), N_ ("Size"), least_width, MW_MAX_SIDE, width,                     \
          N_ ("Width of the map in tiles"), .slider_max = 301, .odd = true),                       \
    MW_INT ("height", N_ ("Height"), N_ ("Size"), least_height, MW_MAX_SIDE, height,               \
            N_ ("Height of the map in tiles"), .slider_max = 301, .odd = true)

/* Its own parameters and then those of its passes, by index; NULL past the last. */
const MwParam *mw_generator_param (const MwGenerator *generator, int index);

/* The index of the parameter @name, or -1. */
int mw_generator_find_param (const MwGenerator *generator, const char *name);

/* @newest itself or one of its earlier revisions; never another than the one asked for. */
const MwGenerator *mw_generator_at_revision (const MwGenerator *newest, int revision,
                                             GError **error);
