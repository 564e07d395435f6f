foreach name : ['json', 'level-file', 'level-file-faults']
  unit_tests += {
    'suite': 'format',
    'name': name,
    'sources': files('mg-test-files.c'),
    'dependencies': format_dep,
  }
endforeach

unit_tests += {'suite': 'format', 'name': 'progress', 'dependencies': format_dep}
