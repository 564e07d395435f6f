schema = configure_file(
  input: 'gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: app_names,
  install_dir: get_option('datadir') / 'glib-2.0' / 'schemas',
)

# For running from the build tree.
compiled_schemas = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', meson.current_build_dir()],
  build_by_default: true,
)
meson.add_devenv({'GSETTINGS_SCHEMA_DIR': meson.current_build_dir()})

subdir('campaign')

gnome.post_install(glib_compile_schemas: true)
