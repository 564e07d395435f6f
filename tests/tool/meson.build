foreach name : ['check', 'count', 'daily', 'explain', 'generate', 'mural', 'pack', 'share', 'solve', 'usage']
  test(
    'tool-' + name,
    executable(
      'test-tool-' + name,
      'test-tool-' + name + '.c',
      'mg-tool-run.c',
      c_args: '-DMOSAIC_TOOL="@0@"'.format(mosaic_tool.full_path()),
      include_directories: config_inc,
      dependencies: [gio_dep, json_dep, cairo_dep, pixbuf_dep],
    ),
    depends: mosaic_tool,
    suite: 'tool',
    kwargs: glib_test,
  )
endforeach
