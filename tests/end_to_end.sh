#!/usr/bin/env bash
# Drives the real window under Xvfb: menu, moves, save by name, load from the list, kill -9, continue.
set -euo pipefail
game=$1
command -v Xvfb >/dev/null && command -v xdotool >/dev/null || exit 77

export HOME=$(mktemp -d) SDL_AUDIODRIVER=dummy
unset XDG_DATA_HOME XDG_CONFIG_HOME WAYLAND_DISPLAY SDL_VIDEODRIVER DISPLAY
trap 'kill -9 ${pid:-} 2>/dev/null || true; kill $(jobs -p) 2>/dev/null || true; wait; rm -rf "$HOME"' EXIT
cd "$HOME"
data=$HOME/.local/share/gomoku

fail() { echo "$1" >&2; exit 1; }
wait_for() {
  for _ in $(seq 300); do "$@" >/dev/null 2>&1 && return; sleep 0.1; done
  fail "waited in vain for: $*"
}
click() { xdotool mousemove "$1" "$2" sleep 0.1 click 1 sleep 0.2; }
# At 1120x780 a layout unit is a pixel, and the board's lines are 45 apart.
stone() { click $((75 + 45 * $2)) $((75 + 45 * $1)); }
save() {
  xdotool key ctrl+s sleep 0.4 type "$1"
  xdotool key Return
  wait_for test -f "$data/saves/$1.txt"
}
is_asleep() {
  local before
  before=$(cut -d' ' -f14,15 "/proc/$pid/stat")
  sleep 0.5
  [[ $before == $(cut -d' ' -f14,15 "/proc/$pid/stat") ]]
}
launch() {
  "$game" &
  pid=$!
  wait_for xdotool search --onlyvisible --name Gomoku
  wait_for is_asleep
  xdotool search --onlyvisible --name Gomoku windowmove 0 0 windowsize 1120 780 windowfocus
  wait_for is_asleep
}
expect_rows() { [[ $(sed -n '4,5p' "$data/saves/$1.txt" | tr '\n' ' ') == "$2 " ]] || fail "wrong board in $1.txt"; }

said=$("$game" 2>&1) && fail "it ran with no display"
[[ $said == *gomoku-text* ]] || fail "with no display it said: $said"

Xvfb -displayfd 1 -noreset -screen 0 1280x900x24 >display 2>/dev/null &
wait_for test -s display
export DISPLAY=:$(cat display)

launch
click 940 446 # 2 players
stone 0 0
stone 1 14
save first
expect_rows first "x00000000000000 00000000000000o"
stone 0 5
click 1015 722 # Menu
click 865 621  # Load
click 500 160  # The only save
stone 0 1
save second
expect_rows second "xx0000000000000 00000000000000o"

stone 1 13
wait_for grep -rq 'W\[nb\]' "$data/recent"
kill -9 $pid
wait $pid 2>/dev/null || true
launch
xdotool key Return sleep 0.3 # Continue
save third
expect_rows third "xx0000000000000 0000000000000oo"
