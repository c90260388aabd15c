# Run on install: copies Homebrew's libraries and their licenses into the bundle, and signs it ad hoc.

cmake_policy(VERSION 3.21)
include(BundleUtilities)

set(bundle "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/Refract.app")
execute_process(COMMAND brew --prefix OUTPUT_VARIABLE brew OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)

# Homebrew's SDL2 is sdl2-compat, which opens SDL3 by name at run time, where no tool can see it.
set(unlinked)
if(EXISTS "${brew}/lib/libSDL3.dylib")
    file(REAL_PATH "${brew}/lib/libSDL3.dylib" sdl3)
    set(unlinked "${bundle}/Contents/Frameworks/libSDL3.dylib")
    file(MAKE_DIRECTORY "${bundle}/Contents/Frameworks")
    file(COPY_FILE "${sdl3}" "${unlinked}")
endif()

set(BU_CHMOD_BUNDLE_ITEMS ON)
fixup_bundle("${bundle}" "${unlinked}" "${brew}/lib")

file(GLOB libraries "${bundle}/Contents/Frameworks/*.dylib")
foreach(library IN LISTS libraries)
    # Each library lies in the lib folder of its formula, whose license is one folder up.
    cmake_path(GET library FILENAME name)
    file(GLOB origins "${brew}/opt/*/lib/${name}")
    if(NOT origins)
        message(FATAL_ERROR "${name} is not from Homebrew, so its license is unknown")
    endif()
    list(GET origins 0 origin)
    file(REAL_PATH "${origin}" origin)
    cmake_path(GET origin PARENT_PATH folder)
    set(patterns LICEN[CS]E* COPYING* COPYRIGHT* *GPL* README*)
    list(TRANSFORM patterns PREPEND "${folder}/../")
    file(GLOB notices ${patterns})
    if(NOT notices)
        message(FATAL_ERROR "Found no license for ${origin}")
    endif()
    file(COPY ${notices} DESTINATION "${bundle}/Contents/Resources/licenses/${name}")
endforeach()

# From the inside out, since a signature covers what is within.
foreach(code IN LISTS libraries ITEMS "${bundle}/Contents/MacOS/refract-cli" "${bundle}")
    execute_process(COMMAND codesign --force --sign - "${code}" COMMAND_ERROR_IS_FATAL ANY)
endforeach()
execute_process(COMMAND codesign --verify --deep --strict "${bundle}" COMMAND_ERROR_IS_FATAL ANY)
