foreach name : ['json', 'level-file', 'level-file-faults']
  unit_tests += {
    'suite': 'format',
    'name': name,
    'sources': files('mg-test-files.c'),
    'dependencies': format_dep,
  }
endforeach

foreach name : ['progress', 'share-code']
  unit_tests += {'suite': 'format', 'name': name, 'dependencies': format_dep}
endforeach
