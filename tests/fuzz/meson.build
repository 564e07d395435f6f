# Only clang can link this, so only build-aux/fuzz asks for it.
executable(
  'fuzzer',
  'fuzz-draft.c',
  'fuzz-level.c',
  'fuzz-pack.c',
  'fuzz-progress.c',
  'fuzz-race.c',
  'fuzz-share.c',
  'mg-fuzz.c',
  'mg-fuzzer.c',
  dependencies: [support_dep, model_dep, race_dep, export_dep],
  link_args: '-fsanitize=fuzzer',
  build_by_default: false,
)
