ui_photo_deps = [ui_shell_dep]

ui_photo_lib = static_library(
  'mg-ui-photo',
  'mg-cropper.c',
  'mg-mural-dialog.c',
  'mg-photo-dialog.c',
  'mg-photo-open.c',
  'mg-photo-view.c',
  include_directories: config_inc,
  dependencies: ui_photo_deps,
)

ui_photo_dep = declare_dependency(
  link_with: ui_photo_lib,
  include_directories: '.',
  dependencies: ui_photo_deps,
)
