# shellcheck shell=sh
# Shared by the scripts beside it. Each takes the build folder, and works in an empty folder.
set -eu
tests=$(dirname "$(readlink -f "$0")")
# shellcheck disable=SC2034 # not every script needs it
build=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

after_r=UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB

# The command must succeed, and print the first argument among whatever else.
expect() {
    wanted=$1
    shift
    found=$("$@")
    case $found in
    *"$wanted"*) ;;
    *)
        echo "$*: wanted \"$wanted\", and found \"$found\""
        exit 1
        ;;
    esac
}

check_program() {
    expect "$after_r" "$1" state R
    expect "U' R'" "$1" solve R U
    "$1" render "RUUR'U" --caption -o picture.png
    expect PNG head -c 4 picture.png
}

# The arguments configure the project in consumer/.
check_consumer() {
    cmake -S "$tests/consumer" -B consumer -G Ninja "$@"
    cmake --build consumer
    expect "$after_r" consumer/inspect R
}
