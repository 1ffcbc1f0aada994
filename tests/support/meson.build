glib_annotations = declare_dependency(
  sources: get_option('b_sanitize').contains('thread') ? files('annotate-glib.c') : [],
)

test_support_dep = declare_dependency(
  link_with: static_library(
    'test-support', 'cell-checks.c', 'map-checks.c', 'own-home.c', 'plain-flood.c', 'plain-keys.c',
    'recipes.c',
    dependencies: [generate_dep, measure_dep],
    include_directories: test_include,
  ),
  dependencies: [generate_dep, measure_dep, glib_annotations],
  include_directories: test_include,
)
