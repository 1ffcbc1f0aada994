# One static library a layer, lowest first. docs/architecture.md says which may use which.
src_include = include_directories('.')

subdir('core')
subdir('generate')
subdir('measure')
subdir('tune')
subdir('play')
subdir('render')
subdir('formats')
subdir('state')
subdir('lib')
subdir('cli')
subdir('app')
