state_sources = files(
  'document.c',
  'entry.c',
  'history.c',
  'jobs.c',
  'opener.c',
  'settings.c',
)

state_uses = [formats_dep]
state_dep = declare_dependency(
  link_with: static_library('state', state_sources, dependencies: state_uses),
  dependencies: state_uses,
)
