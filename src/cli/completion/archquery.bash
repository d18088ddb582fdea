# shellcheck shell=bash
# Bash completion. The words come from the program itself, so they follow its tables.

_archquery() {
    local program=$1 current=$2 previous=$3 words
    case $previous in
    --from | --output | -o) return ;; # a file
    --format | --for | --sources)
        words=$("$program" "$previous" '?' 2>&1 | sed -n 's/.*the choices are: //p' | tr -d ,) ;;
    *)
        if [[ $current == -* ]]; then
            words=$("$program" --help | grep -oE -- '--[a-z][a-z-]+' | sort -u)
        elif ((COMP_CWORD == 1)); then
            words=$("$program" '?' 2>&1 | sed -n 's/.*the choices are: //p' | tr -d ,)
        elif [[ ${COMP_WORDS[1]} == @(arch|lookup|check) || $previous == --@(where|requires|xfail) ]]; then
            words=$("$program" lookup | sed -E 's/ .*//; p; s/^[a-z]+_gpu_//' | sort -u)
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _archquery archquery
