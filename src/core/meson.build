core_deps = [rules_dep]

core_lib = static_library(
  'mg-core',
  'mg-hand.c',
  'mg-history.c',
  'mg-level-spec.c',
  'mg-level.c',
  'mg-pack.c',
  'mg-pencil.c',
  'mg-position.c',
  'mg-score.c',
  'mg-snap.c',
  'mg-solution.c',
  'mg-tray-order.c',
  'mg-ways.c',
  dependencies: core_deps,
)

core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: '.',
  dependencies: core_deps,
)
