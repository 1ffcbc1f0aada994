
foreach name : ['classics', 'flood', 'recipe', 'registry', 'rogue']
  test(
    name,
    executable(
      'test-' + name, 'test-@0@.c'.format(name),
      dependencies: [test_support_dep, measure_dep, dependency('threads')],
    ),
    protocol: 'tap',
    timeout: 300,
  )
endforeach

foreach name : ['passes', 'presets', 'walker', 'rooms']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: generate_dep),
       protocol: 'tap')
endforeach
