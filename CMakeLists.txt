cmake_minimum_required(VERSION 3.21)
project(Refract VERSION 1.0.0 DESCRIPTION "A puzzle game of mirrors and colored light" LANGUAGES CXX)
set(release_date 2026-12-25)

set(REFRACT_GAME AUTO CACHE STRING "Build the game, which needs SDL2: ON, OFF or AUTO")
set(REFRACT_TESTS AUTO CACHE STRING "Build the tests, which need Catch2: ON, OFF or AUTO")
set(REFRACT_LIBRARIES "" CACHE PATH "The static libraries that packaging/libraries/build.sh has made")
set(REFRACT_FONTS "" CACHE PATH "Where the fonts' releases are unpacked, on a system that has no packages of them")
option(REFRACT_BENCHMARKS "Build the benchmarks, which need the tests and Google Benchmark" OFF)
option(REFRACT_COMPILE_CATCH "Compile Catch2's runner, where the system's build of it does not suit the compiler" OFF)
option(REFRACT_WERROR "Turn on strict warnings, and treat them as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Most of the compiler's time goes on headers and templates, once for each unit. So a unity build has few units: on two
# cores, one for each module.
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
math(EXPR files_per_unit "8 + 160 / ${cores}")
set(CMAKE_UNITY_BUILD_BATCH_SIZE ${files_per_unit} CACHE STRING "Files compiled together in a unity build")
# Without this, Make compiles a module only once those that it uses are linked, and leaves cores idle.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
# The expression keeps multi-configuration generators from adding a folder between programs and resources.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>")

if(WIN32)
    enable_language(RC)
endif()

include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)
include(cmake/Resources.cmake)
include(cmake/Languages.cmake)
include(cmake/Licenses.cmake)

add_subdirectory(src)
add_subdirectory(packaging)
if(REFRACT_BUILDS_TESTS)
    enable_testing()
    add_subdirectory(tests)
    if(REFRACT_BENCHMARKS)
        add_subdirectory(benchmarks)
    endif()
endif()
