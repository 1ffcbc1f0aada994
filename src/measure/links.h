/* The ways out of each room, and the rooms that they lead to. Rooms are counted from 0. */
#pragma once

#include "map/map.h"

typedef struct {
  int room;
  MwPos pos; /* the first tile outside the room; of a wide exit, its top or left one */
  MwDirection way;
  bool blind; /* its corridor meets no other exit's */
} MwExit;

/* A way from an exit to another room that passes through no third one. */
typedef struct {
  int exit, to;
  guint needs; /* a mask of the locks on it */
  bool secret; /* it has a secret door */
} MwLink;

typedef struct {
  const MwMap *map;
  MwRoom
    *rooms; /* the map's, each with the bounds of the floor that edits have left it; or 0 by 0 */
  GArray *exits; /* MwExit, by room, and then in the order of MwDirection */
  GArray *links; /* MwLink, by exit, and then by the room that they lead to */

  /*< private >*/
  gint32 *owners;
} MwLinks;

/* @map must outlive the result. */
MwLinks *mw_links_new (const MwMap *map, GError **error);
void mw_links_free (MwLinks *links);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwLinks, mw_links_free)

/* The room that @pos is in, or whose exit is nearest if it is not @inside one; or -1. */
int mw_links_room_at (const MwLinks *links, MwPos pos, bool *inside);
