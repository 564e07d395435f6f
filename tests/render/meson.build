foreach name : ['draw', 'export', 'glaze']
  unit_tests += {'suite': 'render', 'name': name, 'dependencies': export_dep}
endforeach
