test_include = include_directories('.')

subdir('generate')
subdir('cli')
subdir('measure')
subdir('formats')
subdir('window')
subdir('render')
