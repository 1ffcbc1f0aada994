/* The one message that floats over a window's pages; a new one replaces it. Its text is plain, and
 * wraps. It is not an AdwToast, as libadwaita 1.2 crashes when one is dismissed while it fades.
 */
#pragma once

#include <adwaita.h>

#define MW_TYPE_TOAST (mw_toast_get_type ())
G_DECLARE_FINAL_TYPE (MwToast, mw_toast, MW, TOAST, AdwBin)

/* The main window keeps its toast as data under this key, until it closes. */
#define MW_TOAST_KEY "mw-toast"

/* In each of these, @widget is any widget in the main window or in one of its dialogs. */

/* Shows @text for as long as it takes to read. */
void mw_toast (void *widget, const char *text);

/* Shows @text until it is closed, with a @button that runs @action unless both are NULL. */
void mw_toast_stay (void *widget, const char *text, const char *button, const char *action);

/* Gives the message that is shown a second button. */
void mw_toast_offer_too (void *widget, const char *button, const char *action);

/* Hides the message if its button runs @action, or for NULL whatever it is. */
void mw_toast_withdraw (void *widget, const char *action);
