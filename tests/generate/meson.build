
foreach name : ['audit', 'cells', 'cell-edits', 'classics', 'edits', 'hidden', 'morph', 'shapes', 'recipe', 'registry', 'regions', 'rogue', 'symmetry']
  test(
    name,
    executable(
      'test-' + name, 'test-@0@.c'.format(name),
      dependencies: [test_support_dep, measure_dep, dependency('threads')],
    ),
    env: {'G_TEST_SRCDIR': meson.current_source_dir()},
    protocol: 'tap',
    timeout: 300,
  )
endforeach

test(
  'catalogue',
  executable('test-catalogue', 'test-catalogue.c', dependencies: [test_support_dep, generate_dep]),
  env: {'G_TEST_SRCDIR': meson.current_source_dir()},
  protocol: 'tap',
)

foreach name : ['passes', 'presets', 'walker', 'rooms']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: generate_dep),
       env: {'G_TEST_SRCDIR': meson.current_source_dir()}, protocol: 'tap')
endforeach

foreach name : ['dungeon', 'dungeon-rooms', 'dungeon-tunnels', 'fair', 'keys', 'quest']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: test_support_dep),
       protocol: 'tap', timeout: 120)
endforeach
