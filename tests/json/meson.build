unit_tests += {'suite': 'json', 'name': 'json', 'dependencies': files_support_dep}
