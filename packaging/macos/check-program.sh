#!/usr/bin/env bash
# Usage: check-program.sh PROGRAM OLDEST_SYSTEM
# Fails unless the program runs on both processors from that version of macOS on, with the system's libraries alone.
set -euo pipefail
# shellcheck source=scripts/setup.sh
. "$(dirname "$0")/../../scripts/setup.sh"

program=$1
for processor in arm64 x86_64; do
    lipo "$program" -verify_arch $processor || fail "$program has no code for $processor."
    needed=$(otool -arch $processor -l "$program" | awk '$1 == "minos" { print $2 }')
    [ "$needed" = "$2" ] || fail "$program needs macOS $needed on $processor, not $2."
    foreign=$(otool -arch $processor -L "$program" | awk '/^\t/ && $1 !~ /^\/(usr\/lib|System\/Library)\// { print $1 }')
    [ -z "$foreign" ] || fail "$program links what is no part of the system: $foreign"
done
