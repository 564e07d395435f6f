foreach name : [
  'campaign-levels',
  'game',
  'hinter',
  'statistics',
  'stumped',
]
  unit_tests += {'suite': 'model', 'name': name, 'dependencies': model_dep}
endforeach

foreach name : [
  'campaign',
  'daily',
  'draft',
  'draft-list',
  'session',
  'store',
  'store-faults',
  'store-kill',
]
  unit_tests += {'suite': 'model', 'name': name, 'dependencies': store_support_dep}
endforeach

foreach name : ['store-keep', 'store-shared']
  unit_tests += {'suite': 'model', 'name': name, 'dependencies': store_support_dep}
endforeach

# A sanitizer takes far more address space than this test allows.
if get_option('b_sanitize') == 'none'
  unit_tests += {'suite': 'model', 'name': 'limits', 'dependencies': model_dep}
endif
