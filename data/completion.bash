# Completion for mazewright and mazewright-cli. It reads every name from their --help and from
# `mazewright-cli list`, and needs nothing from the bash-completion package.
# shellcheck shell=bash

# The functions share the caller's $program, $current and $option.

_mazewright_ask() {
  LC_ALL=C "$program" "$@" 2>/dev/null </dev/null
}

# The names under the heading $1 of the text on standard input; if $2 is given, only those whose
# description ends in it.
_mazewright_section() {
  awk -v heading="$1:" -v last="${2-}" '
    function flush() { if (name != "" && (last == "" || word == last)) print name; name = "" }
    /^[^ ]/ { flush(); inside = $0 == heading; next }
    inside && /^  [^ ]/ { flush(); name = $1 }
    NF { word = $NF }
    END { flush() }'
}

# Each option of the help on standard input, a line each: its name, and what it takes.
_mazewright_options() {
  sed -nE '/^  --PARAMETER/d; s/^  (-., )?(--[a-z-]+)(\[?[ =]([^] ]+))?.*/\2 \4/p'
}

# Offers those lines of standard input that begin with the current word, each followed by $1.
_mazewright_offer() {
  local word
  while read -r word _; do
    [[ $word != "$current"* ]] || COMPREPLY+=("$word${1-}")
  done
  [[ ! ${1-} ]] || compopt -o nospace 2>/dev/null
}

_mazewright_offer_files() {
  compopt -o filenames 2>/dev/null
  mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$current")
}

# Bash makes a word of each "=". Sets $option to the word before the one being completed, and fails
# inside a recipe or another pair, where there is nothing to offer.
_mazewright_find_place() {
  program=${1/#\~\//$HOME/} current=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]}
  COMPREPLY=()
  if [[ $current == = ]]; then
    current=
  elif [[ $option == = ]]; then
    option=${COMP_WORDS[COMP_CWORD - 2]}
  else
    return 0
  fi
  [[ $option == --* ]]
}

# What the help $1 says that $option takes.
_mazewright_takes() {
  _mazewright_options <<<"$1" | awk -v option="$option" '$1 == option { print $2 }'
}

# Given the help, what the option takes, and the generator if there is one.
_mazewright_offer_values() {
  case $option:$2 in
    *\|*) _mazewright_offer <<<"${2//|/$'\n'}" ;;
    *:FILE) _mazewright_offer_files ;;
    *:METRIC=*) _mazewright_offer '=' < <(_mazewright_ask stats --help | _mazewright_section Metrics) ;;
    *:METRIC) _mazewright_offer < <(_mazewright_ask stats --help | _mazewright_section Metrics) ;;
    *:PARAMETER=*) _mazewright_offer '=' < <(_mazewright_section "Parameters of $3" <<<"$1" | cut -c3-) ;;
    --format:* | --input-format:*) _mazewright_offer < <(_mazewright_ask list | _mazewright_section Formats) ;;
    --theme:*) _mazewright_offer < <(_mazewright_ask list | _mazewright_section Themes) ;;
    --preset:*) _mazewright_offer < <(_mazewright_ask list | _mazewright_section Presets "${3:+($3)}") ;;
  esac
}

_mazewright_cli() {
  local program current option generators generator='' word help takes
  _mazewright_find_place "$1" || return 0
  if ((COMP_CWORD == 1)); then
    help=$(_mazewright_ask --help)
    _mazewright_offer < <(_mazewright_section Commands <<<"$help" && _mazewright_options <<<"$help")
    return 0
  fi

  generators=$(_mazewright_ask list | _mazewright_section Generators)
  for word in "${COMP_WORDS[@]:2:COMP_CWORD-2}"; do
    word=${word%%[,@]*}
    [[ $generator || $'\n'$generators$'\n' != *$'\n'"$word"$'\n'* ]] || generator=$word
  done
  help=$(_mazewright_ask "${COMP_WORDS[1]}" ${generator:+"$generator"} --help)
  [[ $option != -o ]] || option=--output
  takes=$(_mazewright_takes "$help")

  if [[ $current == -* ]]; then
    _mazewright_offer < <(_mazewright_options <<<"$help" && echo --help)
  elif [[ $takes ]]; then
    _mazewright_offer_values "$help" "$takes" "$generator"
  elif [[ ! $generator ]]; then
    word=${help%%$'\n'*}
    [[ $word != *MAP* && $word != *GENERATOR* ]] || _mazewright_offer <<<"$generators"
    [[ $word != *MAP* && $word != *" FILE "* ]] || _mazewright_offer_files
  fi
  return 0
}

_mazewright() {
  local program current option takes
  _mazewright_find_place "$1" || return 0
  if [[ $current == -* ]]; then
    _mazewright_offer < <(_mazewright_ask --help | _mazewright_options)
  elif [[ ${COMP_WORDS[COMP_CWORD]} == = || ${COMP_WORDS[COMP_CWORD - 1]} == = ]]; then
    takes=$(_mazewright_takes "$(_mazewright_ask --help)")
    [[ $takes != *\|* ]] || _mazewright_offer <<<"${takes//|/$'\n'}"
  else
    program+=-cli
    _mazewright_offer < <(_mazewright_ask list | _mazewright_section Generators)
    _mazewright_offer_files
  fi
  return 0
}

complete -F _mazewright_cli mazewright-cli
complete -F _mazewright mazewright
