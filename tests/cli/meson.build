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
