foreach name : ['draw', 'export', 'glaze', 'viewport']
  unit_tests += {'suite': 'render', 'name': name, 'dependencies': [export_dep, ornament_dep]}
endforeach
