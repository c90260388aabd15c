# Optimizing the assertions themselves would double the build's time and gain nothing.
set(unoptimized $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

add_library(refract_test_support STATIC support/main.cpp support/random_levels.cpp)
target_include_directories(refract_test_support PUBLIC .)
target_compile_definitions(refract_test_support PUBLIC
    REFRACT_CATCH_MAJOR=${Catch2_VERSION_MAJOR} REFRACT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(refract_test_support PUBLIC refract_io fmt::fmt-header-only Catch2::Catch2)
refract_configure(refract_test_support)
# Catch2 2 compiles its runner into this file, if it is the first to include the header.
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "${unoptimized}")

function(refract_test_groups program)
    foreach(tag IN LISTS ARGN)
        add_test(NAME ${tag} COMMAND ${program} --warn NoAssertions "[${tag}]")
        set_tests_properties(${tag} PROPERTIES FAIL_REGULAR_EXPRESSION "No tests ran")
    endforeach()
endfunction()

# refract_tests(PROGRAM TAGS ... SOURCES ... USES ...) makes a program, and a CTest entry for each tag.
function(refract_tests program)
    cmake_parse_arguments(PARSE_ARGV 1 tests "" "" "TAGS;SOURCES;USES")
    add_executable(${program} ${tests_SOURCES})
    target_link_libraries(${program} PRIVATE refract_test_support ${tests_USES})
    refract_configure(${program})
    target_compile_options(${program} PRIVATE ${unoptimized})
    refract_test_groups(${program} ${tests_TAGS})
endfunction()

refract_tests(refract-tests
    TAGS core search generator play io save threads synth cli levels
    SOURCES cli/commands_test.cpp core/light_test.cpp core/moves_test.cpp core/movement_test.cpp
            io/importers_test.cpp io/level_file_test.cpp io/level_shelf_test.cpp io/save_test.cpp
            levels/drift_test.cpp levels/dungeon_test.cpp levels/refract_test.cpp
            play/daily_test.cpp play/editor_test.cpp play/game_test.cpp play/hint_test.cpp
            io/share_code_test.cpp search/puzzle_maker_test.cpp search/solver_test.cpp search/verdict_test.cpp
            search/endless_test.cpp search/reasoning_test.cpp
            synth/sound_test.cpp
    USES refract_cli refract_synth)

if(UNIX)
    target_sources(refract-tests PRIVATE io/save_faults_test.cpp)
    refract_test_groups(refract-tests faults)
endif()

# Only clang can link this; scripts/fuzz does.
add_executable(refract-fuzz EXCLUDE_FROM_ALL fuzz/readers.cpp)
target_include_directories(refract-fuzz PRIVATE ../src/io)
target_link_libraries(refract-fuzz PRIVATE refract_io)
target_link_options(refract-fuzz PRIVATE -fsanitize=fuzzer)
refract_configure(refract-fuzz)

if(REFRACT_BUILDS_GAME)
    add_library(refract_test_rig STATIC app/players.cpp app/rig.cpp)
    target_link_libraries(refract_test_rig PUBLIC refract_app refract_test_support)
    target_compile_definitions(refract_test_rig PUBLIC SDL_MAIN_HANDLED)
    refract_configure(refract_test_rig)

    add_executable(refract-pictures EXCLUDE_FROM_ALL app/pictures.cpp)
    target_link_libraries(refract-pictures PRIVATE refract_test_rig refract::SDL2_image)
    refract_configure(refract-pictures)

    refract_tests(refract-app-tests
        TAGS campaigns screens playing input look lab monkey
        SOURCES app/campaigns_test.cpp app/input_test.cpp app/lab_test.cpp app/look_test.cpp
                app/monkey_test.cpp app/playing_test.cpp app/screens_test.cpp
        USES refract_test_rig)

    # The longest, so it starts first.
    set_tests_properties(monkey PROPERTIES COST 100)
    add_test(NAME screenshot COMMAND refract refract/21 --data-dir unused --screenshot screenshot.png)
endif()
