project(
  'mosaic-grid',
  'c',
  version: '0.2.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'io.github.mosaicgrid.MosaicGrid'
app_path = '/' + app_id.replace('.', '/')
app_names = {'APP_ID': app_id, 'APP_PATH': app_path}

gnome = import('gnome')
i18n = import('i18n')
# The distribution's Python is the one that has PyGObject, which the tests need.
python = find_program('/usr/bin/python3', 'python3', version: '>= 3.11')
cc = meson.get_compiler('c')

glib_dep = dependency('glib-2.0', version: '>= 2.74')
gio_dep = dependency('gio-2.0', version: '>= 2.74')
json_glib_dep = dependency('json-glib-1.0', version: '>= 1.6')
cairo_dep = dependency('cairo')
pango_dep = dependency('pangocairo')
pixbuf_dep = dependency('gdk-pixbuf-2.0', include_type: 'system')
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adw_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
math_dep = cc.find_library('m', required: false)

add_project_arguments(
  '-D_POSIX_C_SOURCE=200809L',
  '-DG_LOG_DOMAIN="mosaic-grid"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  cc.get_supported_arguments(
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wduplicated-branches',
    '-Wduplicated-cond',
    '-Wformat=2',
    '-Wlogical-op',
    '-Wmissing-declarations',
    '-Wmissing-prototypes',
    '-Wold-style-definition',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
  ),
  language: 'c',
)

config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('APP_PATH', app_path)
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
configure_file(output: 'config.h', configuration: config)
config_inc = include_directories('.')

subdir('data')
subdir('src')
subdir('po')

# What playing from the build tree needs.
alias_target('game', mosaic_grid, compiled_schemas, catalogs)

if get_option('tests')
  subdir('tests')
endif
