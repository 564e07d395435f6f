# As in src, a folder is given only what it may use, and that comes before it here.
subdir('compat')
subdir('common')
subdir('shell')
subdir('table')
subdir('share')
subdir('library')
subdir('play')
subdir('editor')
subdir('race')
subdir('app')

ui_resources = gnome.compile_resources(
  'ui-resources',
  configure_file(input: 'ui.gresource.xml.in', output: '@BASENAME@', configuration: app_names),
  source_dir: ['.', '../../data'],
  c_name: 'mg_ui',
)

ui_lib = static_library(
  'mg-ui',
  'app/mg-application.c',
  'app/mg-keys.c',
  'app/mg-preferences.c',
  'app/mg-window-actions.c',
  'app/mg-window-editor-save.c',
  'app/mg-window-editor.c',
  'app/mg-window-open.c',
  'app/mg-window-race.c',
  'app/mg-window-share.c',
  'app/mg-window-toasts.c',
  'app/mg-window-unsaved.c',
  'app/mg-window.c',
  'common/mg-cell-grid.c',
  'common/mg-compat.c',
  'common/mg-figure.c',
  'common/mg-profile.c',
  'common/mg-settings.c',
  'common/mg-split.c',
  'common/mg-sprites.c',
  'common/mg-stars.c',
  'common/mg-thumbnail.c',
  'common/mg-widget-util.c',
  'editor/mg-draft-card.c',
  'editor/mg-draft-grid.c',
  'editor/mg-drafts-page.c',
  'editor/mg-editor-canvas.c',
  'editor/mg-editor-page.c',
  'editor/mg-editor-tools.c',
  'editor/mg-editor-verdict.c',
  'editor/mg-photo-dialog.c',
  'editor/mg-swatches.c',
  'library/mg-chapter-card.c',
  'library/mg-daily-card.c',
  'library/mg-daily-grades.c',
  'library/mg-daily-page.c',
  'library/mg-home-page.c',
  'library/mg-level-card.c',
  'library/mg-levels-page.c',
  'library/mg-month.c',
  'library/mg-stats-page.c',
  'play/mg-help.c',
  'play/mg-illustration.c',
  'play/mg-new-game.c',
  'play/mg-play-page.c',
  'play/mg-rule-chooser.c',
  'play/mg-win-panel.c',
  'race/mg-race-finish.c',
  'race/mg-race-lobby.c',
  'race/mg-race-page.c',
  'race/mg-race-player-row.c',
  'race/mg-race-results.c',
  'race/mg-race-roster.c',
  'race/mg-race-start.c',
  'race/mg-race-text.c',
  'race/mg-race-track.c',
  'share/mg-share-print.c',
  'share/mg-share.c',
  'table/mg-announcer.c',
  'table/mg-board.c',
  'table/mg-hint-bar.c',
  'table/mg-hint-layer.c',
  'table/mg-keyboard-input.c',
  'table/mg-mouse-drag.c',
  'table/mg-piece-tools.c',
  'table/mg-play-actions.c',
  'table/mg-pointer-input.c',
  'table/mg-pose.c',
  'table/mg-progress-line.c',
  'table/mg-scene.c',
  'table/mg-shelves.c',
  'table/mg-stage.c',
  'table/mg-table-plan.c',
  'table/mg-table.c',
  'table/mg-touch-input.c',
  'table/mg-tray.c',
  ui_resources,
  include_directories: [ui_inc, config_inc],
  dependencies: ui_deps,
)

# Linked whole, since nothing refers to the resources by name.
ui_dep = declare_dependency(
  link_whole: static_library('mg-ui-resources', ui_resources, dependencies: gio_dep),
  include_directories: config_inc,
  dependencies: ui_app_dep,
)

mosaic_grid = executable('mosaic-grid', 'main.c', dependencies: [ui_dep, i18n_dep], install: true)
