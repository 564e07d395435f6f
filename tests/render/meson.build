foreach name : ['draw', 'export', 'glaze', 'photo']
  unit_tests += {'suite': 'render', 'name': name, 'dependencies': render_dep}
endforeach
