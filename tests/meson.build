test_env = environment(
  {
    'G_TEST_SRCDIR': meson.current_source_dir(),
    'G_TEST_BUILDDIR': meson.current_build_dir(),
    'G_DEBUG': 'gc-friendly,fatal-warnings',
    'GSETTINGS_BACKEND': 'memory',
    'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
    'GIO_USE_VFS': 'local',
    'LC_ALL': 'C.UTF-8',
    'LANGUAGE': '',
  },
)
glib_test = {'env': test_env, 'protocol': 'tap', 'timeout': 120}

# The suite "full" holds what is too slow for every change.
add_test_setup('usual', exclude_suites: 'full', is_default: true)
add_test_setup('full', timeout_multiplier: 3, env: {'MG_E2E_PATIENCE': '60'})

subdir('support')

# A folder adds its C tests here as {'suite', 'name', 'dependencies'}, with 'sources' if there are
# more than test-NAME.c, and 'folder' if that is in a subfolder.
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
subdir('text')
subdir('photo')
subdir('mural')
subdir('model')
subdir('race')
subdir('ui')

foreach unit : unit_tests
  name = unit['name']
  program = executable(
    'test-' + name,
    unit['suite'] / unit.get('folder', '.') / 'test-' + name + '.c',
    unit.get('sources', []),
    dependencies: [support_dep, unit['dependencies']],
  )
  test(name, program, suite: unit['suite'], kwargs: glib_test)
  if name in ['count', 'twist']
    test(name + '-thorough', program, args: ['-m', 'thorough'], suite: 'full', kwargs: glib_test)
  endif
endforeach

subdir('tool')
subdir('e2e')
subdir('data')
subdir('benchmarks')
subdir('fuzz')
