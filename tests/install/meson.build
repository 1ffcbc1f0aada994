# One test for all the files here, which share one installed copy.
test(
  'install',
  python,
  args: ['-B', '-W', 'ignore::ImportWarning', '-m', 'unittest', 'discover', '-v', '-s', meson.current_source_dir()],
  env: {
    'MAZEWRIGHT_BUILD': meson.project_build_root(),
    'CC': ' '.join(cc.cmd_array()),
    'PYTHONPATH': meson.project_source_root() / 'tests/app',
  },
  depends: [app, cli, schemas, translations, libmazewright, desktop_files],
  timeout: 240,
)
