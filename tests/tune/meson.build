foreach name : ['batch', 'search', 'series']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [test_support_dep, tune_dep]),
    protocol: 'tap',
    suite: 'threads',
    timeout: 300,
  )
endforeach
