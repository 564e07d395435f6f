export_lib = static_library(
  'mg-export',
  'mg-caption.c',
  'mg-export.c',
  'mg-printout.c',
  dependencies: text_dep,
)

export_dep = declare_dependency(
  link_with: export_lib,
  include_directories: '.',
  dependencies: text_dep,
)
