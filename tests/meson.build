test_env = environment(
  {
    'G_TEST_SRCDIR': meson.current_source_dir(),
    'G_TEST_BUILDDIR': meson.current_build_dir(),
    'G_DEBUG': 'gc-friendly,fatal-warnings',
    'GSETTINGS_BACKEND': 'memory',
    'GIO_USE_VFS': 'local',
    'LC_ALL': 'C.UTF-8',
    'LANGUAGE': '',
  },
)

subdir('support')

# A folder adds its C tests here as {'suite', 'name', 'dependencies'}, with 'sources' if there are
# more than test-NAME.c.
unit_tests = []
subdir('base')
subdir('core')
subdir('design')
subdir('solver')
subdir('rules')
subdir('ornament')
subdir('generate')
subdir('format')
subdir('json')
subdir('render')
subdir('photo')
subdir('model')
subdir('race')

foreach unit : unit_tests
  test(
    unit['name'],
    executable(
      'test-' + unit['name'],
      unit['suite'] / 'test-' + unit['name'] + '.c',
      unit.get('sources', []),
      dependencies: [support_dep, unit['dependencies']],
    ),
    suite: unit['suite'],
    env: test_env,
    protocol: 'tap',
    timeout: 120,
  )
endforeach

subdir('tool')
subdir('e2e')
subdir('data')
subdir('benchmarks')
subdir('fuzz')
