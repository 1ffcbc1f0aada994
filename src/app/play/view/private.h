/* What the parts of the play view share. view.c calls the others, and inside.c calls above.c. */
#pragma once

#include "app/play/view/view.h"
#include "state/jobs.h"
#include "views/game/above.h"
#include "views/game/inside.h"

struct _MwPlayView {
  GtkWidget parent;
  MwSession *session;
  MwMotion *motion;
  MwLook look;
  MwScene *scene; /* of the level that was last drawn, or NULL */
  bool foggy;     /* that is for fog */

  /* From above. */
  MwPainter *painter;
  MwView view;
  double zooms[MW_VIEW_COUNT]; /* the scale that the player chose, or 0 */
  MwJobs *reducing;

  /* From inside. */
  MwInside *inside;   /* NULL until it is first wanted for this game */
  MwFirstPerson *eye; /* NULL until the worker has prepared it */
  MwJobs *preparing;
  MwPainter *minimap;
};

/* above.c */
/* The game as it is to be drawn now. */
MwAbove mw_play_view_frame (MwPlayView *self);

/* Takes @image, and stretches it over @bounds. */
void mw_snapshot_take_image (GtkSnapshot *snapshot, cairo_surface_t *image,
                             const graphene_rect_t *bounds);
void mw_play_view_init_above (MwPlayView *self);
void mw_play_view_draw_above (MwPlayView *self, GtkSnapshot *snapshot);

/* inside.c */
void mw_play_view_init_inside (MwPlayView *self);
void mw_play_view_draw_inside (MwPlayView *self, GtkSnapshot *snapshot);
