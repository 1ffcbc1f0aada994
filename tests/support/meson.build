test_support_dep = declare_dependency(
  link_with: static_library(
    'test-support', 'map-checks.c', 'plain-flood.c', 'recipes.c',
    dependencies: generate_dep,
    include_directories: test_include,
  ),
  dependencies: generate_dep,
  include_directories: test_include,
)
