i18n_lib = static_library(
  'mg-i18n',
  'mg-i18n.c',
  include_directories: config_inc,
  dependencies: base_dep,
)

i18n_dep = declare_dependency(link_with: i18n_lib, include_directories: '.')
