ornament_deps = [core_dep]

ornament_lib = static_library(
  'mg-ornament',
  'mg-ornament-canvas.c',
  'mg-ornament-figure.c',
  'mg-ornament-lopsided.c',
  'mg-ornament-outline.c',
  'mg-ornament-palette.c',
  'mg-ornament-radiant.c',
  'mg-ornament-scene.c',
  'mg-ornament-textile.c',
  'mg-ornament.c',
  dependencies: ornament_deps,
)

ornament_dep = declare_dependency(
  link_with: ornament_lib,
  include_directories: '.',
  dependencies: ornament_deps,
)
