# What every target of ours has in common.

function(refract_configure target)
    target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}/include")
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /we4062 /permissive- /utf-8 /bigobj $<$<BOOL:${REFRACT_WERROR}>:/WX>)
        target_compile_definitions(${target} PRIVATE NOMINMAX _CRT_SECURE_NO_WARNINGS)
    else()
        # In every build, so that a new kind of piece or move cannot be forgotten.
        target_compile_options(${target} PRIVATE -Werror=switch)
    endif()
    # Looking for warnings takes a twelfth of the compiler's time, which a player's build need not spend.
    if(REFRACT_WERROR AND NOT MSVC)
        target_compile_options(${target} PRIVATE
            -Werror -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast
            -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wformat=2
            # GCC 12 reports an overlap that cannot happen inside std::string (its bug 105329).
            $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
    endif()
    # Left to itself, GCC spends a twelfth of its time collecting garbage, to save memory that any machine has.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=786432>)
    if(MINGW)
        # GCC for Windows assumes that an inline function spares the registers that this unit's copy of it spares. The
        # linker may keep another unit's copy, which was optimized less, and the solver then lost its portals.
        target_compile_options(${target} PRIVATE -Wa,-mbig-obj $<$<CXX_COMPILER_ID:GNU>:-fno-ipa-ra>)
    endif()
endfunction()

# refract_module(NAME USES ... HIDES ...) makes the library refract_NAME from all of src/NAME but its main.cpp.
# A file that ends in _windows, _posix, _macos or _linux is only for that system.
function(refract_module name)
    cmake_parse_arguments(PARSE_ARGV 1 module "" "" "USES;HIDES")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${name}/*.cpp)
    if(WIN32)
        set(foreign "posix|macos|linux")
    elseif(APPLE)
        set(foreign "windows|linux")
    else()
        set(foreign "windows|macos")
    endif()
    list(FILTER sources EXCLUDE REGEX "(/main|_(${foreign}))\\.cpp$")
    add_library(refract_${name} STATIC ${sources})
    # The names in a system's headers must not reach other files.
    list(FILTER sources INCLUDE REGEX "(_(windows|macos)|speech/.*_linux)\\.cpp$")
    set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_link_libraries(refract_${name} PUBLIC ${module_USES} PRIVATE ${module_HIDES})
    refract_configure(refract_${name})
endfunction()
