# Gathers what the programs read at run time into resources/, beside them in the build folder.

set(resources "${PROJECT_BINARY_DIR}/resources")

file(GLOB_RECURSE resource_files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" levels/* assets/*)
foreach(file IN LISTS resource_files)
    configure_file("${file}" "${resources}/${file}" COPYONLY)
endforeach()

set(font_folders
    "${REFRACT_FONTS}"
    /usr/share/fonts /usr/local/share/fonts "$ENV{HOME}/.local/share/fonts"
    /Library/Fonts "$ENV{HOME}/Library/Fonts" "$ENV{WINDIR}/Fonts" "$ENV{LOCALAPPDATA}/Microsoft/Windows/Fonts")
set(font_subfolders
    inter/extras/otf jetbrains-mono/fonts/ttf
    opentype/inter truetype/inter inter rsms-inter-fonts
    truetype/jetbrains-mono jetbrains-mono jetbrains-mono-fonts TTF OTF
    opentype/noto noto-cjk google-noto-sans-cjk-fonts)

# Copies the first of the named font files to resources/fonts/ROLE.font. Without it the game falls back.
function(refract_bundle_font role)
    find_file(REFRACT_FONT_${role} NAMES ${ARGN} PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders}
              NO_CMAKE_FIND_ROOT_PATH)
    if(REFRACT_FONT_${role})
        configure_file("${REFRACT_FONT_${role}}" "${resources}/fonts/${role}.font" COPYONLY)
    else()
        message(STATUS "Font ${ARGV1} not found; the game will use another.")
    endif()
endfunction()

if(REFRACT_BUILDS_GAME)
    refract_bundle_font(sans Inter-Medium.otf Inter-Medium.ttf Inter-Regular.otf Inter.ttc InterVariable.ttf)
    refract_bundle_font(sans-bold Inter-SemiBold.otf Inter-SemiBold.ttf Inter-Bold.otf)
    refract_bundle_font(mono JetBrainsMono-Regular.ttf JetBrainsMono-Regular.otf)
    refract_bundle_font(mono-bold JetBrainsMono-Bold.ttf JetBrainsMono-Bold.otf)
endif()
