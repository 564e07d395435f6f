# Each file is one test program, with a desktop of its own. docs/testing.md explains the harness.
e2e_tests = ['desktop', 'drag', 'turn', 'play', 'look', 'open', 'daily', 'share', 'install', 'french']

# The distribution's Python is the one that has PyGObject.
python = find_program('/usr/bin/python3', 'python3')

foreach name : e2e_tests
  test(
    name,
    python,
    args: ['-B', files('tap.py'), 'test_' + name],
    env: {
      'MG_BUILD_DIR': meson.project_build_root(),
      'MG_TOOLKIT_LIBDIR': gtk_dep.get_variable('libdir'),
    },
    depends: [mosaic_grid, mosaic_tool, compiled_schemas, catalogs],
    suite: 'e2e',
    protocol: 'tap',
    priority: 1,
    timeout: 300,
  )
endforeach
