export_lib = static_library(
  'mg-export',
  'mg-booklet.c',
  'mg-caption.c',
  'mg-exhibit.c',
  'mg-export.c',
  'mg-fired-pages.c',
  'mg-paper.c',
  'mg-worksheet.c',
  dependencies: text_dep,
)

export_dep = declare_dependency(
  link_with: export_lib,
  include_directories: '.',
  dependencies: text_dep,
)
