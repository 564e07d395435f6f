ui_compat_deps = [base_dep, gtk_dep, adw_dep]

ui_compat_lib = static_library(
  'mg-ui-compat',
  'mg-compat-accessibility.c',
  'mg-compat-dialogs.c',
  'mg-compat-files.c',
  'mg-compat-speech.c',
  'mg-compat-toasts.c',
  'mg-compat-widgets.c',
  include_directories: config_inc,
  dependencies: ui_compat_deps,
)

ui_compat_dep = declare_dependency(
  link_with: ui_compat_lib,
  include_directories: '.',
  dependencies: ui_compat_deps,
)
