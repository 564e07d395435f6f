play_deps = [generate_dep, text_dep, gio_dep]

play_lib = static_library(
  'mg-play',
  'mg-checker.c',
  'mg-game-hand.c',
  'mg-game-tray.c',
  'mg-game.c',
  'mg-generate-task.c',
  'mg-hinter.c',
  'mg-judge.c',
  'mg-search-task.c',
  'mg-slips.c',
  'mg-thinker.c',
  'mg-timer.c',
  'mg-way-counts.c',
  dependencies: play_deps,
)

play_dep = declare_dependency(
  link_with: play_lib,
  include_directories: '.',
  dependencies: play_deps,
)
