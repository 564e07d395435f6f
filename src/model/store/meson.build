store_deps = [play_dep, format_dep]

store_lib = static_library(
  'mg-store',
  'mg-change.c',
  'mg-disk.c',
    'mg-draft-claims.c',
  'mg-entry.c',
  'mg-level-loader.c',
  'mg-own-list.c',
  'mg-reporter.c',
  'mg-save-file.c',
  'mg-scan.c',
  'mg-session.c',
  'mg-store-keep.c',
  'mg-store-open.c',
  'mg-store-scan.c',
  'mg-store-shelve.c',
  'mg-store.c',
  'mg-stored.c',
  'mg-watch.c',
  dependencies: store_deps,
)

store_dep = declare_dependency(
  link_with: store_lib,
  include_directories: '.',
  dependencies: store_deps,
)
