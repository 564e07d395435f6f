ui_tray_deps = [ui_think_dep]

ui_tray_lib = static_library(
  'mg-ui-tray',
  'mg-piece-tools.c',
  'mg-shelves.c',
  'mg-spot.c',
  'mg-tray-focus.c',
  'mg-tray.c',
  'mg-turn-targets.c',
  include_directories: config_inc,
  dependencies: ui_tray_deps,
)

ui_tray_dep = declare_dependency(
  link_with: ui_tray_lib,
  include_directories: '.',
  dependencies: ui_tray_deps,
)
