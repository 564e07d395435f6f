foreach name : ['describe', 'hint-text']
  unit_tests += {'suite': 'text', 'name': name, 'dependencies': text_dep}
endforeach
