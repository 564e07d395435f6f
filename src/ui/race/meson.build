ui_race_deps = [ui_play_dep, ui_shell_dep, race_dep]

ui_race_lib = static_library(
  'mg-ui-race',
  'mg-race-actions.c',
  'mg-race-finish.c',
  'mg-race-invitation.c',
  'mg-race-lobby.c',
  'mg-race-page.c',
  'mg-race-player-row.c',
  'mg-race-results.c',
  'mg-race-roster.c',
  'mg-race-start.c',
  'mg-race-text.c',
  'mg-race-track.c',
  include_directories: config_inc,
  dependencies: ui_race_deps,
)

ui_race_dep = declare_dependency(
  link_with: ui_race_lib,
  include_directories: '.',
  dependencies: ui_race_deps,
)
