mosaic_tool = executable(
  'mosaic-tool',
  'main.c',
  'mg-command-check.c',
  'mg-command-count.c',
  'mg-command-generate.c',
  'mg-command-solve.c',
  'mg-input.c',
  'mg-options.c',
  'mg-output.c',
  include_directories: config_inc,
  dependencies: [solver_dep, format_dep],
  install: true,
)
