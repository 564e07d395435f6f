race_support_dep = declare_dependency(
  link_with: static_library('mg-test-race', 'mg-test-race.c', dependencies: [support_dep, race_dep]),
  dependencies: race_dep,
)

foreach name : ['race-codecs', 'race-door', 'race-faults', 'race-match']
  unit_tests += {'suite': 'race', 'name': name, 'dependencies': race_support_dep}
endforeach

race_memory = executable(
  'test-race-memory',
  'test-race-memory.c',
  include_directories: config_inc,
  dependencies: [support_dep, race_support_dep],
)
test('race-memory', race_memory, suite: 'race', depends: compiled_schemas, kwargs: glib_test)

race_network = executable(
  'test-race-network',
  'test-race-network.c',
  dependencies: [support_dep, race_support_dep],
)
test('race-network', race_network, suite: 'full', kwargs: glib_test)
