foreach name : ['cell-pictures', 'looks', 'painter']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [test_support_dep, formats_dep]),
    protocol: 'tap',
  )
endforeach
