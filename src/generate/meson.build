generate_sources = files(
  'build.c',
  'generate.c',
  'generator.c',
  'presets.c',
  'recipe.c',
  'registry.c',
  'backtracker.c',
  'lattice.c',
  'rogue.c',
  'rogue-corridors.c',
  'rogue-rooms.c',
  'rogue-route.c',
  'walker.c',
  'passes/braid.c',
  'passes/dead-ends.c',
  'passes/entrances.c',
  'passes/sparse.c',
  'passes/start.c',
  'passes/passes.c',
  'passes/places.c',
  'passes/prune.c',
  'passes/join.c',
  'passes/rooms.c',
)

generate_uses = [core_dep]
generate_dep = declare_dependency(
  link_with: static_library('generate', generate_sources, dependencies: generate_uses),
  dependencies: generate_uses,
)
