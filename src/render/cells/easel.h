/* Fills outlines and strokes lines straight into an image's pixels. Cairo would do both, but takes
 * many times as long over the tens of thousands of tiny shapes that a view of a cell maze has. */
#pragma once

#include "render/theme.h"
#include "render/view.h"

typedef struct MwEasel MwEasel;

/* For the part @clip of the ARGB32 @image, on which @view places the map. */
MwEasel *mw_easel_new (cairo_surface_t *image, const MwView *view, cairo_rectangle_int_t clip);
void mw_easel_free (MwEasel *easel);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwEasel, mw_easel_free)

/* Adds a line to the outline that waits to be filled. They may come in any order. */
void mw_easel_bound (MwEasel *easel, const MwMeshSide *line);

/* Sets the pixels whose middles lie within it, so neighbours neither overlap nor leave a gap. */
void mw_easel_fill (MwEasel *easel, MwColour colour);

/* Adds a smooth line with round ends, @width pixels wide, to those that wait for their ink. */
void mw_easel_stroke (MwEasel *easel, const MwMeshSide *line, double width);

/* The same for a segment that goes from one width to another. */
void mw_easel_taper (MwEasel *easel, const MwMeshSide *line, double first, double last);

/* Paints all that wait, as one shape, so that joints are no darker than the rest. */
void mw_easel_ink (MwEasel *easel, MwColour colour);
