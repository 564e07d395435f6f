mural_deps = [generate_dep, photo_dep]

mural_lib = static_library(
  'mg-mural',
  'mg-blend.c',
  'mg-mural-plan.c',
  'mg-mural.c',
  'mg-quantize.c',
  dependencies: mural_deps,
)

mural_dep = declare_dependency(
  link_with: mural_lib,
  include_directories: '.',
  dependencies: mural_deps,
)
