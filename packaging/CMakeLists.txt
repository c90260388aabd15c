# Where things are installed, and how CPack wraps them. find_resources knows each of these layouts.

set(app_id game.refract.Refract)
set(programs refract-cli)
if(REFRACT_BUILDS_GAME)
    list(APPEND programs refract)
endif()

set(CPACK_PACKAGE_VENDOR "The Refract developers")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

if(WIN32)
    include(windows/Package.cmake)
elseif(APPLE)
    include(macos/Package.cmake)
else()
    include(linux/Package.cmake)
endif()

install(TARGETS ${programs} RUNTIME DESTINATION "${program_folder}")
install(DIRECTORY "${resources}/" DESTINATION "${resource_folder}")
if(last_install_step)
    install(SCRIPT "${last_install_step}")
endif()

include(CPack)
