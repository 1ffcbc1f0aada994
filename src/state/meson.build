state_sources = files(
  'drafts.c',
  'jobs.c',
  'measuring.c',
  'settings.c',
  'book/editor.c',
  'document/cell-stroke.c',
  'document/document.c',
  'document/editor.c',
  'document/files.c',
  'document/history.c',
  'document/region-stroke.c',
  'document/stroke.c',
  'session/best-results.c',
  'session/game-text.c',
  'session/journey.c',
  'session/saver.c',
  'session/map-text.c',
  'session/requests.c',
  'session/saved-games.c',
  'session/session.c',
  'study/chart-file.c',
  'study/curves.c',
  'study/pack.c',
  'study/study.c',
  'study/tuning.c',
  'study/words.c',
)

state_uses = [formats_dep, views_dep]
state_dep = declare_dependency(
  link_with: static_library('state', state_sources, dependencies: state_uses),
  dependencies: state_uses,
)
