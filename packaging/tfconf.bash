# shellcheck shell=bash
# bash completion for tfconf. With no candidates, bash offers files.
_tfconf() {
  local line=${COMP_LINE:0:COMP_POINT}
  local word=${line##*[[:space:]]}
  # bash replaces only what follows the last = or : of the word.
  local kept=${word%"${word##*[=:]}"}
  mapfile -t COMPREPLY < <("$1" __complete -- "$line" 2>/dev/null)
  COMPREPLY=("${COMPREPLY[@]#"$kept"}")
  if [[ ${COMPREPLY[0]-} == *= ]]; then compopt -o nospace 2>/dev/null; fi
}
complete -o default -F _tfconf tfconf
