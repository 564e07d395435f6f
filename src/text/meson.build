text_deps = [generate_dep, render_dep]

text_lib = static_library(
  'mg-text',
  'mg-day-text.c',
  'mg-describe.c',
  'mg-duration.c',
  'mg-hint-text.c',
  'mg-note-text.c',
  'mg-rule-text.c',
  'mg-step-text.c',
  dependencies: text_deps,
)

text_dep = declare_dependency(
  link_with: text_lib,
  include_directories: '.',
  dependencies: text_deps,
)
