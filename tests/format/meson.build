files_support_dep = declare_dependency(
  link_with: static_library(
    'mg-test-files',
    'mg-test-files.c',
    'mg-test-pack.c',
    dependencies: [support_dep, format_dep],
  ),
  include_directories: '.',
  dependencies: format_dep,
)

foreach name : ['level-file', 'level-file-faults', 'pack-file', 'progress', 'rule-file', 'share-code']
  unit_tests += {'suite': 'format', 'name': name, 'dependencies': files_support_dep}
endforeach
