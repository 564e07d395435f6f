# As in src, a folder is given only what it may use, and that comes before it here.
subdir('compat')
subdir('common')
subdir('shell')
subdir('think')
subdir('tray')
subdir('table')
subdir('share')
subdir('photo')
subdir('library')
subdir('learn')
subdir('mural')
subdir('play')
subdir('editor')
subdir('browser')
subdir('race')
subdir('app')

ui_resources = gnome.compile_resources(
  'ui-resources',
  configure_file(input: 'ui.gresource.xml.in', output: '@BASENAME@', configuration: app_names),
  source_dir: ['.', '../../data'],
  c_name: 'mg_ui',
)

# Linked whole, since nothing refers to the resources by name.
ui_dep = declare_dependency(
  link_whole: static_library('mg-ui-resources', ui_resources, dependencies: gio_dep),
  include_directories: config_inc,
  dependencies: ui_app_dep,
)

mosaic_grid = executable('mosaic-grid', 'main.c', dependencies: [ui_dep, i18n_dep], install: true)
