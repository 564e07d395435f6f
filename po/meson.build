catalogs = i18n.gettext(meson.project_name(), preset: 'glib')[0]

test(
  'potfiles',
  find_program(meson.project_source_root() / 'build-aux' / 'update-potfiles'),
  args: '--check',
  suite: 'po',
)

test(
  'translations',
  find_program(meson.project_source_root() / 'build-aux' / 'update-translations'),
  args: '--check',
  suite: 'po',
)
