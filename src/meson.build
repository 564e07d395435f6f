# Each folder is a static library that is given only its own dependencies, so an include that
# crosses the layers of docs/architecture.md does not compile.
subdir('core')
subdir('solver')
subdir('format')
subdir('render')
subdir('model')
subdir('i18n')
subdir('ui')
subdir('tool')
