foreach name : ['line', 'random', 'shape']
  unit_tests += {'suite': 'base', 'name': name, 'dependencies': base_dep}
endforeach
