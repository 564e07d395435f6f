# build-aux/cut-campaign writes the index and the list of resources.
campaign_index = files('mg-campaign-index.c')

campaign_resources = gnome.compile_resources(
  'campaign-resources',
  'campaign.gresource.xml',
  source_dir: 'levels',
  c_name: 'mg_campaign',
  extra_args: '--manual-register',
)
