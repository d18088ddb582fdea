# shellcheck shell=bash
# Bash completion. The program itself says what may be typed; complete.h describes its answer.

# Bash splits words at = and :, and this joins them again. It fills the caller's `words`, and its
# `starts` with the place of each in COMP_WORDS.
_archquery_join_words() {
    local current=$1 piece i
    for ((i = 1; i <= COMP_CWORD; i++)); do
        piece=${COMP_WORDS[i]}
        if ((i == COMP_CWORD)) && [[ $piece != [=:] ]]; then
            piece=$current
        fi
        if ((i > 1)) && [[ $piece == [=:] || ${COMP_WORDS[i - 1]} == [=:] ]]; then
            words[${#words[@]} - 1]+=$piece
        else
            words+=("$piece")
            starts+=("$i")
        fi
    done
}

_archquery_command() {
    local start=$1 current=$2
    if declare -F _command_offset >/dev/null; then # from the package bash-completion
        _command_offset "$start"
    elif ((start == COMP_CWORD)); then
        compopt -o filenames
        mapfile -t COMPREPLY < <(compgen -c -- "$current")
    fi
}

# Bash replaces all of `current`, so each reply keeps what comes before the part to complete.
_archquery_words() {
    local current=$1 part=$2 line
    compopt +o default
    for line in "${@:3}"; do
        if [[ $line == "$part"* ]]; then
            COMPREPLY+=("${current%"$part"}${line%%$'\t'*}")
        fi
    done
}

_archquery() {
    local program=${1/#\~\//$HOME/} current=$2 words=() starts=() answer
    COMPREPLY=()
    _archquery_join_words "$current"
    mapfile -t answer < <("$program" --complete "${words[@]}" 2>/dev/null)
    case ${answer[0]-} in
    words) _archquery_words "$current" "${answer[@]:1}" ;;
    command) _archquery_command "${starts[answer[1]]}" "$current" ;;
    esac
}

# Where there is no reply, "-o default" completes files.
complete -o default -F _archquery archquery
