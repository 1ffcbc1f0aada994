/* The player's requests, which wait in a queue and become a game's commands one at a time. The
 * game is passed to each call; drop the requests before another game takes its place. */
#pragma once

#include "map/steer.h"
#include "play/game.h"

typedef enum {
  MW_REQUEST_COMMAND, /* the detail is an MwCommand */
  MW_REQUEST_RUN,     /* the detail is an MwDirection */
  MW_REQUEST_RUN_AHEAD,
  MW_REQUEST_TRAVEL, /* the detail is an MwPos; beside the player, that is a step or a blow */
  MW_REQUEST_EXPLORE,
  MW_REQUEST_DESCEND, /* takes the stairs down if they are underfoot, and else goes to them */
  MW_REQUEST_FOLLOW_WALL,
  MW_REQUEST_SOLVE,

  /* In a cell maze. The side is chosen when the request has its turn. */
  MW_REQUEST_KEY,     /* the detail is a key's way: see map/steer.h */
  MW_REQUEST_KEY_RUN, /* the same */
  MW_REQUEST_TOWARD,  /* the detail is in degrees, clockwise from north */
} MwRequest;

typedef struct MwRequests MwRequests;

typedef struct {
  void (*changed) (void *owner);
  void (*failed) (void *owner, const char *problem);     /* the requests have been dropped */
  void (*guide_ended) (void *owner, const char *reason); /* see mw_guide_reason() */
  void (*moved) (void *owner);                           /* the game has accepted a command */
} MwRequestsListener;

MwRequests *mw_requests_new (const MwRequestsListener *listener, void *owner);
void mw_requests_free (MwRequests *self);

/* Drops the queue, the guide and the worker's job. It waits for the worker, so the game may then
 * be changed again. */
void mw_requests_drop (MwRequests *self);

void mw_requests_add (MwRequests *self, MwRequest request, int detail);

/* Adds the step that a key means while it stays down. False if there is none. */
bool mw_requests_add_held (MwRequests *self, const MwGame *game, int way);

/* Makes @fresh follow the commands of @played. */
void mw_requests_replay (MwRequests *self, MwGame *fresh, const MwGame *played);

/* Does the next command; with @whole_map, travel may cross tiles that are not known. False if there
 * is none, or it has to wait for the worker. Not while busy. */
bool mw_requests_advance (MwRequests *self, MwGame *game, bool whole_map);

/* Whether no guide leads, and the first request in the queue is for a single command. */
bool mw_requests_next_is_single (const MwRequests *self);

/* As the session's functions of the same names. */
bool mw_requests_busy (const MwRequests *self);
unsigned mw_requests_aim (const MwRequests *self);
int mw_requests_backlog (const MwRequests *self);
int mw_requests_guided (const MwRequests *self);
