ui_table_deps = [ui_tray_dep]

ui_table_lib = static_library(
  'mg-ui-table',
  'mg-announcer.c',
  'mg-board.c',
  'mg-callout.c',
  'mg-hint-bar.c',
  'mg-hint-layer.c',
  'mg-keyboard-input.c',
  'mg-mouse-drag.c',
  'mg-play-actions.c',
  'mg-pointer-input.c',
  'mg-pose.c',
  'mg-progress-line.c',
  'mg-rule-caption.c',
  'mg-scene.c',
  'mg-stage.c',
  'mg-table-layout.c',
  'mg-table-plan.c',
  'mg-table.c',
  'mg-touch-input.c',
  include_directories: config_inc,
  dependencies: ui_table_deps,
)

ui_table_dep = declare_dependency(
  link_with: ui_table_lib,
  include_directories: '.',
  dependencies: ui_table_deps,
)
