state_sources = files(
  'best-results.c',
  'curves.c',
  'document.c',
  'files.c',
  'game-keeper.c',
  'game-text.c',
  'history.c',
  'jobs.c',
  'map-text.c',
  'saved-games.c',
  'series.c',
  'session-wishes.c',
  'session.c',
  'settings.c',
  'stored-file.c',
  'study-jobs.c',
  'study-pin.c',
  'study-words.c',
  'study.c',
  'tuning.c',
)

state_uses = [formats_dep]
state_dep = declare_dependency(
  link_with: static_library('state', state_sources, dependencies: state_uses),
  dependencies: state_uses,
)
