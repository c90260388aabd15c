refract_module(core
    SOURCES apply.cpp light.cpp move.cpp movement.cpp names.cpp optic.cpp state.cpp text.cpp validate.cpp)

refract_module(search
    SOURCES analysis.cpp beam_search.cpp settings.cpp solver.cpp state_search.cpp state_store.cpp
            generator/appeal.cpp generator/campaign.cpp generator/disguise.cpp generator/generator.cpp
            generator/goals.cpp generator/path.cpp
    USES refract_core)

refract_module(play
    SOURCES background_solver.cpp game.cpp hint.cpp progress.cpp
    USES refract_search Threads::Threads)

if(WIN32)
    set(system_source system_windows.cpp)
else()
    set(system_source system_posix.cpp)
endif()
refract_module(io
    SOURCES autosaver.cpp dungeon_map.cpp encoding.cpp files.cpp json_reader.cpp level_file.cpp level_reader.cpp
            level_writer.cpp library.cpp locations.cpp save_file.cpp save_folder.cpp solstice_code.cpp
            ${system_source}
    USES refract_play nlohmann_json::nlohmann_json
    HIDES fmt::fmt)

refract_module(cli
    SOURCES arguments.cpp board_text.cpp commands.cpp
    USES refract_io
    HIDES CLI11::CLI11 fmt::fmt)
target_compile_definitions(refract_cli PRIVATE REFRACT_VERSION="${PROJECT_VERSION}")

add_executable(refract-cli cli/main.cpp)
target_link_libraries(refract-cli PRIVATE refract_cli)
refract_configure(refract-cli)
