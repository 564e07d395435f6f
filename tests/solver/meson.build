reference_sources = files('mg-reference.c')

unit_tests += [
  {'suite': 'solver', 'name': 'count', 'dependencies': solver_dep, 'sources': reference_sources},
  {'suite': 'solver', 'name': 'cover', 'dependencies': solver_dep},
  {'suite': 'solver', 'name': 'memo', 'dependencies': solver_dep},
  {'suite': 'solver', 'name': 'ornament', 'dependencies': solver_dep},
  {'suite': 'solver', 'name': 'solve', 'dependencies': solver_dep, 'sources': reference_sources},
]
