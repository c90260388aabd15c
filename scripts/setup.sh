# shellcheck shell=bash
# Sourced by the other scripts: installs what is missing, and builds into build/.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

say() { printf '%s\n' "$*" >&2; }

fail() {
    say "$@"
    exit 1
}

has() { command -v "$1" >/dev/null 2>&1; }

as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    elif has sudo; then
        sudo "$@"
    else
        say "That needs root, and there is no sudo. As root, run: $*"
        return 1
    fi
}

package_manager() {
    local manager
    for manager in apt-get dnf pacman brew; do
        if has "$manager"; then
            echo "$manager"
            return
        fi
    done
}

is_installed() {
    case $(package_manager) in
    apt-get) [ "$(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null)" = installed ] ;;
    dnf) rpm -q --whatprovides "$1" >/dev/null 2>&1 ;;
    pacman) pacman -T "$1" >/dev/null 2>&1 ;;
    brew) brew list "$1" >/dev/null 2>&1 ;;
    esac
}

# Scripts that run side by side take turns at apt by locking this folder, since apt itself refuses the second.
apt_turn=/var/lib/apt

update_apt() { as_root flock "$apt_turn" apt-get update -qq; }

# Installs those of the named packages that are not there yet.
install_packages() {
    local package missing=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    say "Installing with $(package_manager): ${missing[*]}"
    case $(package_manager) in
    apt-get)
        update_apt
        as_root flock "$apt_turn" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
        ;;
    dnf) as_root dnf install -y "${missing[@]}" ;;
    pacman) as_root pacman -S --needed --noconfirm "${missing[@]}" ;;
    brew) brew install "${missing[@]}" ;;
    esac
}

install_dependencies() {
    case $(package_manager) in
    apt-get)
        install_packages g++ make cmake libsdl2-dev libsdl2-ttf-dev libsdl2-mixer-dev libsdl2-image-dev \
            nlohmann-json3-dev libcli11-dev libfmt-dev catch2 fonts-inter fonts-jetbrains-mono \
            libunistring-dev libfribidi-dev libharfbuzz-dev libgif-dev libfontconfig-dev gettext libharfbuzz-bin fonts-noto-cjk \
            libatk-bridge2.0-dev libatk1.0-dev libdbus-1-dev libspeechd-dev
        ;;
    dnf)
        install_packages gcc-c++ make cmake SDL2-devel SDL2_ttf-devel SDL2_mixer-devel SDL2_image-devel \
            json-devel cli11-devel fmt-devel catch-devel rsms-inter-fonts jetbrains-mono-fonts \
            libunistring-devel fribidi-devel harfbuzz-devel giflib-devel fontconfig-devel gettext \
            google-noto-sans-cjk-fonts at-spi2-atk-devel atk-devel dbus-devel speech-dispatcher-devel
        ;;
    pacman)
        install_packages gcc make cmake sdl2 sdl2_ttf sdl2_mixer sdl2_image \
            nlohmann-json cli11 fmt catch2 inter-font ttf-jetbrains-mono libunistring fribidi harfbuzz giflib fontconfig \
            gettext harfbuzz-utils noto-fonts-cjk at-spi2-core dbus libspeechd
        ;;
    brew)
        install_packages cmake sdl2 sdl2_ttf sdl2_mixer sdl2_image \
            nlohmann-json cli11 fmt catch2 font-inter font-jetbrains-mono libunistring fribidi harfbuzz giflib gettext
        ;;
    *) say "Found none of apt, dnf, pacman and Homebrew; trying with what is installed (see docs/building.md)." ;;
    esac
}

# use_debian_release FOLDER deb|deb-src CODENAME sets up an apt of its own in that folder, for that release of Debian
# on the system's mirror. `apt_in FOLDER ARGUMENT...` then runs it. The system's own set-up is left alone.
use_debian_release() {
    mkdir -p "$1"/{sources,lists/partial,cache}
    update_apt
    apt-get indextargets --format "$2 \$(REPO_URI) $3 main" 'Identifier: Packages' 'Origin: Debian' 'Label: Debian' |
        sort -u >"$1/sources/sources.list"
    apt_in "$1" update
}

apt_in() {
    apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$1/sources" \
        -o Dir::State::Lists="$1/lists" -o Dir::Cache="$1/cache" -o APT::Sandbox::User="$(id -un)" "${@:2}"
}

# cache_for NAME RECIPE... names a folder outside the checkout. A change to a recipe makes a new one.
cache_for() { echo "${XDG_CACHE_HOME:-$HOME/.cache}/refract/$1-$(cat "${@:2}" | cksum | cut -d ' ' -f 1)"; }

cores() { getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2; }

# build_preset PRESET [TARGET...] configures a preset, and builds the named targets or everything.
build_preset() {
    local preset=$1 folder=$root/build-$1
    shift
    case $preset in release | strict) folder=$root/build ;; esac
    cmake -S "$root" --preset "$preset" >&2
    cmake --build "$folder" --parallel "$(cores)" ${1:+--target "$@"} >&2
}

# Builds the named targets into build/.
build() {
    install_dependencies
    build_preset release "$@"
}

# For the sanitizers, which clang compiles in half the time, and for libFuzzer, which only it has.
use_clang() {
    export CXX=clang++
    if has apt-get; then
        install_packages clang-16 libclang-rt-16-dev llvm-16
        CXX=clang++-16
    fi
}
