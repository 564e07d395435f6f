support_dep = declare_dependency(
  link_with: static_library(
    'mg-test-support',
    'mg-test-levels.c',
    'mg-test-vision.c',
    dependencies: core_dep,
  ),
  include_directories: '.',
  dependencies: core_dep,
)

store_support_dep = declare_dependency(
  link_with: static_library(
    'mg-test-store',
    'mg-test-store.c',
    dependencies: [support_dep, model_dep],
  ),
  dependencies: [support_dep, model_dep],
)
