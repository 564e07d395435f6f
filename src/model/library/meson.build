library_deps = [store_dep, mural_dep]

campaign_index = custom_target(
  input: files('../../../build-aux/campaign.py'),
  output: ['mg-campaign-index.c', 'campaign.gresource.xml'],
  depfile: 'mg-campaign-index.d',
  command: [python, '@INPUT@', 'index', mosaic_tool, '@OUTPUT@', '@DEPFILE@'],
)

campaign_resources = gnome.compile_resources(
  'campaign-resources',
  campaign_index[1],
  source_dir: meson.project_source_root() / 'data' / 'campaign' / 'levels',
  c_name: 'mg_campaign',
  extra_args: '--manual-register',
)

library_lib = static_library(
  'mg-library',
  'mg-campaign.c',
  'mg-daily.c',
  'mg-edition.c',
  'mg-gallery.c',
  'mg-gather.c',
  'mg-library.c',
  'mg-mural-maker.c',
  'mg-mural-view.c',
  'mg-set-maker.c',
  'mg-shelf.c',
  'mg-statistics.c',
  'mg-wall.c',
  campaign_index[0],
  campaign_resources,
  dependencies: library_deps,
)

library_dep = declare_dependency(
  link_with: library_lib,
  sources: campaign_resources[1],
  include_directories: '.',
  dependencies: library_deps,
)
