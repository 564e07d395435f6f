wrap_args = []
foreach name : [
  'g_async_queue_pop',
  'g_async_queue_push',
  'g_async_queue_timeout_pop',
  'g_atomic_rc_box_release_full',
  'g_free',
  'g_mutex_lock',
  'g_mutex_trylock',
  'g_mutex_unlock',
  'g_object_unref',
  'g_once_init_enter',
  'g_once_init_leave',
  'g_source_set_callback',
  'g_task_new',
  'g_task_run_in_thread',
  'g_thread_pool_new',
  'g_thread_pool_push',
]
  wrap_args += '-Wl,--wrap=' + name
endforeach

# These two link only with the thread sanitizer. Every build declares them, for clang-tidy's sake.
threads_dep = declare_dependency(
  link_whole: static_library(
    'mg-test-threads',
    'mg-test-threads.c',
    dependencies: gio_dep,
    build_by_default: false,
  ),
  link_args: wrap_args,
  dependencies: gio_dep,
)
executable('planted-race', 'planted-race.c', dependencies: threads_dep, build_by_default: false)

support_dep = declare_dependency(
  link_with: static_library(
    'mg-test-support',
    'mg-test-design.c',
    'mg-test-levels.c',
    'mg-test-vision.c',
    dependencies: design_dep,
  ),
  include_directories: '.',
  dependencies: [design_dep, get_option('b_sanitize') == 'thread' ? threads_dep : []],
)

store_support_dep = declare_dependency(
  link_with: static_library(
    'mg-test-store',
    'mg-test-store.c',
    dependencies: [support_dep, model_dep],
  ),
  dependencies: [support_dep, model_dep],
)
