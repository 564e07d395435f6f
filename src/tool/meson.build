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
  include_directories: config_inc,
  dependencies: [text_dep, format_dep, i18n_dep],
)

# Only the twin loads Cairo and Pango; see mg-command-render-exec.c.
twin_name = 'mosaic-tool-render'
twin_path = get_option('libexecdir') / twin_name

mosaic_tool_render = executable(
  twin_name,
  'mg-command-render.c',
  link_whole: tool_lib,
  dependencies: [text_dep, format_dep, export_dep],
  install: true,
  install_dir: get_option('libexecdir'),
)

mosaic_tool = executable(
  'mosaic-tool',
  'mg-command-render-exec.c',
  c_args: [
    '-DTWIN_NAME="@0@"'.format(twin_name),
    '-DTWIN_FROM_BINDIR="@0@"'.format('..' / twin_path),
    '-DTWIN_INSTALLED="@0@"'.format(get_option('prefix') / twin_path),
  ],
  link_whole: tool_lib,
  link_depends: mosaic_tool_render,
  dependencies: [text_dep, format_dep],
  install: true,
)
