#include "generate/passes/passes.h"

const MwPass *const mw_maze_passes[] = {
  &mw_before_symmetry_pass, &mw_shape_pass,  &mw_symmetry_pass,  &mw_rooms_pass, &mw_braid_pass,
  &mw_start_pass,           &mw_places_pass, &mw_entrances_pass, &mw_visit_pass, &mw_detour_pass,
  &mw_trails_pass,          &mw_sparse_pass, &mw_keys_pass,      NULL,
};
