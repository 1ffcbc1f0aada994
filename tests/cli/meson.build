foreach topic : [
  'formats',
  'generate',
  'ink',
  'locks',
  'measure',
  'pictures',
  'print',
  'reading',
  'room_key',
  'saving',
  'shapes',
  'solve',
  'study',
  'tabletop',
  'text',
  'tiled',
  'usage',
]
  test(
    'cli-' + topic,
    python,
    args: ['-B', files('test_@0@.py'.format(topic))],
    env: {'MAZEWRIGHT_CLI': cli.full_path()},
    depends: cli,
    suite: 'cli',
    timeout: 300,
  )
endforeach
