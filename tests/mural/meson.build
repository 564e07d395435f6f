landscape_sources = files('mg-landscape.c')

unit_tests += {
  'suite': 'mural',
  'name': 'mural',
  'dependencies': [mural_dep, format_dep, oracle_dep],
  'sources': landscape_sources,
}
