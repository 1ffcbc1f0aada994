#include "generate/passes/passes.h"

const MwPass *const mw_maze_passes[] = { &mw_rooms_pass, &mw_places_pass, NULL };
