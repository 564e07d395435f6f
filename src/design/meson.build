design_deps = [core_dep]

design_lib = static_library(
  'mg-design',
  'mg-design-cells.c',
  'mg-design-resize.c',
  'mg-design-rules.c',
  'mg-design.c',
  'mg-stroke.c',
  dependencies: design_deps,
)

design_dep = declare_dependency(
  link_with: design_lib,
  include_directories: '.',
  dependencies: design_deps,
)
