# Each file is one test program, with a desktop of its own. docs/testing.md explains the harness.
e2e_tests = [
  'actions', 'browser', 'daily', 'desktop', 'drafts', 'drag', 'editor', 'french', 'install',
  'keyboard', 'keys', 'look', 'memory', 'mural', 'open', 'packs', 'pages', 'photo', 'play',
  'practice', 'progress', 'race', 'rules', 'share', 'stumped', 'timer', 'tools', 'turn', 'zoom',
]

# Those run on X11, and these on Wayland. Every other pairing is in the suite "full".
wayland_tests = ['drag', 'touch']

# What differs from one toolkit to the next, as the suite "toolkit".
toolkit_tests = ['keyboard', 'mural', 'turn']

reduced_motion = executable('test-reduced-motion', 'test-reduced-motion.c', dependencies: ui_dep)
confine = executable('confine', 'confine.c')

installed = [mosaic_grid, mosaic_tool, compiled_schemas, catalogs]
foreach name, file : translated_files
  installed += file
endforeach

foreach backend, usual : {'x11': e2e_tests + ['monkey'], 'wayland': wayland_tests}
  # Only Wayland has touch, and only X11 tells the monkey where the active window is.
  foreach module : e2e_tests + (backend == 'wayland' ? ['touch'] : ['monkey'])
    name = backend == 'x11' ? module : f'@module@-@backend@'
    suites = module in usual ? ['e2e'] : ['full']
    if name in toolkit_tests
      suites += 'toolkit'
    endif

    test(
      name,
      python,
      args: ['-B', files('tap.py'), 'test_' + module],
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
