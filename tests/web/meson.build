test(
  'web',
  python,
  args: ['-B', files('test_page.py')],
  env: {'MAZEWRIGHT_CLI': cli.full_path(), 'PYTHONPATH': meson.project_source_root() / 'tests/cli'},
  depends: cli,
  timeout: 300,
)
