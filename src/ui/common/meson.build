ui_common_deps = [ui_compat_dep, model_dep, render_dep]

ui_common_lib = static_library(
  'mg-ui-common',
  'mg-cell-grid.c',
  'mg-figure.c',
  'mg-number-row.c',
  'mg-pane.c',
  'mg-rule-chooser.c',
  'mg-settings.c',
  'mg-split.c',
  'mg-sprites.c',
  'mg-stars.c',
  'mg-thumbnail.c',
  'mg-widget-util.c',
  'mg-zoom-view.c',
  include_directories: config_inc,
  dependencies: ui_common_deps,
)

ui_common_dep = declare_dependency(
  link_with: ui_common_lib,
  include_directories: '.',
  dependencies: ui_common_deps,
)
