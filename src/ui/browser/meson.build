ui_browser_deps = [ui_editor_dep, ui_library_dep]

ui_browser_lib = static_library(
  'mg-ui-browser',
  'mg-card-drag.c',
  'mg-choice.c',
  'mg-level-actions.c',
  'mg-level-browser.c',
  'mg-levels-page.c',
  'mg-my-levels-page.c',
  'mg-pack-actions.c',
  'mg-pack-dialog.c',
  'mg-undo-bar.c',
  include_directories: config_inc,
  dependencies: ui_browser_deps,
)

ui_browser_dep = declare_dependency(
  link_with: ui_browser_lib,
  include_directories: '.',
  dependencies: ui_browser_deps,
)
