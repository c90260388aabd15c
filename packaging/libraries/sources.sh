#!/usr/bin/env bash
# Fetches Debian's sources of the libraries that the packages carry, once, and prints their folder.
# Away from Debian, REFRACT_LIBRARY_SOURCES names that folder: `scripts/package sources` makes an archive of it.
set -euo pipefail
# shellcheck source=scripts/setup.sh
. "$(dirname "$0")/../../scripts/setup.sh"

packages=(libsdl2-ttf libsdl2-mixer libsdl2-image freetype harfbuzz fmtlib fribidi libunistring giflib)
# SDL itself comes from this release of Debian, since its later versions mend crashes.
newest_debian=trixie
sources=${REFRACT_LIBRARY_SOURCES:-$(cache_for sources "$0")}

# Header-only libraries serve as Debian installs them, but must be seen without the host's other headers.
borrow() {
    local package=$1 file
    dpkg -L "$package" | grep -E '^/usr/(include|share/cmake|lib/cmake)/' | while read -r file; do
        [ -d "$file" ] || install -D -m 644 "$file" "$sources/header-only/${file#/usr/}"
    done
}

fetch() {
    has apt-get || fail "Unpack the archive that 'scripts/package sources' makes on Debian, and name its folder in REFRACT_LIBRARY_SOURCES."
    install_dependencies
    install_packages dpkg-dev
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    mkdir -p "$work"/apt/{sources,lists/partial,cache} "$sources"
    update_apt
    # shellcheck disable=SC2016 # apt expands these
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Identifier: Packages' \
        "Origin: $(dpkg-vendor --query Vendor)" | sort -u >"$work/apt/sources/sources.list"
    apt_in "$work/apt" update
    use_debian_release "$work/newest" deb-src $newest_debian
    (cd "$work" && apt_in "$work/apt" source "${packages[@]}" && apt_in "$work/newest" source libsdl2)
    local package
    for package in libsdl2 "${packages[@]}"; do
        rm -rf "${sources:?}/$package"
        mv "$(find "$work" -maxdepth 1 -type d -name "$package-[0-9]*")" "$sources/$package"
    done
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
