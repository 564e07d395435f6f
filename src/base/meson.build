base_deps = [glib_dep, math_dep]

base_lib = static_library(
  'mg-base',
  'mg-grade.c',
  'mg-install.c',
  'mg-line.c',
  'mg-random.c',
  'mg-shape.c',
  dependencies: base_deps,
)

base_dep = declare_dependency(
  link_with: base_lib,
  include_directories: '.',
  dependencies: base_deps,
)
