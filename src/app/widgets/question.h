/* Asking the user a question. It is the only place with a message dialog, which has no form common
 * to old and new libadwaita. */
#pragma once

#include <gtk/gtk.h>

typedef enum { MW_ANSWER_CANCEL, MW_ANSWER_RISKY, MW_ANSWER_SAFE } MwAnswer;

/* Offers Cancel, a @risky button that loses something, and a @safe one that Return presses. The
 * texts are plain. @answered is called with @parent, unless that has gone or a newer question has
 * taken the place of this one. */
void mw_ask (GtkWindow *parent, const char *heading, const char *body, const char *risky,
             const char *safe, void (*answered) (void *parent, MwAnswer answer));
