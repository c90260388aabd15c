# shellcheck shell=bash
# Sourced after setup.sh by the scripts that need a real window.

helpers=()
stop_display() { kill "${helpers[@]}" 2>/dev/null || true; }

# Starts a display of its own with a window manager. The caller ends it with stop_display.
start_display() {
    install_packages xvfb openbox xdotool x11-utils
    local number
    number=$(mktemp)
    Xvfb -displayfd 3 -screen 0 2560x1440x24 3>"$number" >/dev/null 2>&1 &
    helpers+=($!)
    eventually test -s "$number"
    DISPLAY=:$(cat "$number")
    export DISPLAY
    rm "$number"
    openbox >/dev/null 2>&1 &
    helpers+=($!)
    eventually sh -c 'xprop -root _NET_SUPPORTING_WM_CHECK | grep -q "window id"'
}

# Runs a command until it succeeds, for up to a minute.
eventually() {
    local deadline=$((SECONDS + 60))
    until "$@"; do
        [ $SECONDS -lt $deadline ] || fail "This never came true: $*"
        sleep 0.2
    done
}

# The window of that title, once it is there. A search fails if any window closes meanwhile, so it is repeated.
window_named() { eventually xdotool search --limit 1 --onlyvisible --name "^$1\$"; }

# click_first_mirror WINDOW PERCENT ARGUMENT... clicks the one mirror of level 1, where it lies in a 1280x720 window,
# and asks the caller's has_record. A won board ignores further clicks.
click_first_mirror() {
    xdotool mousemove --window "$1" $((438 * $2 / 100)) $((468 * $2 / 100)) sleep 0.5 click 1 sleep 0.5
    has_record "${@:3}"
}

# Asks until the game's window is gone. Under Wine, a key that is sent while the game starts can be lost.
close_game() { eventually is_game_closed; }

is_game_closed() {
    local window
    window=$(xdotool search --limit 1 --onlyvisible --name '^Refract$') || return 0
    xdotool windowactivate "$window" sleep 1 key alt+F4 sleep 1
    return 1
}
