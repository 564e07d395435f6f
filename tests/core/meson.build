foreach name : ['hand', 'history', 'level', 'position', 'score', 'snap']
  unit_tests += {'suite': 'core', 'name': name, 'dependencies': core_dep}
endforeach
