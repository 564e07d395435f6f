oracle_dep = declare_dependency(
  link_with: static_library(
    'mg-test-oracles',
    'mg-naive.c',
    'mg-oracle.c',
    'mg-reference.c',
    dependencies: [support_dep, solver_dep],
  ),
  include_directories: '.',
)

foreach name : ['count', 'cover', 'grader', 'memo', 'proofs', 'solver', 'step', 'walk']
  unit_tests += {'suite': 'solver', 'name': name, 'dependencies': [generate_dep, oracle_dep]}
endforeach
