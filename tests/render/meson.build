foreach name : ['draw', 'glaze']
  unit_tests += {'suite': 'render', 'name': name, 'dependencies': render_dep}
endforeach
