/* The live map, with its tools and its status bar. The sliders beside it are the window's. */
#pragma once

#include "app/design/canvas/canvas.h"
#include "app/design/edit/bar.h"
#include "app/design/watch-bar.h"
#include "app/keys/keyboard.h"
#include "state/document/document.h"

#define MW_TYPE_DESIGN_PAGE (mw_design_page_get_type ())
G_DECLARE_FINAL_TYPE (MwDesignPage, mw_design_page, MW, DESIGN_PAGE, GtkBox)

/* Once. The page keeps a reference. */
void mw_design_page_set_document (MwDesignPage *self, MwDocument *document);

MwCanvas *mw_design_page_canvas (MwDesignPage *self);
MwSession *mw_design_page_session (MwDesignPage *self); /* which the Play page shares */
MwEditor *mw_design_page_editor (MwDesignPage *self);
GtkMenuButton *mw_design_page_look_button (MwDesignPage *self); /* which the window fills */
MwWatchBar *mw_design_page_watch_bar (MwDesignPage *self);

/* Adds the actions for editing to the window's. */
void mw_design_page_add_actions (MwDesignPage *self, GActionMap *actions);

bool mw_design_page_watching (MwDesignPage *self);

/* Gives the map the keys, if the page is shown: after the present event, but before the next. */
void mw_design_page_focus_map (MwDesignPage *self);

/* Puts the point back on the start. */
void mw_design_page_restart (MwDesignPage *self);

/* Space: plays or pauses the replay, or begins or ends a stroke. */
void mw_design_page_start_or_stop (MwDesignPage *self);

/* Escape: gives up the stroke under way, or else, if the map has the keys and is not being made,
 * stops brushing regions. Says whether it did either. */
bool mw_design_page_cancel (MwDesignPage *self);

/* Moves the point; while editing the cursor, and while watching it steps through the replay. */
bool mw_design_page_steer (MwDesignPage *self, int way, MwSteer how);
