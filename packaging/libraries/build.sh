#!/usr/bin/env bash
# Usage: packaging/libraries/build.sh linux|windows|macos
# Builds minimal static libraries for that system's packages, once, and prints their prefix.
set -euo pipefail
# shellcheck source=scripts/setup.sh
. "$(dirname "$0")/../../scripts/setup.sh"

system=$1
toolchain=$root/packaging/$system/toolchain.cmake
prefix=$(cache_for "$system" "$0" "$toolchain" "$root/packaging/libraries/sources.sh")

sdl_options=(-DSDL_SHARED=OFF -DSDL_STATIC=ON -DSDL_TEST=OFF)
case $system in
linux)
    tools=(g++-11 ninja-build)
    configure_options=(CC=gcc-11)
    # What is left, SDL loads at run time: X11, Wayland, PulseAudio, ALSA, D-Bus and udev.
    sdl_options+=(-DSDL_{JACK,ESD,ARTS,NAS,SNDIO,OSS,PIPEWIRE,LIBSAMPLERATE,KMSDRM,RPATH}"=OFF")
    ;;
windows)
    tools=(g++-mingw-w64-x86-64-posix lld ninja-build)
    configure_options=(--host=x86_64-w64-mingw32)
    ;;
macos)
    tools=(cmake ninja)
    oldest=$(sed -n 's/^set(CMAKE_OSX_DEPLOYMENT_TARGET \([0-9.]*\).*/\1/p' "$toolchain")
    configure_options=("CC=cc -arch arm64 -arch x86_64 -mmacosx-version-min=$oldest" "CPP=cc -E" --without-libiconv-prefix)
    # Debian's sources leave out the compiled Metal shaders, so the package draws with OpenGL.
    sdl_options+=(-DSDL_RENDER_METAL=OFF)
    # Nothing of Homebrew's may be found.
    export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig
    ;;
esac

logged() {
    local log
    log=$(mktemp "$work/log.XXXXXX")
    "$@" >"$log" 2>&1 || { cat "$log" && false; }
}

keep_license() { cp "$sources/$1/debian/copyright" "$prefix/licenses/$1.txt"; }

# with_cmake PACKAGE OPTION... builds and installs a source package.
with_cmake() {
    local package=$1
    shift
    say "Building $package for $system"
    # From a copy, since some write into their sources.
    cp -Rp "$sources/$package" "$work"
    logged cmake -S "$work/$package" -B "$work/build-$package" -G Ninja --toolchain "$toolchain" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE="-O2 -DNDEBUG -w" -DCMAKE_CXX_FLAGS_RELEASE="-Os -DNDEBUG -w" \
        -DBUILD_SHARED_LIBS=OFF -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_POLICY_VERSION_MINIMUM=3.5 "$@"
    logged cmake --build "$work/build-$package" --target install
    keep_license "$package"
}

# with_configure PACKAGE FOLDER... does the same for one with a configure script, making only those folders.
with_configure() (
    package=$1
    shift
    say "Building $package for $system"
    cp -Rp "$sources/$package" "$work"
    cd "$work/$package"
    logged ./configure "${configure_options[@]}" --prefix="$prefix" --disable-shared --disable-dependency-tracking \
        CFLAGS="-O1 -w"
    for folder in "$@"; do
        # Debian's patches make the generated files look stale.
        logged make -j "$(cores)" -C "$folder" install {ACLOCAL,AUTOCONF,AUTOHEADER,AUTOMAKE}=:
    done
    keep_license "$package"
)

# Its Makefile cannot build for another system, so CMake gets a list of the sources that write a GIF, and
# that read one in the tests.
with_giflib() {
    say "Building giflib for $system"
    cp -Rp "$sources/giflib" "$work/gif"
    cat >"$work/gif/CMakeLists.txt" <<'LIST'
cmake_minimum_required(VERSION 3.16)
project(gif C)
add_library(gif STATIC dgif_lib.c egif_lib.c gifalloc.c gif_hash.c openbsd-reallocarray.c)
install(TARGETS gif DESTINATION lib)
install(FILES gif_lib.h DESTINATION include)
LIST
    logged cmake -S "$work/gif" -B "$work/build-gif" -G Ninja --toolchain "$toolchain" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_C_FLAGS_RELEASE="-O2 -DNDEBUG -w" -DCMAKE_INSTALL_PREFIX="$prefix"
    logged cmake --build "$work/build-gif" --target install
    keep_license giflib
}

build_prefix() {
    sources=$("$root/packaging/libraries/sources.sh")
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    export REFRACT_LIBRARIES=$prefix
    mkdir -p "$prefix"
    cp -R "$sources/header-only/." "$prefix"
    # Beside the rest, since configuring uses just one core. For Linux, Debian has built it already.
    if [ "$system" = linux ]; then
        keep_license libunistring
    else
        # Hiding its inner names compiles every file twice, and matters only to a shared library.
        configure_options+=(--disable-namespacing)
        with_configure libunistring lib
    fi &
    local unistring=$!
    with_cmake libsdl2 "${sdl_options[@]}"
    with_cmake freetype -DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON
    # Without HarfBuzz, Inter loses its kerning.
    with_cmake harfbuzz -DHB_HAVE_FREETYPE=ON -DHB_{BUILD_SUBSET,HAVE_CORETEXT}=OFF
    with_cmake libsdl2-ttf -DSDL2TTF_{VENDORED,SAMPLES}=OFF -DSDL2TTF_HARFBUZZ=ON
    with_cmake libsdl2-mixer -DSDL2MIXER_{VENDORED,SAMPLES,CMD,FLAC,MOD,MP3,MIDI,OPUS,VORBIS}=OFF
    with_cmake libsdl2-image -DSDL2IMAGE_{VENDORED,SAMPLES,BACKEND_IMAGEIO}=OFF -DSDL2IMAGE_BACKEND_STB=ON
    with_cmake fmtlib -DFMT_{DOC,TEST}=OFF
    with_giflib
    with_configure fribidi gen.tab lib
    wait $unistring
    # Catch2's CMake config insists on this library being there, though the tests bring their own main.
    printf '!<arch>\n' >"$prefix/lib/libCatch2WithMain.a"
    case $system in
    linux) cp /usr/share/doc/gcc-11-base/copyright "$prefix/licenses/gcc-runtime.txt" ;;
    windows)
        cp /usr/share/doc/mingw-w64-common/copyright "$prefix/licenses/mingw-w64.txt"
        cp /usr/share/doc/gcc-mingw-w64-base/copyright "$prefix/licenses/gcc-runtime.txt"
        ;;
    esac
    touch "$prefix/complete"
}

{
    install_packages "${tools[@]}"
    [ -e "$prefix/complete" ] || build_prefix
} >&2
echo "$prefix"
