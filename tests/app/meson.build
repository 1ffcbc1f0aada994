foreach name : [
  'access',
  'book',
  'editing',
  'files',
  'grids',
  'journey',
  'keys',
  'looks',
  'play',
  'quest',
  'recovery',
  'regions',
  'saving',
  'stress',
  'study',
  'tuner',
]
  test(
    'window-' + name,
    python,
    args: ['-B', '-W', 'ignore::ImportWarning', files('test_' + name + '.py'), '-v'],
    env: {'MAZEWRIGHT': app.full_path(), 'MAZEWRIGHT_CLI': cli.full_path()},
    depends: [app, cli, schemas],
    suite: 'window',
    priority: 1,
    timeout: 400,
  )
endforeach
