# Each file is one test program, with a desktop of its own. docs/testing.md explains the harness.
e2e_tests = {
  'app': ['actions', 'desktop', 'french', 'install', 'keys', 'memory', 'monkey', 'open', 'pages',
          'progress'],
  'editor': ['drafts', 'editor', 'photo'],
  'library': ['browser', 'daily', 'mural', 'packs'],
  'play': ['play', 'practice', 'rules', 'stumped', 'timer', 'tools'],
  'share': ['race', 'share'],
  'table': ['drag', 'keyboard', 'look', 'touch', 'turn', 'zoom'],
}

# Only Wayland has touch, and only X11 tells the monkey where the active window is.
impossible = {'x11': 'touch', 'wayland': 'monkey'}

# What runs on Wayland as well as on X11. The suite "full" runs the rest there.
wayland_tests = ['drag', 'touch']

# What differs from one toolkit to the next, as the suite "toolkit".
toolkit_tests = ['keyboard', 'mural', 'turn']

reduced_motion = executable('test-reduced-motion', 'test-reduced-motion.c', dependencies: ui_dep)
confine = executable('confine', 'confine.c')

installed = [mosaic_grid, mosaic_tool, compiled_schemas, catalogs]
foreach name, file : translated_files
  installed += file
endforeach

foreach backend : ['x11', 'wayland']
  foreach folder, modules : e2e_tests
    foreach module : modules
      if module == impossible[backend]
        continue
      endif

      name = backend == 'x11' ? module : f'@module@-@backend@'
      suites = backend == 'x11' or module in wayland_tests ? ['e2e'] : ['full']
      if name in toolkit_tests
        suites += 'toolkit'
      endif

      test(
        name,
        python,
        args: ['-B', files('tap.py'), f'@folder@.test_@module@'],
        env: {
          'MG_BUILD_DIR': meson.project_build_root(),
          'MG_E2E_BACKEND': backend,
          'MG_TOOLKIT_LIBDIR': gtk_dep.get_variable('libdir'),
        },
        depends: [installed, reduced_motion, confine],
        suite: suites,
        protocol: 'tap',
        # The longest starts first.
        priority: module in ['editor', 'pages', 'race'] ? 2 : 1,
        timeout: 600,
      )
    endforeach
  endforeach
endforeach
