# Registered by hand (core/data.c), so that a static library needs no constructor.
data_resources = gnome.compile_resources(
  'data-resources', 'data.gresource.xml',
  c_name: 'mw_data',
  extra_args: ['--manual-register'],
)
