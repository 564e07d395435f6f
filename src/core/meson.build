core_lib = static_library(
  'mg-core',
  'mg-design.c',
  'mg-grade.c',
  'mg-hand.c',
  'mg-history.c',
  'mg-level-spec.c',
  'mg-level.c',
  'mg-position.c',
  'mg-random.c',
  'mg-score.c',
  'mg-shape.c',
  'mg-snap.c',
  'mg-stroke.c',
  dependencies: [glib_dep, math_dep],
)

core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: '.',
  dependencies: [glib_dep, math_dep],
)
