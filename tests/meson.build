test_include = include_directories('.')

subdir('support')
subdir('generate')
subdir('cli')
subdir('measure')
subdir('formats')
subdir('window')
subdir('render')

test('layers', find_program('test-layers'), protocol: 'tap')
