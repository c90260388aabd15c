# Optimizing the assertions themselves would double the build's time and gain nothing.
set(unoptimized $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

# The helpers are compiled as part of each program that uses them, since a unit of their own would read all the same
# headers once more.
add_library(refract_test_support INTERFACE)
target_sources(refract_test_support INTERFACE support/random_levels.cpp)
target_include_directories(refract_test_support INTERFACE . ../src)
target_compile_definitions(refract_test_support INTERFACE
    CATCH_CONFIG_FAST_COMPILE REFRACT_CATCH_MAJOR=${Catch2_VERSION_MAJOR} REFRACT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(refract_test_support INTERFACE refract_io refract_words Catch2::Catch2)

# The system's build of Catch2's runner saves compiling it, but suits only the system's own standard library.
if(REFRACT_COMPILE_CATCH)
    add_library(refract_test_runner STATIC support/main.cpp)
    target_compile_definitions(refract_test_runner PRIVATE REFRACT_CATCH_MAJOR=${Catch2_VERSION_MAJOR})
    target_compile_options(refract_test_runner PRIVATE ${unoptimized})
    target_link_libraries(refract_test_runner PUBLIC Catch2::Catch2)
else()
    add_library(refract_test_runner INTERFACE)
    target_link_libraries(refract_test_runner INTERFACE Catch2::Catch2WithMain)
endif()

# refract_tests(PROGRAM SOURCES... MODULES ... USES ...) makes a program, and a CTest entry for each of its tags.
function(refract_tests program)
    cmake_parse_arguments(PARSE_ARGV 1 tests "" "" "MODULES;USES")
    add_library(${program}-cases OBJECT ${tests_UNPARSED_ARGUMENTS})
    target_link_libraries(${program}-cases PRIVATE refract_test_support ${tests_USES})
    refract_configure(${program}-cases)
    target_compile_options(${program}-cases PRIVATE ${unoptimized})
    if(MINGW)
        # Unoptimized, every template gets a section, and an object file has room for only 10 MB of their names.
        set_target_properties(${program}-cases PROPERTIES UNITY_BUILD_BATCH_SIZE 35)
    endif()

    # A linker keeps the first copy of each template that it meets. So the modules' optimized copies must come before
    # those of the tests, or the game under test runs at half its speed.
    list(TRANSFORM tests_MODULES REPLACE ".+" "$<TARGET_OBJECTS:refract_\\0>")
    add_executable(${program} ${tests_MODULES} $<TARGET_OBJECTS:${program}-cases>)
    set_target_properties(${program} PROPERTIES LINKER_LANGUAGE CXX)
    target_link_libraries(${program} PRIVATE ${program}-cases refract_test_runner)
    set(groups "${CMAKE_CURRENT_BINARY_DIR}/${program}-groups.cmake")
    file(GENERATE OUTPUT "${groups}" CONTENT
         "include(\"${CMAKE_CURRENT_SOURCE_DIR}/DiscoverGroups.cmake\")
          refract_discover_groups(\"$<TARGET_FILE:${program}>\")")
    set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "${groups}")
endfunction()

# Found, and not listed, because a test file that is left out fails nothing.
file(GLOB_RECURSE engine_tests CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *_test.cpp)
set(app_tests ${engine_tests})
list(FILTER app_tests INCLUDE REGEX "^app/")
list(FILTER engine_tests EXCLUDE REGEX "^app/")
if(NOT UNIX)
    list(REMOVE_ITEM engine_tests io/save_faults_test.cpp)
endif()
set(engine core solve reason author generate play words io)
# Unlike the assertions, this checker has loops that need optimizing.
set_source_files_properties(reason/route_checker.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O1>)
refract_tests(refract-tests ${engine_tests} reason/route_checker.cpp MODULES ${engine} USES refract_cli refract_synth)

if(UNIX AND MSGFMT AND NOT CMAKE_CROSSCOMPILING)
    add_test(NAME catalogs COMMAND "${PROJECT_SOURCE_DIR}/scripts/catalogs" check)
endif()

# Only clang can link this; scripts/fuzz does.
add_executable(refract-fuzz EXCLUDE_FROM_ALL fuzz/readers.cpp)
target_include_directories(refract-fuzz PRIVATE ../src)
target_link_libraries(refract-fuzz PRIVATE refract_io)
target_link_options(refract-fuzz PRIVATE -fsanitize=fuzzer)
refract_configure(refract-fuzz)

if(REFRACT_BUILDS_GAME)
    add_library(refract_test_rig INTERFACE)
    target_sources(refract_test_rig INTERFACE app/layout.cpp app/players.cpp app/rig.cpp app/tours.cpp)
    target_link_libraries(refract_test_rig INTERFACE refract_app refract_test_support)
    target_compile_definitions(refract_test_rig INTERFACE SDL_MAIN_HANDLED)

    add_executable(refract-pictures EXCLUDE_FROM_ALL app/pictures.cpp)
    target_link_libraries(refract-pictures PRIVATE refract_test_rig refract::SDL2_image)
    refract_configure(refract-pictures)

    refract_tests(refract-app-tests ${app_tests} MODULES ${engine} app USES refract_test_rig)
    add_test(NAME screenshot COMMAND refract refract/21 --data-dir unused --screenshot screenshot.png)
endif()
