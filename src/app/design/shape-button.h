/* The control of the Shape row: the built-in shapes as small pictures, a text, a picture, and the
 * way to the brush. A picture may also be dropped on it.
 *
 * Signals:
 *   chosen  the user has given the map a shape
 */
#pragma once

#include "state/document/document.h"

#include <adwaita.h>

#define MW_TYPE_SHAPE_BUTTON (mw_shape_button_get_type ())
G_DECLARE_FINAL_TYPE (MwShapeButton, mw_shape_button, MW, SHAPE_BUTTON, AdwBin)

MwShapeButton *mw_shape_button_new (MwDocument *document);
