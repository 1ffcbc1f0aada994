/* The shape of a design: its mask, or else the built-in shape that its recipe names. */
#pragma once

#include "generate/design.h"
#include "generate/shape/figures.h"
#include "generate/shape/footprint.h"

/* Whether the generator can fill a shape. Any other leaves a design's mask unused. */
bool mw_design_takes_shape (const MwDesign *design);

/* Borrowed; NULL for a rectangle. */
const MwMask *mw_design_shape (const MwDesign *design);

/* Gives @map, which was just made from @design, its `mask` and `mask_area`. */
void mw_shape_note_placement (MwMap *map, const MwDesign *design);

/* For a design that takes a shape: one with the built-in @shape, or with 0 and a @mask of its own.
 */
MwDesign *mw_design_with_shape (const MwDesign *design, int shape, MwMask *mask);

/* The same for a picture or a text. A wide one, such as a name, is to be entered on the left and
 * left on the right, so that the way passes through all of it; unless the sides are chosen. */
MwDesign *mw_design_with_own_shape (const MwDesign *design, MwMask *mask);

/* For a generator that hides a picture: which of its blocks that covers. The footprint's ring is
 * the maze's outermost blocks. Clear it even after a failure. */
bool mw_design_lay_picture (const MwDesign *design, MwFootprint *footprint, GError **error);

/* Sets @width and @height to the size of a design of tiles, raised where its shape is too fine. */
bool mw_design_size_for_shape (const MwDesign *design, int *width, int *height, GError **error);

/* @design, enlarged where need be to half as much again as would just do; a hidden picture, to
 * a quarter as much again. */
MwDesign *mw_design_enlarged_for_shape (const MwDesign *design, GError **error);

/* cells.c: changes the size a little where a built-in shape could follow the grid's own lines. */
void mw_recipe_align_shape (MwRecipe *recipe);

/* Names a size that would do. */
bool mw_shape_report_too_fine (MwBuild *build);

/* For a map that a brushed mask leaves no room in, and that is therefore not cut. */
bool mw_shape_report_missed (MwBuild *build);

/* brush.c: returns a design whose mask is the present shape, held by coordinates, with a disc of
 * @radius tiles about a tile added or cut away. It fails rather than leave nothing. */
MwDesign *mw_design_with_brush (const MwDesign *design, int x, int y, int radius, bool add,
                                GError **error);
