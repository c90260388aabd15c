#!/usr/bin/env bash
# Fetches Debian's sources of the libraries that the packages carry, once, and prints their folder.
# Away from Debian, REFRACT_LIBRARY_SOURCES names that folder: `scripts/package sources` makes an archive of it.
set -euo pipefail
# shellcheck source=scripts/setup.sh
. "$(dirname "$0")/../../scripts/setup.sh"

packages=(libsdl2 libsdl2-ttf libsdl2-mixer libsdl2-image freetype harfbuzz fmtlib fribidi libunistring)
newest_debian=trixie
sources=${REFRACT_LIBRARY_SOURCES:-$(cache_for sources "$0")}

# Runs apt-get on a private deb-src copy of the system's sources, leaving the system's own set-up alone.
source_apt() {
    apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$work/apt/sources" \
        -o Dir::State::Lists="$work/apt/lists" -o Dir::Cache="$work/apt/cache" -o APT::Sandbox::User="$(id -un)" "$@"
}

# Header-only libraries serve as Debian installs them, but must be seen without the host's other headers.
borrow() {
    local package=$1 file
    dpkg -L "$package" | grep -E '^/usr/(include|share/cmake|lib/cmake)/' | while read -r file; do
        [ -d "$file" ] || install -D -m 644 "$file" "$sources/header-only/${file#/usr/}"
    done
}

# Later releases of SDL 2 mend crashes on macOS, so it alone is taken from a newer Debian than the rest.
add_newest_sdl() {
    local list=$work/apt/sources/newest.list release
    release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    awk -v release="$release" -v newest=$newest_debian '$3 == release && $4 == "main" { print $1, $2, newest, $4 }' \
        "$work/apt/sources/sources.list" >"$list"
    if source_apt --error-on=any update; then
        (cd "$work" && source_apt source libsdl2)
        mv "$(find "$work" -maxdepth 1 -type d -name 'libsdl2-[0-9]*')" "$work/newest-sdl"
    else
        say "This mirror lacks Debian $newest_debian, so the packages get this system's SDL. Do not release them."
    fi
    rm "$list"
}

fetch() {
    has apt-get || fail "Unpack the archive that 'scripts/package sources' makes on Debian, and name its folder in REFRACT_LIBRARY_SOURCES."
    install_dependencies
    install_packages dpkg-dev
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    mkdir -p "$work"/apt/{sources,lists/partial,cache} "$sources"
    as_root apt-get update -qq
    # shellcheck disable=SC2016 # apt expands these
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Identifier: Packages' \
        "Origin: $(dpkg-vendor --query Vendor)" | sort -u >"$work/apt/sources/sources.list"
    source_apt update
    add_newest_sdl
    (cd "$work" && source_apt source "${packages[@]}")
    local package
    for package in "${packages[@]}"; do
        rm -rf "${sources:?}/$package"
        mv "$(find "$work" -maxdepth 1 -type d -name "$package-[0-9]*")" "$sources/$package"
    done
    if [ -d "$work/newest-sdl" ]; then
        rm -rf "$sources/libsdl2"
        mv "$work/newest-sdl" "$sources/libsdl2"
    fi
    for package in nlohmann-json3 libcli11; do
        borrow "$package-dev"
        install -D -m 644 "/usr/share/doc/$package-dev/copyright" "$sources/header-only/licenses/$package.txt"
    done
    borrow catch2
    cp -RL /usr/share/common-licenses "$sources/header-only"
    # A Mac has no package of this font with its license.
    install -D -m 644 -t "$sources/fonts/noto-cjk" /usr/share/fonts/opentype/noto/NotoSansCJK-{Regular,Bold}.ttc \
        /usr/share/doc/fonts-noto-cjk/copyright
    touch "$sources/complete"
}

[ -e "$sources/complete" ] || fetch >&2
echo "$sources"
