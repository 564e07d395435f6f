ui_share_deps = [ui_shell_dep, export_dep]

ui_share_lib = static_library(
  'mg-ui-share',
  'mg-save-as.c',
  'mg-share-print.c',
  'mg-share.c',
  include_directories: config_inc,
  dependencies: ui_share_deps,
)

ui_share_dep = declare_dependency(
  link_with: ui_share_lib,
  include_directories: '.',
  dependencies: ui_share_deps,
)
