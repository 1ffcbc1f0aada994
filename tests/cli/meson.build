foreach topic : ['generate', 'formats', 'measure', 'saving', 'usage']
  test(
    'cli-' + topic,
    find_program('python3'),
    args: ['-B', files('test_@0@.py'.format(topic))],
    env: {'MAZEWRIGHT_CLI': cli.full_path()},
    depends: cli,
    suite: 'cli',
    timeout: 120,
  )
endforeach

# The system's Python first, because the distribution's Pillow belongs to it.
test(
  'cli-print',
  find_program('/usr/bin/python3', 'python3'),
  args: ['-B', files('test_print.py')],
  env: leak_options + {'MAZEWRIGHT_CLI': cli.full_path()},
  depends: cli,
  suite: 'cli',
  timeout: 300,
)
