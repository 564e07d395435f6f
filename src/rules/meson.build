rules_lib = static_library(
  'mg-rules',
  'mg-audit.c',
  'mg-rule-clue.c',
  'mg-rule-fixed.c',
  'mg-rule-join.c',
  'mg-rule-mirror.c',
  'mg-rule-seam.c',
  'mg-rule-set.c',
  'mg-rule-size.c',
  'mg-rule-spare.c',
  'mg-rule-tally.c',
  'mg-rule.c',
  dependencies: base_dep,
)

rules_dep = declare_dependency(link_with: rules_lib, include_directories: '.', dependencies: base_dep)
