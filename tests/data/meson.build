data_env = {
  'MG_APP_ID': app_id,
  'MG_VERSION': meson.project_version(),
  'MG_BUILD_DIR': meson.project_build_root(),
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
}

test(
  'desktop-entry',
  find_program('desktop-file-validate'),
  args: translated_files['desktop'],
  suite: 'data',
)
test(
  'schema',
  find_program('glib-compile-schemas'),
  args: ['--strict', '--dry-run', meson.project_build_root() / 'data'],
  suite: 'data',
)

foreach name : ['metadata', 'manuals']
  test(
    name,
    python,
    args: ['-B', '-m', 'unittest', '--verbose', 'test_' + name],
    workdir: meson.current_source_dir(),
    env: data_env,
    depends: [translated_files['metainfo'], translated_files['mime'], mosaic_grid, mosaic_tool],
    suite: 'data',
  )
endforeach

test(
  'sources',
  python,
  args: ['-B', '-m', 'unittest', '--verbose', 'test_sources'],
  workdir: meson.current_source_dir(),
  suite: 'data',
)
