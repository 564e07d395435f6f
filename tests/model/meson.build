foreach name : [
  'campaign',
  'campaign-levels',
  'game',
  'hinter',
  'statistics',
]
  unit_tests += {'suite': 'model', 'name': name, 'dependencies': model_dep}
endforeach

foreach name : ['daily', 'session', 'store', 'store-faults', 'store-kill']
  unit_tests += {'suite': 'model', 'name': name, 'dependencies': store_support_dep}
endforeach
