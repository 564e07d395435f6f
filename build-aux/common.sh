# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
#
# The set-up shared by the scripts in build-aux and .ci/run. Source it.
#
#   MG_BUILD_DIR   where to build; default: build, at the top of the checkout
#   MG_SETUP_ARGS  more arguments for `meson setup`, separated by spaces

source_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build_dir=${MG_BUILD_DIR:-$source_dir/build}

game_packages=(
  gcc libc6-dev meson ninja-build pkgconf python3 gettext libxml2-utils
  desktop-file-utils gtk-update-icon-cache
  libglib2.0-dev libgtk-4-dev libadwaita-1-dev libjson-glib-dev
  adwaita-icon-theme librsvg2-common shared-mime-info fonts-cantarell fonts-dejavu-core
)

# shellcheck disable=SC2034
test_packages=(
  appstream bash-completion bubblewrap iproute2 dbus-daemon at-spi2-core
  python3-gi python3-pil gir1.2-atspi-2.0 gir1.2-gtk-4.0
  xvfb openbox xdotool libxtst6 mutter pipewire libgl1-mesa-dri libegl-mesa0
)

# shellcheck disable=SC2034
sanitizer_packages=(clang libclang-rt-dev llvm)

# Runs a command as root.
as_root() {
  if ((EUID == 0)); then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    echo "There is no sudo here. Run this as root, then try again: $*" >&2
    return 1
  fi
}

# Installs the Debian packages named, if they are missing.
install_missing() {
  local wanted=("$@") missing=() installed package

  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "Packages are installed automatically only on Debian and its relatives. If the next step" >&2
    echo "fails, install your distribution's equivalents of: ${wanted[*]}" >&2
    return 0
  fi

  installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package}\n')
  for package in "${wanted[@]}"; do
    grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing missing packages: ${missing[*]}" >&2
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
  # The package lists of a fresh machine are absent or stale. One unreachable source fails the
  # update, yet the packages may well come from another.
  as_root "${apt[@]}" update || echo "Could not update every package list; going on." >&2
  as_root "${apt[@]}" install --yes --no-install-recommends "${missing[@]}"
}

# The same, with the packages that building the game needs.
install_packages() {
  install_missing "${game_packages[@]}" "$@"
}

# Sets the build directory up, unless that has been done.
configure() {
  local arguments
  read -ra arguments <<<"${MG_SETUP_ARGS:-}"

  if [[ ! -f $build_dir/build.ninja ]]; then
    meson setup "${arguments[@]}" "$build_dir" "$source_dir"
  elif ((${#arguments[@]} > 0)); then
    meson configure "${arguments[@]}" "$build_dir"
  fi
}
