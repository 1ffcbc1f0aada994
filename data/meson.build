# Registered by hand (core/data.c), so that a static library needs no constructor.
data_resources = gnome.compile_resources(
  'data-resources', 'data.gresource.xml',
  c_name: 'mw_data',
  extra_args: ['--manual-register'],
)

# Compiled here too, for the program to find when it runs from the build folder.
schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')
