set(program_folder bin)
set(resource_folder share/refract)

foreach(program IN LISTS programs)
    configure_file(linux/${program}.6.in ${program}.6 @ONLY)
    execute_process(COMMAND gzip -9nf "${CMAKE_CURRENT_BINARY_DIR}/${program}.6" COMMAND_ERROR_IS_FATAL ANY)
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${program}.6.gz" DESTINATION share/man/man6)
endforeach()
install(FILES ../LICENSE DESTINATION share/doc/refract RENAME copyright)

if(REFRACT_BUILDS_GAME)
    configure_file(linux/refract.desktop.in ${app_id}.desktop @ONLY)
    configure_file(linux/refract.metainfo.xml.in ${app_id}.metainfo.xml @ONLY)
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${app_id}.desktop" DESTINATION share/applications)
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${app_id}.metainfo.xml" DESTINATION share/metainfo)
    install(FILES linux/refract-mime.xml DESTINATION share/mime/packages RENAME ${app_id}.xml)
    foreach(side 48 128 256)
        install(FILES icons/refract-${side}.png DESTINATION share/icons/hicolor/${side}x${side}/apps
                RENAME ${app_id}.png)
    endforeach()
endif()

set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "puzzle game of mirrors and colored light")
# The tarball carries its libraries, and the Debian package takes the system's.
if(REFRACT_LIBRARIES)
    set(CPACK_GENERATOR TGZ)
else()
    set(CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_FILE_NAME "refract-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "${CPACK_PACKAGE_VENDOR} <maintainers@refract.invalid>")
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, and so are not found by looking at the programs.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libfontconfig1, libsdl2-image-2.0-0, libsdl2-mixer-2.0-0")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk, speech-dispatcher")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Turn and place mirrors to mix red, green and blue light into the exact color\nthat each receiver asks for.")
