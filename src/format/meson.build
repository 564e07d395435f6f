format_deps = [design_dep, json_dep]

format_lib = static_library(
  'mg-format',
  'mg-bits.c',
  'mg-draft-file.c',
  'mg-invitation.c',
  'mg-level-file-read.c',
  'mg-level-file-write.c',
  'mg-level-object.c',
  'mg-move-text.c',
  'mg-output-file.c',
  'mg-pack-file.c',
  'mg-progress.c',
  'mg-race-message.c',
  'mg-race-state.c',
  'mg-rule-file.c',
  'mg-share-body.c',
  'mg-share-code.c',
  'mg-share-text.c',
  c_args: '-D_XOPEN_SOURCE=700', # for realpath()
  dependencies: format_deps,
)

format_dep = declare_dependency(
  link_with: format_lib,
  include_directories: '.',
  dependencies: format_deps,
)
