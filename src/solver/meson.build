solver_deps = [core_dep]
solver_inc = include_directories('.', 'count', 'reason', 'search')

solver_lib = static_library(
  'mg-solver',
  'count/mg-census.c',
  'count/mg-count-bound.c',
  'count/mg-count-cover.c',
  'count/mg-count-sweep.c',
  'count/mg-count.c',
  'count/mg-memo.c',
  'count/mg-sweep-plan.c',
  'count/mg-sweep-starts.c',
  'count/mg-symmetry.c',
  'reason/mg-chain.c',
  'reason/mg-deduction.c',
  'reason/mg-grader.c',
  'reason/mg-hint.c',
  'reason/mg-step.c',
  'search/mg-candidates.c',
  'search/mg-cover.c',
  'search/mg-solve.c',
  include_directories: solver_inc,
  dependencies: solver_deps,
)

solver_dep = declare_dependency(
  link_with: solver_lib,
  include_directories: solver_inc,
  dependencies: solver_deps,
)
