foreach name : ['chart', 'first-person', 'game-views', 'playback']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [test_support_dep, state_dep]),
    protocol: 'tap',
  )
endforeach
