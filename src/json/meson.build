json_deps = [core_dep, json_glib_dep]

json_lib = static_library(
  'mg-json',
  'mg-json-guard.c',
  'mg-json.c',
  'mg-text.c',
  dependencies: json_deps,
)

json_dep = declare_dependency(
  link_with: json_lib,
  include_directories: '.',
  dependencies: json_deps,
)
