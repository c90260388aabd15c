#!/usr/bin/env bash
# Cross-builds the static libraries for Windows from Debian's source packages, once, and prints their prefix.
set -euo pipefail
# shellcheck source=scripts/setup.sh
. "$(dirname "$0")/../../scripts/setup.sh"

toolchain=$root/packaging/windows/mingw.cmake
# A change to the recipe makes a new prefix.
prefix=${XDG_CACHE_HOME:-$HOME/.cache}/refract/mingw-$(cat "$0" "$toolchain" | sha256sum | cut -c1-12)

# Runs apt-get on a private deb-src copy of the system's sources, leaving the system's own set-up alone.
source_apt() {
    apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$work/apt/sources" \
        -o Dir::State::Lists="$work/apt/lists" -o Dir::Cache="$work/apt/cache" -o APT::Sandbox::User="$(id -un)" "$@"
}

fetch_sources() {
    mkdir -p "$work"/apt/{sources,lists/partial,cache}
    # shellcheck disable=SC2016 # apt expands these
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Identifier: Packages' \
        "Origin: $(dpkg-vendor --query Vendor)" | sort -u >"$work/apt/sources/sources.list"
    source_apt update
    (cd "$work" && source_apt source "$@")
}

source_of() { find "$work" -maxdepth 1 -type d -name "$1-[0-9]*"; }

# cross_build PACKAGE OPTION... builds and installs a source package, and keeps its license.
cross_build() {
    local package=$1 source
    shift
    source=$(source_of "$package")
    say "Cross-building $package"
    cmake -S "$source" -B "$work/build-$package" -G Ninja --toolchain "$toolchain" -Wno-dev --log-level=ERROR \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE="-O2 -DNDEBUG -w" -DCMAKE_CXX_FLAGS_RELEASE="-Os -DNDEBUG -w" \
        -DBUILD_SHARED_LIBS=OFF -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_FIND_ROOT_PATH="$prefix" \
        --no-warn-unused-cli "$@" >/dev/null
    cmake --build "$work/build-$package" --target install >"$work/log" || { cat "$work/log" && false; }
    install -D -m 644 "$source/debian/copyright" "$prefix/licenses/$package.txt"
}

# cross_make PACKAGE FOLDER... does the same for one with a configure script, making only those folders.
cross_make() (
    package=$1
    shift
    cd "$(source_of "$package")"
    say "Cross-building $package"
    logged() { "$@" >log 2>&1 || { cat log && false; }; }
    logged ./configure --host=x86_64-w64-mingw32 --prefix="$prefix" --disable-shared --disable-dependency-tracking \
        CFLAGS="-O1 -w"
    for folder in "$@"; do
        # Debian's patches make the generated files look stale.
        logged make -j "$(cores)" -C "$folder" install {ACLOCAL,AUTOCONF,AUTOHEADER,AUTOMAKE}=:
    done
    install -D -m 644 debian/copyright "$prefix/licenses/$package.txt"
)

# Header-only libraries serve as Debian installs them, but must be seen without the host's other headers.
borrow() {
    local package=$1 file
    dpkg -L "$package" | grep -E '^/usr/(include|share/cmake|lib/cmake)/' | while read -r file; do
        [ -d "$file" ] || install -D -m 644 "$file" "$prefix/${file#/usr/}"
    done
    install -D -m 644 "/usr/share/doc/$package/copyright" "$prefix/licenses/${package%-dev}.txt"
}

build_prefix() {
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    as_root apt-get update -qq
    fetch_sources libsdl2 libsdl2-ttf libsdl2-mixer libsdl2-image freetype harfbuzz fmtlib fribidi libunistring
    # Beside the rest, since configuring uses just one core.
    cross_make libunistring lib &
    local unistring=$!
    cross_build libsdl2 -DSDL_SHARED=OFF -DSDL_STATIC=ON -DSDL_TEST=OFF
    cross_build freetype -DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON
    # Without HarfBuzz, Inter loses its kerning.
    cross_build harfbuzz -DHB_HAVE_FREETYPE=ON -DHB_BUILD_SUBSET=OFF
    cross_build libsdl2-ttf -DSDL2TTF_{VENDORED,SAMPLES}=OFF -DSDL2TTF_HARFBUZZ=ON
    cross_build libsdl2-mixer -DSDL2MIXER_{VENDORED,SAMPLES,CMD,FLAC,MOD,MP3,MIDI,OPUS}=OFF -DSDL2MIXER_VORBIS=STB
    cross_build libsdl2-image -DSDL2IMAGE_{VENDORED,SAMPLES}=OFF -DSDL2IMAGE_BACKEND_STB=ON
    cross_build fmtlib -DFMT_{DOC,TEST}=OFF
    cross_make fribidi gen.tab lib
    wait $unistring
    borrow nlohmann-json3-dev
    borrow libcli11-dev
    borrow catch2
    rm "$prefix/licenses/catch2.txt" # only the tests use it
    # Its CMake config insists on this library being there, though the tests bring their own main.
    x86_64-w64-mingw32-ar rc "$prefix/lib/libCatch2WithMain.a"
    install -m 644 /usr/share/doc/mingw-w64-common/copyright "$prefix/licenses/mingw-w64.txt"
    install -m 644 /usr/share/doc/gcc-mingw-w64-base/copyright "$prefix/licenses/gcc-runtime.txt"
    touch "$prefix/complete"
}

{
    install_dependencies
    install_packages dpkg-dev ninja-build g++-mingw-w64-x86-64-posix
    [ -e "$prefix/complete" ] || build_prefix
} >&2
echo "$prefix"
