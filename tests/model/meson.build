foreach name : [
  'campaign',
  'campaign-levels',
  'game',
  'hinter',
]
  unit_tests += {'suite': 'model', 'name': name, 'dependencies': model_dep}
endforeach
