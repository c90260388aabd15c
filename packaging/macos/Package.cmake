set(program_folder Refract.app/Contents/MacOS)
set(resource_folder Refract.app/Contents/Resources)

if(REFRACT_BUILDS_GAME)
    # Homebrew's libraries are built for the system they are installed on.
    execute_process(COMMAND sw_vers -productVersion OUTPUT_VARIABLE macos_version)
    string(REGEX MATCH "^[0-9]+" macos_major "${macos_version}")
    configure_file(macos/Info.plist.in Info.plist @ONLY)
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/Info.plist" DESTINATION Refract.app/Contents)
    install(FILES icons/refract.icns DESTINATION "${resource_folder}")
    # Room for the longer names that the libraries get inside the bundle.
    target_link_options(refract PRIVATE LINKER:-headerpad_max_install_names)
    set(last_install_step "${CMAKE_CURRENT_SOURCE_DIR}/macos/SealBundle.cmake")
endif()

set(CPACK_GENERATOR DragNDrop)
set(CPACK_PACKAGE_FILE_NAME "refract-${PROJECT_VERSION}-macos-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_DMG_VOLUME_NAME Refract)
set(CPACK_DMG_SLA_USE_RESOURCE_FILE_LICENSE OFF)
