/* Editing a document by hand, with no toolkit: the tool in use, the cursor that the pointer or the
 * keys move, the stroke under way, and the walls that the repair has just moved.
 *
 * Signals:
 *   changed           any of those has
 *   selected          another region is, or none
 *   refused (char *)  a stroke has ended, and changed nothing for this reason
 */
#pragma once

#include "state/document/document.h"
#include "state/document/stroke.h"

#define MW_TYPE_EDITOR (mw_editor_get_type ())
G_DECLARE_FINAL_TYPE (MwEditor, mw_editor, MW, EDITOR, GObject)

enum { MW_FLASH_US = 1200000 };

/* A tile that opened or closed though no stroke touched it. */
typedef struct {
  int x, y;
  gint64 since; /* monotonic time */
} MwFlash;

/* It begins switched off, and then costs the document nothing. */
MwEditor *mw_editor_new (MwDocument *document);
MwDocument *mw_editor_document (MwEditor *self);

bool mw_editor_is_on (MwEditor *self);
void mw_editor_switch (MwEditor *self, bool on);

/* Changing it gives up the stroke under way, and leaves its `region` alone. */
const MwGrip *mw_editor_grip (MwEditor *self);
void mw_editor_set_grip (MwEditor *self, const MwGrip *grip);

/* Whether it is on, with the Region tool. */
bool mw_editor_is_brushing (MwEditor *self);

/* The region that the sliders tune: an index into those of the document's design, MW_THE_REST, or
 * MW_NEW_REGION until the next stroke has made one. It is the rest unless the editor is brushing.
 */
int mw_editor_region (MwEditor *self);
void mw_editor_select (MwEditor *self, int region);

/* Each of these moves the cursor, and the stroke with it. A step is a tile, or a cell where the
 * tool snaps to cells. */
void mw_editor_point (MwEditor *self, MwSpot at);
void mw_editor_step (MwEditor *self, MwDirection way, int steps);

/* The pointer has left the map. */
void mw_editor_leave (MwEditor *self);

/* Sets @at, and says whether it was the keys that put the cursor there. */
bool mw_editor_cursor (MwEditor *self, MwSpot *at);

/* A stroke from the cursor: one undo step. @rectangle asks for one whatever the grip says. */
void mw_editor_press (MwEditor *self, bool rectangle);
void mw_editor_release (MwEditor *self);
void mw_editor_cancel (MwEditor *self);
bool mw_editor_is_drawing (MwEditor *self);

/* The stroke under way, or else the one that a press would begin; borrowed, and may be NULL. */
const MwStroke *mw_editor_stroke (MwEditor *self);

/* MwFlash: those of the last MW_FLASH_US. Borrowed. */
const GArray *mw_editor_flashes (MwEditor *self);
