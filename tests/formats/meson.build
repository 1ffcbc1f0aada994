foreach name : ['placement', 'readers', 'room-key', 'writers']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [formats_dep, test_support_dep]),
    protocol: 'tap',
    suite: 'formats',
  )
endforeach
