/* The pace of play. On a widget's frame clock it has the session do one command after another, and
 * glides the player from each place to the next. It rests when there is nothing to do, and while
 * the widget is hidden, so that the pages can share one session.
 */
#pragma once

#include "state/session/session.h"
#include "views/first-person/first-person.h"

#include <gtk/gtk.h>

typedef struct MwMotion MwMotion;

/* Redraws @widget as things move. Both must outlive it. */
MwMotion *mw_motion_new (GtkWidget *widget, MwSession *session);
void mw_motion_free (MwMotion *motion);

/* Where the player is to be drawn. There must be a game. */
MwCamera mw_motion_camera (const MwMotion *motion);

/* How strongly a blow that the player took still shows, from 0 to 1. */
double mw_motion_pain (const MwMotion *motion);

/* The same from the move that wins. */
double mw_motion_cheer (const MwMotion *motion);

/* Whether the player stands still in a game that goes on, and the session's aim meanwhile. */
bool mw_motion_awaits_key (const MwMotion *motion);
unsigned mw_motion_aim (const MwMotion *motion);

/* Whether a held key may give its next step: nothing waits, and the last step is all but over. */
bool mw_motion_wants_more (const MwMotion *motion);
