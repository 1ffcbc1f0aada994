/* The Play page: a game on the document's map. While it is hidden it does nothing. Its actions are
 * the group "play".
 */
#pragma once

#include "app/keys/keyboard.h"
#include "app/play/view/view.h"
#include "state/document/document.h"

#define MW_TYPE_PLAY_PAGE (mw_play_page_get_type ())
G_DECLARE_FINAL_TYPE (MwPlayPage, mw_play_page, MW, PLAY_PAGE, GtkBox)

/* Hidden at first. It keeps references to both. */
MwPlayPage *mw_play_page_new (MwDocument *document, MwSession *session);

/* All three are borrowed. */
GActionGroup *mw_play_page_actions (MwPlayPage *self);
MwSession *mw_play_page_session (MwPlayPage *self);
MwPlayView *mw_play_page_view (MwPlayPage *self);

/* Goes on with a maze that was begun on the Design page, or else begins a game if the
 * document has another map than when the page was last shown. */
void mw_play_page_enter (MwPlayPage *self);

/* Pauses the game, and begins to save it. */
void mw_play_page_leave (MwPlayPage *self);

/* What follows the map of @document once its @floor is done: the next floor of a quest, or else a
 * new seed. And the name for that. */
void mw_next_map (MwDocument *document, int floor);
const char *mw_next_map_label (const MwMap *map, int floor);

/* The look that the game is shown in. */
MwLook mw_play_page_look (MwPlayPage *self);

/* Before the first game: it gets @view, even if it was saved with another. */
void mw_play_page_insist_on_view (MwPlayPage *self, MwViewKind view);

bool mw_play_page_steer (MwPlayPage *self, int way, MwSteer how);

/* Stops whatever is going on by itself, and closes the notice. */
void mw_play_page_cancel (MwPlayPage *self);
