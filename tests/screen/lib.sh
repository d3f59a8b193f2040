# shellcheck shell=sh
# Drives the real program in a tmux server of the test's own.

# shellcheck source=tests/cli/lib.sh
. "$SOURCE/tests/cli/lib.sh"
need tmux
export LC_ALL=C.UTF-8

term() {
    tmux -u -S "$PWD/socket" -f /dev/null "$@"
}

# start COLUMNS ROWS ARGUMENT...: runs the program. When it ends, the pane shows "exit CODE" and
# whether the terminal's settings are as they were. Its process number is in the file pid.
start() {
    columns=$1
    rows=$2
    shift 2
    cat >wrapper <<'END'
before=$(stty -g)
sh -c 'echo $$ >pid && exec "$RESOLVENT" "$@" 2>err' sh "$@"
echo "exit $?" | tee ended
[ "$(stty -g)" = "$before" ] && echo "settings restored"
exec sleep 600
END
    trap 'term kill-server 2>/dev/null || true' EXIT
    term new-session -d -x "$columns" -y "$rows" sh wrapper "$@"
    # Until the program has the terminal, a key would be echoed and a paste taken for keys.
    see '[^ ]'
}

stop() {
    term kill-server
    eventually test ! -e "/proc/$(cat pid)/cwd"
    rm -f socket ended
}

# eventually COMMAND...: tries for up to a minute, so that a slow machine is no failure.
eventually() {
    tries=0
    until "$@"; do
        tries=$((tries + 1))
        [ "$tries" -lt 1200 ] || fail "never true: $*; the screen is:
$(term capture-pane -p; cat err)" || return 1
        sleep 0.05
    done
}

shows() {
    term capture-pane -p | grep -q -E -e "$1"
}

hides() {
    ! shows "$1"
}

# see PATTERN, see_no PATTERN: waits until the screen does, or does not, match.
see() {
    eventually shows "$1"
}

see_no() {
    eventually hides "$1"
}

# press KEY...: tmux's key names, or text.
press() {
    term send-keys "$@"
}

# enter TEXT: types a line.
enter() {
    term send-keys -l -- "$1"
    press Enter
}

# mouse BUTTON COLUMN ROW down|up: a mouse event, in whichever of the two encodings this terminal is
# said to use. Columns and rows count from 1.
mouse() {
    case $(tput -T "$(term show -gv default-terminal)" kmous)$4 in
    *'<down') event=$(printf '\033[<%d;%d;%dM' "$1" "$2" "$3") ;;
    *'<up') event=$(printf '\033[<%d;%d;%dm' "$1" "$2" "$3") ;;
    *) event=$(awk -v b="$1" -v x="$2" -v y="$3" -v way="$4" \
        'BEGIN { printf "\033[M%c%c%c", 32 + (way == "up" ? 3 : b), 32 + x, 32 + y }') ;;
    esac
    term send-keys -l -- "$event"
}

# click COLUMN ROW: as a finger does it, with the release a little after the press.
click() {
    mouse 0 "$1" "$2" down
    sleep 0.09
    mouse 0 "$1" "$2" up
}

resize() {
    term resize-window -x "$1" -y "$2"
}

# quit: leaves the program, which must end cleanly.
quit() {
    press q
    see '^exit 0'
    see 'settings restored'
}
