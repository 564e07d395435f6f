tool_lib = static_library(
  'mg-tool',
  'main.c',
  'mg-command-check.c',
  'mg-command-code.c',
  'mg-command-count.c',
  'mg-command-daily.c',
  'mg-command-explain.c',
  'mg-command-generate.c',
  'mg-command-pack.c',
  'mg-command-solve.c',
  'mg-command-unpack.c',
  'mg-generating.c',
  'mg-input.c',
  'mg-options.c',
  'mg-output.c',
  'mg-twin.c',
  c_args: [
    '-DTWINS_FROM_BINDIR="@0@"'.format('..' / get_option('libexecdir')),
    '-DTWINS_INSTALLED="@0@"'.format(get_option('prefix') / get_option('libexecdir')),
  ],
  include_directories: config_inc,
  dependencies: [text_dep, format_dep, i18n_dep],
)

# Only the twins load Cairo, Pango and GdkPixbuf; see mg-twin.h.
mosaic_tool_render = executable(
  'mosaic-tool-render',
  'mg-command-mural-exec.c',
  'mg-command-render.c',
  link_whole: tool_lib,
  dependencies: [text_dep, format_dep, export_dep],
  install: true,
  install_dir: get_option('libexecdir'),
)

mosaic_tool_mural = executable(
  'mosaic-tool-mural',
  'mg-command-mural.c',
  'mg-command-render-exec.c',
  link_whole: tool_lib,
  dependencies: [text_dep, format_dep, mural_dep],
  install: true,
  install_dir: get_option('libexecdir'),
)

mosaic_tool = executable(
  'mosaic-tool',
  'mg-command-mural-exec.c',
  'mg-command-render-exec.c',
  link_whole: tool_lib,
  link_depends: [mosaic_tool_render, mosaic_tool_mural],
  dependencies: [text_dep, format_dep],
  install: true,
)
