test_include = include_directories('.')

# Only fontconfig's leaks are excused: excusing GLib, cairo or GTK would hide ours.
leak_options = {
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'support/leaks.supp',
}

subdir('support')
subdir('generate')
subdir('cli')
subdir('measure')
subdir('formats')
subdir('window')
subdir('render')
subdir('play')
subdir('state')

test('layers', find_program('test-layers'), protocol: 'tap')
