foreach name : ['placement', 'readers', 'room-key', 'writers']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [formats_dep, test_support_dep]),
    env: {'G_TEST_SRCDIR': meson.current_source_dir()},
    protocol: 'tap',
    suite: 'formats',
  )
endforeach
