# Fish completion. The program itself says what may be typed; complete.h describes its answer.

function __archquery_answer
    set -l words (commandline --current-process --cut-at-cursor --tokenize)
    set -l program (string replace --regex '^~/' "$HOME/" -- $words[1])
    type --query $program; or return
    $program --complete $words[2..] "$(__archquery_current_word)" 2>/dev/null
end

function __archquery_current_word
    commandline --current-token --cut-at-cursor | string unescape
end

function __archquery_wants_files
    set -l answer (__archquery_answer)
    test "$answer[1]" = files
end

function __archquery_offer
    set -l answer (__archquery_answer)
    switch "$answer[1]"
        case words
            # Fish replaces the whole word, so each choice keeps what comes before the part to complete.
            set -l current "$(__archquery_current_word)"
            set -l kept_length (math (string length -- $current) - (string length -- "$answer[2]"))
            string join \n -- "$(string sub --length $kept_length -- $current)"$answer[3..]
        case command
            # Fish counts from 1, and the first word is the program's own name.
            set -l start (math $answer[2] + 2)
            set -l words (commandline --current-process --cut-at-cursor --tokenize | string escape)
            set -l command $words[$start..] "$(commandline --current-token --cut-at-cursor)"
            complete --do-complete "$command"
    end
end

complete --command archquery --condition 'not __archquery_wants_files' --no-files \
    --arguments '(__archquery_offer)'
