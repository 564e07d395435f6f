foreach name : ['draw', 'export', 'glaze']
  unit_tests += {'suite': 'render', 'name': name, 'dependencies': render_dep}
endforeach
