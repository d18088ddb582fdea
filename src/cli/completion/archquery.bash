# shellcheck shell=bash
# Bash completion. The words come from the program itself, so they follow its tables.

_archquery() {
    local program=$1 current=$2 previous=$3 list
    case $previous in
    --from | --output | -o) return ;; # a file
    --format) list=format ;;
    --for) list=tool ;;
    --sources) list=source ;;
    *)
        if [[ $current == -* ]]; then
            list=option
        elif ((COMP_CWORD == 1)); then
            list=verb
        elif [[ ${COMP_WORDS[1]} == @(arch|lookup|check) || $previous == --@(arch|where|requires|xfail) ]]; then
            list=name
        else
            return
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$("$program" --choices "$list")" -- "$current")
}

complete -o default -F _archquery archquery
