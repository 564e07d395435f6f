ui_learn_deps = [ui_shell_dep, ui_table_dep]

ui_learn_lib = static_library(
  'mg-ui-learn',
  'mg-practice-page.c',
  'mg-techniques.c',
  include_directories: config_inc,
  dependencies: ui_learn_deps,
)

ui_learn_dep = declare_dependency(
  link_with: ui_learn_lib,
  include_directories: '.',
  dependencies: ui_learn_deps,
)
