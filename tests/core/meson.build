foreach name : ['hand', 'history', 'level', 'position', 'random', 'shape', 'snap']
  unit_tests += {'suite': 'core', 'name': name, 'dependencies': core_dep}
endforeach
