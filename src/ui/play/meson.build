ui_play_deps = [ui_mural_dep, ui_learn_dep]

ui_play_lib = static_library(
  'mg-ui-play',
  'mg-help.c',
  'mg-illustration.c',
  'mg-new-game.c',
  'mg-play-open.c',
  'mg-play-page-actions.c',
  'mg-play-page.c',
  'mg-win-panel.c',
  include_directories: config_inc,
  dependencies: ui_play_deps,
)

ui_play_dep = declare_dependency(
  link_with: ui_play_lib,
  include_directories: '.',
  dependencies: ui_play_deps,
)
