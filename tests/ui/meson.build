unit_tests += {'suite': 'ui', 'name': 'photo-loader', 'dependencies': ui_dep}
