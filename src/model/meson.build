subdir('play')
subdir('store')
subdir('library')
subdir('draft')

model_dep = declare_dependency(dependencies: [library_dep, draft_dep])
