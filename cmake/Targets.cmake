# What every target of ours has in common.

function(refract_configure target)
    target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}/include")
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /permissive- /utf-8 /bigobj $<$<BOOL:${REFRACT_WERROR}>:/WX>)
        target_compile_definitions(${target} PRIVATE NOMINMAX _CRT_SECURE_NO_WARNINGS)
    else()
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast
            -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wformat=2
            # GCC 12 reports an overlap that cannot happen inside std::string (its bug 105329).
            $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
            $<$<BOOL:${REFRACT_WERROR}>:-Werror>)
    endif()
    if(MINGW)
        target_compile_options(${target} PRIVATE -Wa,-mbig-obj)
    endif()
endfunction()

# refract_module(NAME SOURCES ... USES ... HIDES ...) makes the library refract_NAME from src/NAME.
function(refract_module name)
    cmake_parse_arguments(PARSE_ARGV 1 module "" "" "SOURCES;USES;HIDES")
    list(TRANSFORM module_SOURCES PREPEND "${name}/")
    add_library(refract_${name} STATIC ${module_SOURCES})
    target_link_libraries(refract_${name} PUBLIC ${module_USES} PRIVATE ${module_HIDES})
    refract_configure(refract_${name})
endfunction()
