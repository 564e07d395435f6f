unit_tests += {'suite': 'design', 'name': 'design', 'dependencies': design_dep}
