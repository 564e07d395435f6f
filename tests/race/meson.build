race_support_dep = declare_dependency(
  link_with: static_library('mg-test-race', 'mg-test-race.c', dependencies: [support_dep, race_dep]),
  dependencies: race_dep,
)

foreach name : ['race-codecs', 'race-door', 'race-faults', 'race-match']
  unit_tests += {'suite': 'race', 'name': name, 'dependencies': race_support_dep}
endforeach
