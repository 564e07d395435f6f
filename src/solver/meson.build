solver_lib = static_library(
  'mg-solver',
  'mg-candidates.c',
  'mg-cover.c',
  'mg-ornament.c',
  'mg-solve.c',
  dependencies: core_dep,
)

solver_dep = declare_dependency(
  link_with: solver_lib,
  include_directories: '.',
  dependencies: core_dep,
)
