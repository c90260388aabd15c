cmake_minimum_required(VERSION 3.21)
project(Refract VERSION 1.0.0 DESCRIPTION "A puzzle game of mirrors and colored light" LANGUAGES CXX)

set(REFRACT_GAME AUTO CACHE STRING "Build the game, which needs SDL2: ON, OFF or AUTO")
set(REFRACT_TESTS AUTO CACHE STRING "Build the tests, which need Catch2: ON, OFF or AUTO")
option(REFRACT_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# The expression keeps multi-configuration generators from adding a folder between programs and resources.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>")

include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)
include(cmake/Resources.cmake)

add_subdirectory(src)
add_subdirectory(benchmarks)
if(REFRACT_BUILDS_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
