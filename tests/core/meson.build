foreach name : ['design', 'hand', 'history', 'level', 'position', 'random', 'score', 'shape', 'snap']
  unit_tests += {'suite': 'core', 'name': name, 'dependencies': core_dep}
endforeach
