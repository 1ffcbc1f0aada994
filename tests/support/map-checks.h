/* What is true of every generated map, checked with no code of the generators or the floods. */
#pragma once

#include "generate/generate.h"
#include "map/findings.h"

/* An assertion that names the recipe, so that a failure among thousands of maps can be repeated. */
#define EXPECT(map, condition) ((condition) ? (void) 0 : fail_on_map ((map), G_STRLOC, #condition))

G_NORETURN void fail_on_map (const MwMap *map, const char *where, const char *condition);

/* Size, border, connection, start, goal, farthest tile, things, and a tree where one is promised.
 */
void check_map (const MwMap *map, const MwRecipe *recipe);

bool same_tiles (const MwMap *a, const MwMap *b);

/* Between two maps of one size. */
int count_changed_tiles (const MwMap *a, const MwMap *b);

/* Of a connected map: the ways round a piece of wall. */
int count_loops (const MwMap *map);

/* Whether the map says that some of its floor cannot be reached, and marks where. */
bool tells_of_parting (const MwMap *map);
