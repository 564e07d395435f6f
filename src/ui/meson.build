ui_deps = [model_dep, render_dep, gtk_dep, adw_dep]

ui_resources = gnome.compile_resources(
  'ui-resources',
  configure_file(input: 'ui.gresource.xml.in', output: '@BASENAME@', configuration: app_names),
  c_name: 'mg_ui',
)

ui_lib = static_library(
  'mg-ui',
  'mg-announcer.c',
  'mg-application.c',
  'mg-board.c',
  'mg-cell-grid.c',
  'mg-chapter-card.c',
  'mg-compat.c',
  'mg-daily-card.c',
  'mg-daily-grades.c',
  'mg-daily-page.c',
  'mg-describe.c',
  'mg-figure.c',
  'mg-hint-bar.c',
  'mg-hint-layer.c',
  'mg-hint-text.c',
  'mg-home-page.c',
  'mg-keyboard-input.c',
  'mg-level-card.c',
  'mg-levels-page.c',
  'mg-month.c',
  'mg-mouse-drag.c',
  'mg-new-game.c',
  'mg-piece-tools.c',
  'mg-play-actions.c',
  'mg-play-page.c',
  'mg-pointer-input.c',
  'mg-pose.c',
  'mg-preferences.c',
  'mg-profile.c',
  'mg-progress-line.c',
  'mg-scene.c',
  'mg-settings.c',
  'mg-shelves.c',
  'mg-sprites.c',
  'mg-stage.c',
  'mg-stars.c',
  'mg-stats-page.c',
  'mg-table-plan.c',
  'mg-table.c',
  'mg-thumbnail.c',
  'mg-touch-input.c',
  'mg-tray.c',
  'mg-widget-util.c',
  'mg-win-panel.c',
  'mg-window-actions.c',
  'mg-window-open.c',
  'mg-window.c',
  ui_resources,
  include_directories: config_inc,
  dependencies: ui_deps,
)

# Linked whole, since nothing refers to the resources by name.
ui_dep = declare_dependency(
  link_whole: ui_lib,
  include_directories: ['.', config_inc],
  dependencies: ui_deps,
)

mosaic_grid = executable('mosaic-grid', 'main.c', dependencies: ui_dep, install: true)
