likeness_sources = files('mg-likeness.c')

unit_tests += [
  {'suite': 'generate', 'name': 'recipe', 'dependencies': [generate_dep, oracle_dep]},
  {'suite': 'generate', 'name': 'review', 'dependencies': generate_dep},
  {
    'suite': 'generate',
    'name': 'generator',
    'dependencies': [generate_dep, oracle_dep],
    'sources': likeness_sources,
  },
]
unit_tests += {'suite': 'generate', 'name': 'practice', 'dependencies': generate_dep}
unit_tests += {'suite': 'generate', 'name': 'twist', 'dependencies': generate_dep}
