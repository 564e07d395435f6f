ui_shell_deps = [ui_common_dep]

ui_shell_lib = static_library(
  'mg-ui-shell',
  'mg-navigator.c',
  'mg-page.c',
  'mg-profile.c',
  include_directories: config_inc,
  dependencies: ui_shell_deps,
)

ui_shell_dep = declare_dependency(
  link_with: ui_shell_lib,
  include_directories: '.',
  dependencies: ui_shell_deps,
)
