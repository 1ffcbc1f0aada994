foreach name : ['raycast', 'walk']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [test_support_dep, play_dep]),
    protocol: 'tap',
  )
endforeach
