# Turns each catalog in po/ into resources/languages, a line of languages.inc, and the glyphs that only it needs.

set(generated "${PROJECT_BINARY_DIR}/generated")
file(GLOB catalogs CONFIGURE_DEPENDS po/*.po)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${catalogs})
find_program(MSGFMT msgfmt)
find_program(HB_SUBSET hb-subset)
if(NOT MSGFMT)
    message(WARNING "gettext's msgfmt is missing, so the game will speak only English. ./scripts/play installs it.")
    set(catalogs "")
endif()

# The faces of Noto Sans CJK, in its order. Our own fonts have the Latin, Greek and Cyrillic letters.
set(cjk_languages ja ko zh-Hans zh-Hant)
set(cjk_roles sans sans-bold)
set(cjk_weights Regular Bold)

file(REMOVE_RECURSE "${resources}/languages")
file(MAKE_DIRECTORY "${resources}/languages")
set(rules "")
foreach(catalog IN LISTS catalogs)
    cmake_path(GET catalog STEM code)
    execute_process(COMMAND "${MSGFMT}" --check --no-hash --endianness=little -o "${resources}/languages/${code}.mo" "${catalog}"
                    COMMAND_ERROR_IS_FATAL ANY)
    # msgfmt has checked that the rule is plain arithmetic. A header's lines may be wrapped anywhere.
    file(READ "${catalog}" header)
    string(REGEX REPLACE "\"\r?\n\"" "" header "${header}")
    if(NOT header MATCHES "[; ]plural=([-+*/%<>=!&|?:()n0-9 ]+)")
        message(FATAL_ERROR "${catalog} has no Plural-Forms.")
    endif()
    string(APPEND rules "{\"${code}\", []([[maybe_unused]] std::uint64_t n) { return static_cast<std::size_t>(${CMAKE_MATCH_1}); }},\n")

    list(FIND cjk_languages ${code} face)
    if(face GREATER_EQUAL 0 AND REFRACT_BUILDS_GAME)
        foreach(role weight IN ZIP_LISTS cjk_roles cjk_weights)
            find_file(REFRACT_FONT_cjk_${role} NAMES NotoSansCJK-${weight}.ttc PATHS ${font_folders}
                      PATH_SUFFIXES ${font_subfolders} NO_CMAKE_FIND_ROOT_PATH)
            if(REFRACT_FONT_cjk_${role} AND HB_SUBSET)
                execute_process(COMMAND "${HB_SUBSET}" "${REFRACT_FONT_cjk_${role}}" --face-index=${face} "--text-file=${catalog}"
                                        --drop-tables+=GSUB,GPOS "--output-file=${resources}/languages/${code}.${role}.font"
                                COMMAND_ERROR_IS_FATAL ANY)
            else()
                message(STATUS "Noto Sans CJK or hb-subset not found; ${code} will use the system's fonts.")
            endif()
        endforeach()
    endif()
endforeach()
file(CONFIGURE OUTPUT "${generated}/languages.inc" CONTENT "${rules}")
