/* Applying a design's edits to its map. edited.c has the order of the steps: apply.c stamps the
 * edits, route.c lays the route, mend.c repairs the rest round them, and locks.c looks after keys
 * and their doors. They work on tiles, so they serve any map of tiles. A cell maze has cells.h.
 */
#pragma once

#include "generate/build.h"
#include "map/zones.h"

enum {
  MW_EDITED_FIXED = 1,    /* the user chose this tile, and no repair may change it */
  MW_EDITED_NEAR = 2,     /* a wall that must close does so here if it can, where the user looks */
  MW_EDITED_DOORSTEP = 4, /* the wall of a room placed by hand, which a door may pierce */
  MW_EDITED_TRAIL = 8,    /* a side opening of the route, which closes only if nothing else can */
  MW_EDITED_PLACED = 16,  /* it has a door or a thing that was placed by hand */
  MW_EDITED_COVERED = 32, /* a room or a kept region has taken the place of what was here */
  MW_EDITED_BARRED = 64,  /* the joining in hand must keep clear of it */
};

typedef enum {
  MW_MEND_PLAINLY,       /* with no regard for locks */
  MW_MEND_AND_LAY_LOCKS, /* in a maze: the gates and keys are laid again afterwards */
  MW_MEND_THROUGH_LOCKS, /* the same, and a route, or a tour of the rooms, may pass the old gates */
  MW_MEND_BY_ZONES,      /* in any other map: they stay as near as can be to where they were */
} MwMendingWay;

typedef struct {
  MwBuild *build;
  MwMap *map;
  const MwMap *unedited;
  MwMendingWay way;
  guint8 *marks;           /* a layer */
  GArray *route;           /* MwEdit: the points that the route was laid through */
  bool connected, perfect; /* as the map was before the edits */
  int own_loops;           /* that a perfect maze has, because its symmetry forces them */
  bool tours;              /* unless the user has drawn one, the route is a tour of the rooms */
  int missed_rooms;        /* that the solution should visit, by the audit */
  bool route_cut;          /* some of its points had to be left out */
  bool doorways_yield;     /* one may be walled up to close a loop */
  bool may_loop;           /* it should be perfect, and mending could not show that it is */
  bool walled_in;          /* the audit found no way to the goal, whatever the keys */
  MwLockSurvey locks;      /* by the audit */
} MwEditing;

static inline bool
mw_editing_lays_locks (const MwEditing *editing)
{
  return editing->way == MW_MEND_AND_LAY_LOCKS || editing->way == MW_MEND_THROUGH_LOCKS;
}

/* edited.c: the map of @design, audited, from the one that it gives without its edits. */
MwMap *mw_edited_map (const MwDesign *design, MwMap *unedited, const MwObserver *observer,
                      GError **error);

/* What the design of @corrected, which has edits, gave while mending took no notice of locks. A
 * game that was saved then goes on there. */
MwMap *mw_edited_map_uncorrected (const MwMap *corrected, GCancellable *cancellable,
                                  GError **error);

/* apply.c: changes the map, a copy of the unedited one, by the edits of the build's design. */
bool mw_edits_apply (MwEditing *editing);

/* Moves a start or a goal that has been walled up to the nearest floor. For cell mazes too. */
bool mw_editing_free_ends (const MwEditing *editing);

/* notes.c: gives the rooms their names and notes, which stay the design's. */
void mw_editing_describe_rooms (const MwEditing *editing);

/* route.c: lays the solution through the edits of the kind MW_EDIT_VIA, and walls it off. */
bool mw_editing_route (MwEditing *editing);

/* route-points.c: what the routers of tiles and of cells share. */

typedef struct {
  enum { MW_ROUTE_LAID, MW_ROUTE_CROSSES, MW_ROUTE_BARRED, MW_ROUTE_NO_EXIT } why;
  guint point; /* the index of the one to blame */
} MwRouteFault;

/* The fault, with the stop to blame, when the line meets itself at the stop @crossing, or else the
 * leg that ends at the stop @failed could not be laid. Stop 0 is the start and @last the goal.
 * @shut_in says that the search for that leg got nowhere. */
MwRouteFault mw_route_fault (guint crossing, guint failed, guint last, bool shut_in);

/* Lays the solution through @points, a list of MwEdit; or else changes nothing, and says why. */
typedef bool (*MwRouter) (void *data, const GArray *points, MwRouteFault *fault);

/* Sets `route`, and returns whether there is one to lay. */
bool mw_route_gather (MwEditing *editing);

/* Has @router lay it, leaving out the points that it cannot pass. */
bool mw_route_lay (MwEditing *editing, MwRouter router, void *data);

/* mend.c */

/* Sets `connected` and `perfect`. */
bool mw_editing_survey (MwEditing *editing);

/* Joins what the edits have parted, and in a perfect maze closes the loops that they have made. */
bool mw_editing_mend (MwEditing *editing);

/* Joins the pieces of ground that are not MW_EDITED_BARRED, as far as it can without touching any
 * that is. */
bool mw_editing_join_unbarred (const MwEditing *editing);

/* The same closing of loops, for a maze in one piece that is still being made. */
bool mw_close_stray_loops (MwBuild *build);

/* The same for one that has just been made symmetric. */
bool mw_close_symmetric_loops (MwBuild *build);

/* locks.c */

/* Turns the gates that are not to stay into floor. */
void mw_editing_lift_gates (const MwEditing *editing);

/* MW_MEND_BY_ZONES: it takes the place of mw_editing_mend(). */
bool mw_editing_mend_by_zones (MwEditing *editing);
