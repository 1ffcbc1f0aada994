test_include = include_directories('.')

# Only fontconfig's leaks are excused: excusing GLib, cairo or GTK would hide ours.
leak_options = {
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'support/leaks.supp',
}

add_test_setup('default', env: leak_options, is_default: true)

# The distribution's own Python comes first: Pillow and the accessibility bindings belong to it.
python = find_program('/usr/bin/python3', 'python3')

subdir('support')
subdir('map')
subdir('generate')
subdir('cli')
subdir('measure')
subdir('tune')
subdir('formats')
subdir('app')
subdir('render')
subdir('views')
subdir('play')
subdir('state')
subdir('web')
subdir('lib')
subdir('install')
subdir('bench')
subdir('fuzz')

test('layers', find_program('test-layers'), protocol: 'tap')
test('headers', find_program('test-headers'), args: meson.project_build_root())
