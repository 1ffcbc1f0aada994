foreach name : ['document']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [test_support_dep, state_dep]),
    env: leak_options,
    protocol: 'tap',
    suite: 'threads',
  )
endforeach
