solver_deps = [core_dep]
solver_inc = include_directories('.', 'count', 'proof', 'reason', 'search', 'sweep')

solver_lib = static_library(
  'mg-solver',
  'mg-decide.c',
  'mg-hint.c',
  'mg-solver.c',
  'mg-walk.c',
  'count/mg-census.c',
  'count/mg-count-cover.c',
  'count/mg-count-sweep.c',
  'count/mg-count.c',
  'count/mg-crowd.c',
  'proof/mg-colouring.c',
  'proof/mg-count-bound.c',
  'proof/mg-regions.c',
  'reason/mg-cause.c',
  'reason/mg-chain.c',
  'reason/mg-deduction.c',
  'reason/mg-step.c',
  'reason/mg-technique.c',
  'search/mg-candidates.c',
  'search/mg-cover.c',
  'search/mg-descent.c',
  'search/mg-finds.c',
  'search/mg-known.c',
  'search/mg-memo.c',
  'search/mg-symmetry.c',
  'sweep/mg-sweep-plan.c',
  'sweep/mg-sweep-starts.c',
  'sweep/mg-sweep.c',
  include_directories: solver_inc,
  dependencies: solver_deps,
)

solver_dep = declare_dependency(
  link_with: solver_lib,
  include_directories: solver_inc,
  dependencies: solver_deps,
)
