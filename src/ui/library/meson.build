ui_library_deps = [ui_shell_dep]

ui_library_lib = static_library(
  'mg-ui-library',
  'mg-chapter-card.c',
  'mg-daily-card.c',
  'mg-daily-chart.c',
  'mg-daily-grades.c',
  'mg-daily-page.c',
  'mg-gallery-page.c',
  'mg-home-page.c',
  'mg-level-card.c',
  'mg-month.c',
  'mg-stats-page.c',
  include_directories: config_inc,
  dependencies: ui_library_deps,
)

ui_library_dep = declare_dependency(
  link_with: ui_library_lib,
  include_directories: '.',
  dependencies: ui_library_deps,
)
