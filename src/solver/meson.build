solver_lib = static_library(
  'mg-solver',
  'mg-candidates.c',
  'mg-chain.c',
  'mg-clues.c',
  'mg-cover.c',
  'mg-cut.c',
  'mg-deduction.c',
  'mg-generator.c',
  'mg-grader.c',
  'mg-hint.c',
  'mg-ornament.c',
  'mg-repair.c',
  'mg-solve.c',
  'mg-step.c',
  dependencies: core_dep,
)

solver_dep = declare_dependency(
  link_with: solver_lib,
  include_directories: '.',
  dependencies: core_dep,
)
