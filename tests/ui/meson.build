unit_tests += {'suite': 'ui', 'name': 'table-plan', 'dependencies': ui_table_dep}
