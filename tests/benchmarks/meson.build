# `meson test --benchmark --verbose` runs these one at a time. docs/performance.md has the figures.
benchmark(
  'count',
  find_program('count.py'),
  args: [mosaic_tool, '--polycube', get_option('polycube')],
  timeout: 300,
)

benchmark(
  'generator',
  executable(
    'bench-generator',
    'bench-generator.c',
    'mg-timing.c',
    likeness_sources,
    include_directories: include_directories('../generate'),
    dependencies: generate_dep,
  ),
  timeout: 600,
)

benchmark(
  'mural',
  executable(
    'bench-mural',
    'bench-mural.c',
    landscape_sources,
    include_directories: include_directories('../mural'),
    dependencies: mural_dep,
  ),
  timeout: 300,
)

benchmark(
  'pack',
  executable('bench-pack', 'bench-pack.c', 'mg-timing.c', dependencies: [files_support_dep, support_dep]),
  timeout: 120,
)

benchmark(
  'solver',
  executable('bench-solver', 'bench-solver.c', 'mg-timing.c', dependencies: [generate_dep, format_dep, support_dep]),
  timeout: 600,
)

benchmark(
  'store',
  executable('bench-store', 'bench-store.c', dependencies: store_support_dep),
  timeout: 300,
)

benchmark(
  'tools',
  executable('bench-tools', 'bench-tools.c', 'mg-timing.c', dependencies: model_dep),
  timeout: 300,
)

benchmark(
  'window',
  python,
  args: [
    '-B',
    files('bench_window.py'),
    executable('bench-empty-window', 'bench-empty-window.c', 'mg-frame-probe.c', dependencies: adw_dep),
    executable('bench-game-window', 'bench-game-window.c', 'mg-frame-probe.c', dependencies: ui_dep),
    mosaic_tool,
  ],
  env: {'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data'},
  depends: compiled_schemas,
  timeout: 600,
)
