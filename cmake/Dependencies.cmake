# Finds the system's packages, and sets REFRACT_BUILDS_GAME and REFRACT_BUILDS_TESTS.

find_package(Threads REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(nlohmann_json 3.9 CONFIG REQUIRED)
find_package(CLI11 CONFIG REQUIRED)

# Resolves an ON, OFF or AUTO option, given what it needs that was not found.
function(refract_decide option missing result)
    if(missing AND NOT ${option} STREQUAL "AUTO")
        message(FATAL_ERROR "${option} is on, but these are missing: ${missing}. ./scripts/play installs them.")
    elseif(missing)
        message(WARNING "${option} is off because these are missing: ${missing}. ./scripts/play installs them.")
    else()
        set(${result} ON PARENT_SCOPE)
    endif()
endfunction()

# Some systems ship an SDL library with no CMake config, or a broken one.
macro(refract_find_sdl name header)
    find_package(${name} CONFIG QUIET)
    if(NOT TARGET ${name}::${name})
        find_path(${name}_HEADERS ${header} PATH_SUFFIXES SDL2)
        find_library(${name}_BINARY ${name})
        if(${name}_HEADERS AND ${name}_BINARY)
            add_library(${name}::${name} UNKNOWN IMPORTED)
            set_target_properties(${name}::${name} PROPERTIES
                IMPORTED_LOCATION "${${name}_BINARY}" INTERFACE_INCLUDE_DIRECTORIES "${${name}_HEADERS}")
        else()
            list(APPEND missing_sdl ${name})
        endif()
    endif()
endmacro()

if(REFRACT_GAME)
    refract_find_sdl(SDL2 SDL.h)
    refract_find_sdl(SDL2_ttf SDL_ttf.h)
    refract_find_sdl(SDL2_mixer SDL_mixer.h)
    refract_find_sdl(SDL2_image SDL_image.h)
    refract_decide(REFRACT_GAME "${missing_sdl}" REFRACT_BUILDS_GAME)
endif()

if(REFRACT_TESTS)
    find_package(Catch2 CONFIG QUIET)
    if(NOT Catch2_FOUND)
        set(missing_catch Catch2)
    endif()
    refract_decide(REFRACT_TESTS "${missing_catch}" REFRACT_BUILDS_TESTS)
endif()
