datadir = get_option('datadir')

screenshots_url = get_option('screenshots_url')
if screenshots_url == ''
  install_subdir('screenshots', install_dir: datadir / meson.project_name())
  screenshots_url = 'file://' + get_option('prefix') / datadir / meson.project_name() / 'screenshots'
endif

data_names = app_names + {
  'BINDIR': get_option('prefix') / get_option('bindir'),
  'SCREENSHOTS': screenshots_url,
  'VERSION': meson.project_version(),
}

schema = configure_file(
  input: 'mosaic-grid.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: app_names,
  install_dir: datadir / 'glib-2.0' / 'schemas',
)

# For running from the build tree.
compiled_schemas = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', meson.current_build_dir()],
  build_by_default: true,
)
meson.add_devenv({'GSETTINGS_SCHEMA_DIR': meson.current_build_dir()})

translated_files = {}
foreach name, file : {
  'desktop': {'suffix': '.desktop', 'type': 'desktop', 'dir': 'applications'},
  'metainfo': {'suffix': '.metainfo.xml', 'type': 'xml', 'dir': 'metainfo'},
  'mime': {'suffix': '.mime.xml', 'type': 'xml', 'dir': 'mime' / 'packages'},
}
  translated_files += {
    name: i18n.merge_file(
      input: configure_file(
        input: 'mosaic-grid' + file['suffix'] + '.in',
        output: '@PLAINNAME@',
        configuration: data_names,
      ),
      output: app_id + file['suffix'],
      type: file['type'],
      po_dir: meson.project_source_root() / 'po',
      install: true,
      install_dir: datadir / file['dir'],
    ),
  }
endforeach

foreach suffix, dir : {'.service': 'dbus-1' / 'services', '.thumbnailer': 'thumbnailers'}
  configure_file(
    input: 'mosaic-grid' + suffix + '.in',
    output: app_id + suffix,
    configuration: data_names,
    install_dir: datadir / dir,
  )
endforeach

# Flatpak exports only icons whose names begin with the application id.
install_data(
  'icons/application.svg',
  'icons/symbolic.svg',
  'icons/level.svg',
  rename: [
    'scalable' / 'apps' / app_id + '.svg',
    'symbolic' / 'apps' / app_id + '-symbolic.svg',
    'scalable' / 'mimetypes' / app_id + '-level.svg',
  ],
  install_dir: datadir / 'icons' / 'hicolor',
)

foreach page : ['mosaic-grid.6', 'mosaic-tool.1']
  install_man(configure_file(input: 'man' / page + '.in', output: page, configuration: data_names))
endforeach

install_data(
  'completion/mosaic-tool.bash',
  rename: 'mosaic-tool',
  install_dir: datadir / 'bash-completion' / 'completions',
)

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
