unit_tests += {'suite': 'ornament', 'name': 'ornament', 'dependencies': ornament_dep}
