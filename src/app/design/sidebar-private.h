/* What sidebar.c, which has the rows, shares with the files for their curves and for a photo. */
#pragma once

#include "app/design/preset-button.h"
#include "app/design/shape-button.h"
#include "app/design/sidebar.h"
#include "app/widgets/param-row.h"

enum { MW_PHOTO_ROWS = 2 + MW_PHOTO_VIEWS };

struct _MwSidebar {
  AdwBin parent;
  GtkDropDown *generators;
  MwPresetButton *presets;
  GtkWidget *seed, *controls, *imported, *picture, *drag_hint;
  GtkWidget *chips; /* of the regions; kept like `shapes` */
  MwShapeButton
    *shapes; /* kept while the rows are rebuilt, since a file chooser may be open for it */
  GtkLabel *source;
  GtkLabel *seed_error, *notice;
  GtkBox *main_rows, *folded_rows;
  GtkMenuButton *curve_button;

  MwDocument *document; /* the window's */
  MwEditor *editor;
  const MwGenerator *generator;    /* whose rows are shown */
  MwParamRow *rows[MW_MAX_PARAMS]; /* NULL for a place, which is dragged on the map instead */
  MwParamRow *photo_rows[MW_PHOTO_ROWS];
  GtkCheckButton *link; /* joins rows[leader] and rows[follower], in a generator with twins */
  int leader, follower;
  GArray *recent;   /* MwRecipe: the last of each generator, to come back to */
  MwCurves *curves; /* NULL while they are off */
  int metric;       /* that the curves show, or -1 */
  guint offered;    /* the metrics in the menu of curves */
  bool showing, dragging, studying;
};

/* The index of the first row from @index on, or -1. */
static inline int
mw_sidebar_next_row (const MwSidebar *self, int index)
{
  while (index < MW_MAX_PARAMS && !self->rows[index])
    index++;
  return index < MW_MAX_PARAMS ? index : -1;
}

/* The setting of the selected region that @row stands for, or -1. */
int mw_sidebar_local_of (MwSidebar *self, MwParamRow *row);

bool mw_sidebar_is_linked (MwSidebar *self);
void mw_sidebar_show_notice (MwSidebar *self);

/* A row whose drag is one step of undo. @changed gets the sidebar, the value and the row. */
MwParamRow *mw_sidebar_new_row (MwSidebar *self, const MwParam *param, GCallback changed);

/* sidebar-photo.c: adds its section to the rows, and brings that up to date. */
void mw_sidebar_add_photo (MwSidebar *self);
void mw_sidebar_show_photo (MwSidebar *self);

/* Sets up the menu of curves. */
void mw_sidebar_add_curves (MwSidebar *self);

/* After any change to the recipe, to the rows in view, or to the chosen metric. */
void mw_sidebar_update_curves (MwSidebar *self);
