model_tests = {
  'play': ['game', 'hinter', 'stumped', 'thinker', 'tray-order'],
  'store': ['session', 'store', 'store-faults', 'store-keep', 'store-kill', 'store-shared'],
  'library': ['campaign', 'campaign-levels', 'daily', 'gallery', 'library', 'mural-maker', 'statistics'],
  'draft': ['draft', 'draft-list'],
}

foreach folder, names : model_tests
  foreach name : names
    unit_tests += {
      'suite': 'model',
      'folder': folder,
      'name': name,
      'dependencies': store_support_dep,
    }
  endforeach
endforeach

unit_tests += {
  'suite': 'model',
  'folder': 'library',
  'name': 'campaign-path',
  'dependencies': [model_dep, text_dep],
}

# A sanitizer takes far more address space than this test allows.
if get_option('b_sanitize') == 'none'
  unit_tests += {'suite': 'model', 'folder': 'store', 'name': 'limits', 'dependencies': model_dep}
endif
