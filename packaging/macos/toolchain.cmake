# For the bundle, which runs on both of Apple's processors and takes nothing from Homebrew.
set(CMAKE_OSX_ARCHITECTURES "arm64;x86_64" CACHE STRING "")
set(CMAKE_OSX_DEPLOYMENT_TARGET 11.0 CACHE STRING "")
set(CMAKE_IGNORE_PREFIX_PATH /opt/homebrew /usr/local /opt/local)
# Its tools may be used.
find_program(MSGFMT msgfmt PATHS /opt/homebrew/opt/gettext/bin /usr/local/opt/gettext/bin NO_DEFAULT_PATH)
find_program(HB_SUBSET hb-subset PATHS /opt/homebrew/opt/harfbuzz/bin /usr/local/opt/harfbuzz/bin NO_DEFAULT_PATH)
set(CMAKE_FIND_FRAMEWORK LAST)
list(PREPEND CMAKE_PREFIX_PATH "$ENV{REFRACT_LIBRARIES}")
