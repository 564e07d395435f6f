# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash

_mosaic_tool_words() {
  mapfile -t COMPREPLY < <(compgen -W "$1" -- "$cur")
}

_mosaic_tool() {
  # shellcheck disable=SC2034 # _init_completion sets them all.
  local cur prev words cword split
  _init_completion -s || return

  local -A options=(
    [check]='--json --timeout'
    [solve]='--json --timeout'
    [explain]='--json --timeout'
    [count]='--distinct --threads --timeout'
    [generate]='--size --grade --rules --title --seed --picture --count --output --timeout'
    [daily]='--grade --twist --timeout'
    [pack]='--title --author --description --output'
    [unpack]='--output'
    [mural]='--size --grade --rules --seed --title --output --timeout'
    [render]='--format --solved --size --thumbnail --paper --ink-saving --no-answers --output --timeout'
    [encode]=''
    [decode]=''
  )
  local command=${words[1]}

  if ((cword == 1)); then
    _mosaic_tool_words "${!options[*]} --help --version"
    return
  fi
  [[ -n $command && -n ${options[$command]+known} ]] || return

  case $command:$prev in
    *:--grade) _mosaic_tool_words 'easy medium hard expert' ;;
    *:--rules) _mosaic_tool_words 'glazes seams joins sizes fixed spare mirror tallies surprise' ;;
    *:--format) _mosaic_tool_words 'png svg pdf' ;;
    *:--paper) _mosaic_tool_words 'a4 letter' ;;
    *:--author | *:--description | pack:--title) ;;
    *:--picture | pack:--output | mural:--output) _filedir mosaic ;;
    generate:--output | unpack:--output) _filedir -d ;;
    render:--output) _filedir '@(png|svg|pdf)' ;;
    *:--count | *:--seed | *:--size | *:--threads | *:--timeout | *:--title) ;;
    *)
      if [[ $cur == -* || $command == generate ]]; then
        _mosaic_tool_words "${options[$command]} --help"
      elif [[ $command == mural ]]; then
        _filedir '@(png|jp?(e)g|webp|gif|bmp|tif?(f)|svg|mosaic)'
      elif [[ $command != daily && $command != decode ]]; then
        _filedir mosaic
      fi
      ;;
  esac
}

complete -F _mosaic_tool mosaic-tool
