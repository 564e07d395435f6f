# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
#
# The instrumented builds of build-aux/fuzz and build-aux/sanitize. Source it. It takes a leading
# --long from the arguments, and sets $length.
#
#   MG_SANITIZE_DIR  where to put them; default: build-sanitize, at the top of the checkout

# shellcheck source=build-aux/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

sanitize_dir=${MG_SANITIZE_DIR:-$source_dir/build-sanitize}

# A short run is mostly compiling, which is twice as quick without optimization.
if [[ ${1:-} == --long ]]; then
  shift
  length=long optimization=1
else
  length=short optimization=0
fi

# GLib's own allocator would hide its blocks from the sanitizers.
export G_SLICE=always-malloc
# Status 1, the default, is one that tests expect of mosaic-tool.
export ASAN_OPTIONS=detect_stack_use_after_return=1:exitcode=66
export UBSAN_OPTIONS=print_stacktrace=1:exitcode=66
export LSAN_OPTIONS=suppressions=$source_dir/tests/fuzz/leaks.supp:print_suppressions=0
export TSAN_OPTIONS=halt_on_error=1

# Sets up the build for "address" (with undefined behaviour) or "thread", and makes it $build_dir.
# Clang 14 takes a variable that only its cleanup uses, such as a mutex locker, for unused.
use_sanitizer() {
  local sanitizers=$1 flags='-gline-tables-only -Wno-unused-variable'

  # The fuzzer shares the build of the tests. Tracing comparisons would slow searches tenfold.
  if [[ $1 == address ]]; then
    sanitizers+=,undefined
    flags+=' -fno-sanitize-recover=all -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp'
  fi

  install_packages "${sanitizer_packages[@]}"
  build_dir=$sanitize_dir/$1-$length
  [[ -f $build_dir/build.ninja ]] ||
    CC=clang meson setup -Db_sanitize="$sanitizers" -Db_lundef=false -Ddebug=false \
      -Doptimization="$optimization" -Dc_args="$flags" "$build_dir" "$source_dir" >/dev/null
}

# Runs a command without address randomization where that is allowed: the sanitizers of clang 14
# crash at random under the wider randomization of newer kernels.
steadily() {
  if setarch --addr-no-randomize true 2>/dev/null; then
    setarch --addr-no-randomize "$@"
  else
    "$@"
  fi
}
