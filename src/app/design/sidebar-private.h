/* What sidebar.c shares with sidebar-curves.c. */
#pragma once

#include "app/design/curve-button.h"
#include "app/design/presets/button.h"
#include "app/design/sidebar.h"
#include "app/widgets/param-row.h"

struct _MwSidebar {
  AdwBin parent;
  GtkDropDown *generators;
  MwPresetButton *presets;
  GtkWidget *seed, *controls, *imported, *invert;
  GtkLabel *source;
  GtkLabel *seed_error, *notice;
  GtkBox *main_rows, *folded_rows;
  GtkToggleButton *more;
  MwCurveButton *curve_button;

  MwDocument *document;         /* the window's */
  const MwGenerator *generator; /* whose rows are shown */
  MwParamRow *rows[MW_MAX_PARAMS];
  GtkCheckButton *link; /* joins rows[leader] and rows[follower], in a generator with twins */
  int leader, follower;
  GArray *recent;   /* MwRecipe: the last of each generator, to come back to */
  MwCurves *curves; /* NULL while they are off */
  bool showing, asleep;
};

static inline bool
mw_sidebar_is_linked (MwSidebar *self)
{
  return self->link && gtk_check_button_get_active (self->link);
}

void mw_sidebar_show_notice (MwSidebar *self);

/* After any change to the recipe, to the rows in view, or to the chosen metric. */
void mw_sidebar_update_curves (MwSidebar *self);
