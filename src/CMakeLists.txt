refract_module(core HIDES refract::unistring)
# In a large unit GCC stops inlining before it has done the tracer's loop, which then takes half as long again.
set_source_files_properties(core/light.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
refract_module(solve USES refract_core)
refract_module(reason USES refract_solve)
refract_module(author USES refract_reason)
refract_module(generate USES refract_author)
refract_module(tasks USES Threads::Threads)
refract_module(play USES refract_generate refract_tasks HIDES fmt::fmt)
refract_module(words USES refract_play fmt::fmt)
refract_module(io USES refract_play nlohmann_json::nlohmann_json HIDES fmt::fmt)
target_include_directories(refract_io SYSTEM PRIVATE "${generated}")
refract_module(synth)
refract_module(cli USES refract_io refract_words HIDES CLI11::CLI11)
target_compile_definitions(refract_cli PRIVATE REFRACT_VERSION="${PROJECT_VERSION}")

add_executable(refract-cli cli/main.cpp)
target_link_libraries(refract-cli PRIVATE refract_cli)
refract_configure(refract-cli)

if(REFRACT_BUILDS_GAME)
    refract_module(app
        USES refract_io refract_words refract_synth refract::SDL2 refract::SDL2_ttf refract::late_libraries
        HIDES refract::fribidi refract::harfbuzz refract::gif ${system_libraries})
    target_include_directories(refract_app PUBLIC app)
    # SDL.h would otherwise bring in every vector instruction of the processor.
    target_compile_definitions(refract_app PUBLIC SDL_DISABLE_IMMINTRIN_H)

    if(MINGW)
        # They implement the system's interfaces, none of which has a virtual destructor.
        set_source_files_properties(app/gfx/system_fonts_windows.cpp app/speech/voices_windows.cpp
                                    PROPERTIES COMPILE_OPTIONS -Wno-non-virtual-dtor)
    endif()

    add_executable(refract WIN32 app/main.cpp)
    target_link_libraries(refract PRIVATE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> refract_app CLI11::CLI11)
    target_compile_definitions(refract PRIVATE REFRACT_VERSION="${PROJECT_VERSION}")
    refract_configure(refract)
endif()

# The searches and the sound have the loops that gain from -O3. These parts would only take longer to compile, and
# take more memory to run.
foreach(target IN ITEMS refract_author refract_play refract_words refract_io refract_cli refract_app refract)
    if(TARGET ${target} AND NOT MSVC)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
endforeach()
