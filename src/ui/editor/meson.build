ui_editor_deps = [ui_play_dep, ui_photo_dep]

ui_editor_lib = static_library(
  'mg-ui-editor',
  'mg-draft-card.c',
  'mg-draft-grid.c',
  'mg-drafts-page.c',
  'mg-editor-actions.c',
  'mg-editor-canvas.c',
  'mg-editor-page.c',
  'mg-editor-rules.c',
  'mg-editor-save.c',
  'mg-editor-tools.c',
  'mg-editor-verdict.c',
  'mg-swatches.c',
  include_directories: config_inc,
  dependencies: ui_editor_deps,
)

ui_editor_dep = declare_dependency(
  link_with: ui_editor_lib,
  include_directories: '.',
  dependencies: ui_editor_deps,
)
