add_library(refract_test_support STATIC support/main.cpp support/random_levels.cpp)
target_include_directories(refract_test_support PUBLIC .)
target_compile_definitions(refract_test_support PUBLIC
    REFRACT_CATCH_MAJOR=${Catch2_VERSION_MAJOR} REFRACT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(refract_test_support PUBLIC refract_io fmt::fmt Catch2::Catch2)
refract_configure(refract_test_support)

# refract_tests(PROGRAM TAGS ... SOURCES ... USES ...) makes a program, and a CTest entry for each tag.
function(refract_tests program)
    cmake_parse_arguments(PARSE_ARGV 1 tests "" "" "TAGS;SOURCES;USES")
    add_executable(${program} ${tests_SOURCES})
    target_link_libraries(${program} PRIVATE refract_test_support ${tests_USES})
    refract_configure(${program})
    # Optimizing the assertions themselves would double the build's time and gain nothing.
    target_compile_options(${program} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    foreach(tag IN LISTS tests_TAGS)
        add_test(NAME ${tag} COMMAND ${program} --warn NoAssertions "[${tag}]")
        set_tests_properties(${tag} PROPERTIES FAIL_REGULAR_EXPRESSION "No tests ran")
    endforeach()
endfunction()

refract_tests(refract-tests
    TAGS core search generator play io save synth cli levels
    SOURCES cli/commands_test.cpp core/light_test.cpp core/moves_test.cpp core/movement_test.cpp
            io/importers_test.cpp io/level_file_test.cpp io/level_shelf_test.cpp io/save_test.cpp
            levels/drift_test.cpp levels/dungeon_test.cpp levels/refract_test.cpp
            play/daily_test.cpp play/editor_test.cpp play/game_test.cpp play/hint_test.cpp
            io/share_code_test.cpp search/puzzle_maker_test.cpp search/solver_test.cpp search/verdict_test.cpp
            search/endless_test.cpp search/reasoning_test.cpp
            synth/sound_test.cpp
    USES refract_cli refract_synth)

if(REFRACT_BUILDS_GAME)
    add_library(refract_test_rig STATIC app/players.cpp app/rig.cpp)
    target_link_libraries(refract_test_rig PUBLIC refract_app refract_test_support)
    refract_configure(refract_test_rig)

    add_executable(refract-pictures app/pictures.cpp)
    target_link_libraries(refract-pictures PRIVATE refract_test_rig)
    refract_configure(refract-pictures)

    refract_tests(refract-app-tests
        TAGS campaigns screens playing input look lab
        SOURCES app/campaigns_test.cpp app/input_test.cpp app/lab_test.cpp app/look_test.cpp
                app/playing_test.cpp app/screens_test.cpp
        USES refract_test_rig)

    add_test(NAME screenshot COMMAND refract refract/21 --data-dir unused --screenshot screenshot.png)
endif()
