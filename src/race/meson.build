race_deps = [play_dep, format_dep]

race_lib = static_library(
  'mg-race',
  'mg-race-address.c',
  'mg-race-gate.c',
  'mg-race-host.c',
  'mg-race-link.c',
  'mg-race-match.c',
  'mg-race-memory.c',
  'mg-race.c',
  'mg-secret.c',
  dependencies: race_deps,
)

race_dep = declare_dependency(
  link_with: race_lib,
  include_directories: '.',
  dependencies: race_deps,
)
