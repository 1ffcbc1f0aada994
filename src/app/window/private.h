/* What the parts of the window share. Each file adds the actions of one concern. */
#pragma once

#include "app/book/dialog.h"
#include "app/design/page.h"
#include "app/design/sidebar.h"
#include "app/export/exporter.h"
#include "app/play/page.h"
#include "app/widgets/toast.h"
#include "app/window/window.h"
#include "state/document/files.h"

#define MW_OWN_THEME "own"

typedef struct MwLookMenu MwLookMenu;

struct _MwWindow {
  AdwApplicationWindow parent;
  MwToast *toast;
  MwSidebar *sidebar; /* beside the Design and Study pages */
  AdwViewStack *pages;
  MwDesignPage *design;
  MwPlayPage *play;   /* NULL until it is first shown */
  MwBookDialog *book; /* likewise */
  GtkLabel *name;
  GMenu *recent_menu;
  MwLookMenu *look_menu;

  MwDocument *document;
  GSettings *settings; /* may be NULL */
  char *theme_name;    /* a built-in one's, or MW_OWN_THEME */
  MwTheme own_theme;
  bool walls_chosen;   /* by the user, so that a shape or a slider leaves their kind alone */
  bool thinned;        /* for a shape, so that they are blocks again without it */
  bool shaped;         /* the last map shown */
  guint shown_lineage; /* and its lineage */
  MwExporter *copier;
  MwFiles *files;
  char *gridless;      /* the last picture that was refused because no grid was found in it */
  guint asked_lineage; /* the one that an open question or file chooser is about */

  MwDrafts *drafts;
  GPtrArray *found; /* MwWorkDraft: those of earlier runs that are yet to be offered */
  GtkWidget *offer;
  GtkLabel *offer_label;
  bool drafts_failed;
  guint inhibition; /* of a logout; or 0 */

  /* Closing goes on by itself after each answer, and when the last file has been written. */
  enum { MW_STAYING, MW_CLOSING, MW_ENDING } leaving; /* ending asks nothing */
  guint settled_from; /* the user has given up unsaved work in this lineage and later ones */
  int holds;          /* exports under way */
  bool close_anyway;  /* though the game cannot be saved */
};

/* Adds the action "win.@name", which calls @callback with the window and the action's parameter. */
void mw_window_add_action (MwWindow *self, const char *name, const char *parameter_type,
                           GCallback callback);

/* The same for a table of actions without a parameter. */
typedef struct {
  const char *name;
  void (*run) (MwWindow *self);
} MwWindowAction;
void mw_window_add_actions (MwWindow *self, const MwWindowAction *actions, size_t count);

void mw_window_enable_action (MwWindow *self, const char *name, bool enabled);

/* look.c: themes and overlays. The first comes before there is a document. */
MwLook mw_window_restore_look (MwWindow *self);
void mw_window_add_look_actions (MwWindow *self);
void mw_window_remember_look (MwWindow *self);

/* Sets one of MW_LOOK_OPTIONS for the user. Whatever needs thin walls brings them, if it may. */
void mw_window_change_look (MwWindow *self, MwOption option, int value);
bool mw_window_may_thin_walls (MwWindow *self);

/* look-menu.c */
MwLookMenu *mw_look_menu_new (MwWindow *window);
void mw_look_menu_close (MwLookMenu *self);
void mw_look_menu_free (MwLookMenu *self);

/* pages.c: the keyboard, and the actions that depend on the page shown. */
void mw_window_add_pages (MwWindow *self);

/* What to export, copy or print: the document's map, or on the Play page the level being played.
 * The caller frees both the scene and the name for its file, which has no extension. */
MwScene *mw_window_shown_scene (MwWindow *self);
char *mw_window_shown_stem (MwWindow *self);

/* clipboard.c */
void mw_window_add_clipboard_actions (MwWindow *self);

/* files.c: opening, saving and closing. */
void mw_window_add_file_actions (MwWindow *self);
MwBookDialog *mw_window_show_book (MwWindow *self);

/* recovery.c: drafts of unsaved work. Ending waits until they are on the disk. */
void mw_window_add_recovery (MwWindow *self);
void mw_window_end_recovery (MwWindow *self);
