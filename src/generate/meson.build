generate_deps = [design_dep, solver_dep, ornament_dep]

generate_lib = static_library(
  'mg-generate',
  'mg-clues.c',
  'mg-cut.c',
  'mg-daily-level.c',
  'mg-failure.c',
  'mg-generator.c',
  'mg-marks.c',
  'mg-picture.c',
  'mg-pool.c',
  'mg-practice.c',
  'mg-recipe.c',
  'mg-repair.c',
  'mg-review.c',
  'mg-rivals.c',
  'mg-rule-choice.c',
  'mg-tray.c',
  'mg-twist.c',
  dependencies: generate_deps,
)

generate_dep = declare_dependency(
  link_with: generate_lib,
  include_directories: '.',
  dependencies: generate_deps,
)
