reference_sources = files('mg-reference.c')
naive_sources = files('mg-naive.c')
likeness_sources = files('mg-likeness.c')

unit_tests += [
  {'suite': 'solver', 'name': 'count', 'dependencies': solver_dep, 'sources': reference_sources},
  {'suite': 'solver', 'name': 'cover', 'dependencies': solver_dep},
  {'suite': 'solver', 'name': 'memo', 'dependencies': solver_dep},
  {'suite': 'solver', 'name': 'ornament', 'dependencies': solver_dep},
  {'suite': 'solver', 'name': 'review', 'dependencies': solver_dep},
  {'suite': 'solver', 'name': 'solve', 'dependencies': solver_dep, 'sources': reference_sources},
  {
    'suite': 'solver',
    'name': 'generator',
    'dependencies': solver_dep,
    'sources': naive_sources + likeness_sources,
  },
  {
    'suite': 'solver',
    'name': 'grader',
    'dependencies': solver_dep,
    'sources': naive_sources + reference_sources,
  },
  {'suite': 'solver', 'name': 'step', 'dependencies': solver_dep, 'sources': naive_sources},
]
