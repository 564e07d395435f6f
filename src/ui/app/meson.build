ui_app_deps = [ui_browser_dep, ui_editor_dep, ui_library_dep, ui_race_dep]

ui_app_lib = static_library(
  'mg-ui-app',
  'mg-application.c',
  'mg-batch.c',
  'mg-keys.c',
  'mg-opener.c',
  'mg-preferences.c',
  'mg-window.c',
  include_directories: config_inc,
  dependencies: ui_app_deps,
)

ui_app_dep = declare_dependency(
  link_with: ui_app_lib,
  include_directories: '.',
  dependencies: ui_app_deps,
)
