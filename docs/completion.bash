# shellcheck shell=bash
# Bash completion for resolvent. Commands and flags are read from the program's own help.

# Prints the values that a flag can take in a family of commands.
_resolvent_choices() {
    case $2:$1 in
    --strategy:*) echo optimal expected entropy parts minimax first ;;
    --mode:play) echo play watch assist ;;
    --mode:*) echo watch assist play duel ;;
    --preset:*) echo classic mastermind lock number-mind wordle jotto ;;
    --agents:*) echo random annoying smart1 smart2 expert human assisted ;;
    --replies:*) echo bulls-cows bulls-only bulls-total each-position total ;;
    --prover:*) echo search saturation truth-table dpll forward ;;
    --level:connect4 | --white:connect4 | --black:connect4 | match:connect4)
        echo easy intermediate advanced perfect random human
        ;;
    --level:reversi | --white:reversi | --black:reversi | match:reversi)
        echo none basic medium hard master random human
        ;;
    esac
}

# Prints the names of the rule files that a command has built in.
_resolvent_built_in() {
    "$1" "$2" --help 2>/dev/null | sed -n '/^Built in:/,/^$/{s/^Built in://;p;}'
}

_resolvent() {
    local program=${COMP_WORDS[0]} current=${COMP_WORDS[COMP_CWORD]}
    local previous=${COMP_WORDS[COMP_CWORD - 1]} commands word offers command=
    # Bash cuts "--flag=value" into three words.
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    [[ $current == = ]] && current=
    commands=$("$program" --help 2>/dev/null |
        sed -n 's/^  \([a-z0-9]*\( [a-z][a-z0-9]*\)\{0,1\}\) .*/\1/p')
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if grep -q -x -F -e "${command:+$command }$word" <<<"$commands"; then
            command=${command:+$command }$word
        fi
    done
    if [[ $current == -* ]]; then
        # shellcheck disable=SC2086 # A command may be two words.
        offers=$("$program" ${command:-bulls} --help 2>/dev/null | sed -n 's/^  \(--[a-z-]*\).*/\1/p')
        [[ $command ]] || offers+=" --version"
    elif [[ $previous == --* ]] && offers=$(_resolvent_choices "${command%% *}" "$previous") && [[ $offers ]]; then
        :
    elif [[ -z $command ]]; then
        offers=$(grep -v ' ' <<<"$commands")
    elif [[ $previous == "$command" ]] && offers=$(_resolvent_built_in "$program" "$command") && [[ $offers ]]; then
        mapfile -t COMPREPLY < <(compgen -W "$offers" -f -- "$current")
        compopt -o filenames 2>/dev/null
        return 0
    else
        offers=$(sed -n "s/^$command //p" <<<"$commands" && _resolvent_choices "${command%% *}" "${command#* }")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$current")
}

# Where nothing is offered, bash completes file names.
complete -o default -F _resolvent resolvent
