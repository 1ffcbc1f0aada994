/* The plan of a hidden picture: its maze in blocks of 2x2 cells, and the spine through them.
 *
 * A block's corners are numbered clockwise from the top left, so side n runs from corner n to the
 * next. The spine enters a block at the even corner of one side, and leaves at the odd corner of
 * another. Those two corners are always adjacent, and the next block is again entered at an even
 * one.
 */
#pragma once

#include "generate/graph/graph.h"

typedef enum { MW_BLOCK_GROUND, MW_BLOCK_WAY, MW_BLOCK_BRIDGE, MW_BLOCK_PICTURE } MwBlockKind;

typedef struct {
  guint8 kind; /* MwBlockKind; a way leads from the outer wall to the picture */
  bool spine;  /* or a decoy, which is a short false spine in the ground */
  bool decoy, last;
  guint8 in, out; /* the sides by which the spine enters and leaves */
} MwBlock;

typedef struct {
  MwGraph grid; /* of the blocks */
  MwBlock *blocks;
  int ends[2];     /* the first and the last block of the spine */
  bool opening[2]; /* whether it goes on from there through the outer wall */
} MwHiddenPlan;

/* Lays the picture and finds the spine, by the seed but by no slider. Clear it even after a
 * failure. */
bool mw_hidden_plan_init (MwHiddenPlan *plan, MwBuild *build);
void mw_hidden_plan_clear (MwHiddenPlan *plan);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwHiddenPlan, mw_hidden_plan_clear)

static inline int
mw_block_corner_in (MwBlock block)
{
  return (block.in + 1) & 2;
}

static inline int
mw_block_corner_out (MwBlock block)
{
  return block.out | 1;
}

/* The side between those two corners. To pass all four cells, the spine takes the other three. */
static inline int
mw_block_short_cut (MwBlock block)
{
  int in = mw_block_corner_in (block), out = mw_block_corner_out (block);
  return out == in + 1 ? in : out;
}

/* Whether the solution must reach it from the spine, and come back. */
static inline bool
mw_block_is_limb (MwBlock block)
{
  return block.kind >= MW_BLOCK_BRIDGE && !block.spine;
}
