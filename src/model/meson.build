model_deps = [core_dep, solver_dep, format_dep, gio_dep]

model_lib = static_library(
  'mg-model',
  'mg-campaign.c',
  'mg-daily.c',
  'mg-disk.c',
  'mg-duration.c',
  'mg-entry.c',
  'mg-game.c',
  'mg-generate-task.c',
  'mg-hinter.c',
  'mg-judge.c',
  'mg-level-loader.c',
  'mg-reporter.c',
  'mg-save-file.c',
  'mg-scan.c',
  'mg-search-task.c',
  'mg-session.c',
  'mg-slips.c',
  'mg-statistics.c',
  'mg-store-open.c',
  'mg-store.c',
  'mg-timer.c',
  'mg-watch.c',
  campaign_index,
  campaign_resources,
  dependencies: model_deps,
)

model_dep = declare_dependency(
  link_with: model_lib,
  sources: campaign_resources[1],
  include_directories: '.',
  dependencies: model_deps,
)
