/* The Book dialog. It is not modal, so that a design can be tuned and then added, and closing only
 * hides it: the book lasts as long as the main window.
 *
 * Signal:
 *   settled (gboolean)   after mw_book_dialog_settle(): whether the main window may now close
 */
#pragma once

#include "state/document/document.h"
#include "state/drafts.h"

#include <adwaita.h>

#define MW_TYPE_BOOK_DIALOG (mw_book_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwBookDialog, mw_book_dialog, MW, BOOK_DIALOG, AdwWindow)

/* Hidden at first. It is destroyed with @parent. */
MwBookDialog *mw_book_dialog_new (GtkWindow *parent, MwDocument *document, MwDrafts *drafts);

/* Shows the dialog, and opens the book after asking about an unsaved one. */
void mw_book_dialog_open (MwBookDialog *self, const char *path);

/* The same for the book in a draft. */
void mw_book_dialog_restore (MwBookDialog *self, const char *draft_path);

bool mw_book_dialog_is_unsaved (MwBookDialog *self);

/* True if closing would lose nothing. Otherwise it asks, and "settled" follows. */
bool mw_book_dialog_settle (MwBookDialog *self);
