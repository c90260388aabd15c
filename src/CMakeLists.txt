refract_module(core
    SOURCES apply.cpp light.cpp move.cpp movement.cpp names.cpp optic.cpp state.cpp text.cpp utf8.cpp
            validate.cpp)

refract_module(search
    SOURCES analysis.cpp beam_search.cpp edit_cache.cpp lower_bound.cpp plain_search.cpp
            search_tree.cpp settings.cpp solver.cpp
            state_search.cpp state_store.cpp travel.cpp
            idle.cpp puzzle_maker.cpp reach.cpp surroundings.cpp verdict.cpp
            generator/appeal.cpp generator/campaign.cpp generator/disguise.cpp generator/generator.cpp
            generator/deepen.cpp generator/endless.cpp generator/goals.cpp generator/path.cpp generator/tiers.cpp
            reasoning/explain.cpp reasoning/grade.cpp reasoning/network.cpp reasoning/reasoner.cpp
            reasoning/wording.cpp
    USES refract_core)

refract_module(play
    SOURCES daily.cpp editor.cpp game.cpp hint.cpp progress.cpp
    USES refract_search Threads::Threads)

if(WIN32)
    set(system_sources system_windows.cpp terminal_windows.cpp)
    # The macros of windows.h must not reach other files.
    set_source_files_properties(io/system_windows.cpp io/terminal_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
    set(system_sources system_posix.cpp terminal_posix.cpp)
endif()
refract_module(io
    SOURCES autosaver.cpp dungeon_map.cpp encoding.cpp files.cpp json_reader.cpp level_file.cpp level_reader.cpp
            level_shelf.cpp level_writer.cpp library.cpp locations.cpp save_file.cpp save_folder.cpp solstice_code.cpp
            level_bits.cpp share_code.cpp unwrap.cpp
            ${system_sources}
    USES refract_play nlohmann_json::nlohmann_json
    HIDES fmt::fmt-header-only)

refract_module(cli
    SOURCES arguments.cpp board_text.cpp commands.cpp
    USES refract_io
    HIDES CLI11::CLI11 fmt::fmt-header-only)
target_compile_definitions(refract_cli PRIVATE REFRACT_VERSION="${PROJECT_VERSION}")

add_executable(refract-cli cli/main.cpp)
target_link_libraries(refract-cli PRIVATE refract_cli)
refract_configure(refract-cli)

refract_module(synth
    SOURCES effects.cpp music.cpp)

if(REFRACT_BUILDS_GAME)
    refract_module(app
        SOURCES app.cpp main_loop.cpp notices.cpp sharing.cpp
                board/beam_painter.cpp board/board_view.cpp board/color_marks.cpp board/light_flow.cpp
                board/looping_board.cpp board/mark_painter.cpp board/particles.cpp board/tile_painter.cpp
                gfx/artwork.cpp gfx/canvas.cpp gfx/shapes.cpp gfx/text_runs.cpp gfx/theme.cpp
                gfx/typesetter.cpp
                input/controllers.cpp input/keyboard.cpp input/translator.cpp
                screens/dialog.cpp screens/ending.cpp screens/guide.cpp screens/guide_charts.cpp
                screens/key_settings.cpp screens/overview.cpp screens/settings.cpp screens/title.cpp
                screens/daily.cpp screens/endless.cpp screens/text_prompt.cpp screens/venues.cpp
                screens/lab/details.cpp screens/lab/editing.cpp screens/lab/lab_screen.cpp
                screens/lab/my_levels.cpp screens/lab/palette.cpp screens/lab/workbench.cpp
                screens/play/board_controls.cpp screens/play/board_marks.cpp screens/play/match.cpp
                screens/play/phrases.cpp screens/play/play_screen.cpp screens/play/sidebar.cpp
                screens/play/terminal.cpp screens/play/toolbar.cpp
                sdl/audio.cpp sdl/platform.cpp sdl/window.cpp
                ui/interaction.cpp ui/page.cpp ui/widgets.cpp
        USES refract_io refract_synth refract::SDL2 refract::SDL2_ttf refract::SDL2_mixer
        HIDES refract::SDL2_image fmt::fmt-header-only)
    target_include_directories(refract_app PUBLIC app)

    add_executable(refract WIN32 app/main.cpp)
    target_link_libraries(refract PRIVATE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> refract_app CLI11::CLI11)
    target_compile_definitions(refract PRIVATE REFRACT_VERSION="${PROJECT_VERSION}")
    refract_configure(refract)
endif()
