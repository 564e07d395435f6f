photo_deps = [render_dep, gio_dep, pixbuf_dep]

photo_lib = static_library(
  'mg-photo',
  'mg-image-header.c',
  'mg-photo-advice.c',
  'mg-photo-loader.c',
  'mg-photo.c',
  dependencies: photo_deps,
)

photo_dep = declare_dependency(
  link_with: photo_lib,
  include_directories: '.',
  dependencies: photo_deps,
)
