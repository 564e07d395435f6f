ui_think_deps = [ui_common_dep]

ui_think_lib = static_library(
  'mg-ui-think',
  'mg-brush.c',
  'mg-click-guard.c',
  'mg-pencil-layer.c',
  'mg-think-actions.c',
  'mg-think-bar.c',
  'mg-think-text.c',
  include_directories: config_inc,
  dependencies: ui_think_deps,
)

ui_think_dep = declare_dependency(
  link_with: ui_think_lib,
  include_directories: '.',
  dependencies: ui_think_deps,
)
