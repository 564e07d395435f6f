library_deps = [store_dep]

library_lib = static_library(
  'mg-library',
  'mg-campaign.c',
  'mg-daily.c',
  'mg-duration.c',
  'mg-statistics.c',
  campaign_index,
  campaign_resources,
  dependencies: library_deps,
)

library_dep = declare_dependency(
  link_with: library_lib,
  sources: campaign_resources[1],
  include_directories: '.',
  dependencies: library_deps,
)
