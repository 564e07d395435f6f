ui_mural_deps = [ui_share_dep, ui_table_dep]

ui_mural_lib = static_library(
  'mg-ui-mural',
  'mg-finale.c',
  'mg-panel-text.c',
  'mg-surround.c',
  'mg-wall-image.c',
  'mg-wall-page.c',
  'mg-wall-view.c',
  'mg-wall-zoom.c',
  include_directories: config_inc,
  dependencies: ui_mural_deps,
)

ui_mural_dep = declare_dependency(
  link_with: ui_mural_lib,
  include_directories: '.',
  dependencies: ui_mural_deps,
)
