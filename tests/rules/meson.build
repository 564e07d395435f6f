unit_tests += {'suite': 'rules', 'name': 'rules', 'dependencies': [solver_dep, oracle_dep]}
