# shellcheck shell=sh
# What the script tests share. A test is a function; `check NAME FUNCTION` runs it in a folder of
# its own and reports in TAP. Any command in it that fails, fails the test.

: "${RESOLVENT:?the path of the program}" "${SOURCE:?the source folder}"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
number=0
failures=0
unset RESOLVENT_RULES NO_COLOR VISUAL

# A sanitizer's finding must not pass for "bad input".
export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99

# need TOOL...: skips the whole script unless the tools are there.
need() {
    for tool; do
        command -v "$tool" >/dev/null || { echo "1..0 # SKIP $tool is not installed" && exit 0; }
    done
}

check() {
    number=$((number + 1))
    name=$1
    shift
    mkdir "$work/$number"
    (
        cd "$work/$number" || exit
        export XDG_STATE_HOME="$PWD/state"
        set -e
        "$@"
    ) >"$work/log" 2>&1 </dev/null
    # Inside an "if", the shell would ignore "set -e".
    # shellcheck disable=SC2181
    if [ $? -eq 0 ]; then
        echo "ok $number - $name"
    else
        echo "not ok $number - $name"
        sed 's/^/# /' "$work/log"
        failures=$((failures + 1))
    fi
}

finish() {
    echo "1..$number"
    [ "$failures" -eq 0 ]
}

fail() {
    echo "$*"
    return 1
}

# run CODE ARGUMENT...: runs the program into the files out and err, and expects that exit code.
run() {
    expected=$1
    shift
    code=0
    "$RESOLVENT" "$@" >out 2>err || code=$?
    [ "$code" -eq "$expected" ] || fail "resolvent $*: exit $code, not $expected: $(cat err out | head -n 20)"
}

# has FILE TEXT, lacks FILE TEXT: whether a file holds some text. Line breaks count as spaces.
has() {
    tr -s '\n ' '  ' <"$1" | grep -q -F -e "$2" || fail "no '$2' in: $(cat "$1")"
}

lacks() {
    ! grep -q -F -e "$2" "$1" || fail "'$2' in: $(cat "$1")"
}

# json FILTER VALUE: what jq makes of the last output.
json() {
    found=$(jq -c "$1" out)
    [ "$found" = "$2" ] || fail "$1 is $found, not $2"
}

# refuses CODE TEXT ARGUMENT...: the program prints no result, and a message with that text.
refuses() {
    refusal=$1
    cause=$2
    shift 2
    run "$refusal" "$@"
    has err "$cause"
    [ ! -s out ] || fail "there is output: $(cat out)"
}
