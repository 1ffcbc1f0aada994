foreach name : ['raycast', 'steering', 'walk']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [test_support_dep, play_dep]),
    protocol: 'tap',
  )
endforeach

bot_dep = declare_dependency(
  link_with: static_library('test-player', 'bot.c', dependencies: [test_support_dep, play_dep]),
  dependencies: [test_support_dep, play_dep],
)
foreach name : ['bot', 'delve', 'fov', 'locks', 'maze']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: bot_dep), protocol: 'tap', timeout: 180)
endforeach
