find_package(benchmark CONFIG REQUIRED)

function(refract_benchmark program source)
    add_executable(${program} ${source})
    target_link_libraries(${program} PRIVATE ${ARGN})
    refract_configure(${program})
endfunction()

refract_benchmark(refract-grades grades.cpp refract_generate fmt::fmt)
target_include_directories(refract-grades PRIVATE ../src)
refract_benchmark(refract-node-benchmarks nodes.cpp refract_generate fmt::fmt)
target_include_directories(refract-node-benchmarks PRIVATE ../src ../tests)
refract_benchmark(refract-engine-benchmarks engine.cpp refract_test_support benchmark::benchmark)

if(UNIX)
    refract_benchmark(refract-tray-benchmarks tray.cpp refract_io fmt::fmt)
endif()

if(REFRACT_BUILDS_GAME AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    refract_benchmark(refract-bare-window bare_window.cpp refract::SDL2)
    refract_benchmark(refract-first-frame first_frame.cpp refract_app)
    refract_benchmark(refract-window-benchmarks window.cpp refract_test_rig benchmark::benchmark)
    add_dependencies(refract-window-benchmarks refract-bare-window refract-first-frame)
endif()
