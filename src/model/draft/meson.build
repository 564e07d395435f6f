draft_deps = [store_dep]

draft_lib = static_library(
  'mg-draft',
  'mg-draft-entry.c',
  'mg-draft-list.c',
  'mg-draft-scan.c',
  'mg-draft.c',
  dependencies: draft_deps,
)

draft_dep = declare_dependency(
  link_with: draft_lib,
  include_directories: '.',
  dependencies: draft_deps,
)
