unit_tests += {'suite': 'design', 'name': 'design', 'dependencies': design_dep}
unit_tests += {'suite': 'design', 'name': 'design-rules', 'dependencies': format_dep}
