set(program_folder .)
set(resource_folder resources)

configure_file(windows/refract.manifest refract.manifest COPYONLY)
configure_file(icons/refract.ico refract.ico COPYONLY)
foreach(program IN LISTS programs)
    configure_file(windows/program.rc.in ${program}.rc @ONLY)
    target_sources(${program} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${program}.rc")
    # The resource file brings its own manifest.
    target_link_options(${program} PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/MANIFEST:NO>)
endforeach()

set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_PACKAGE_FILE_NAME "refract-${PROJECT_VERSION}-windows-x64")
set(CPACK_PACKAGE_INSTALL_DIRECTORY Refract)
set(CPACK_PACKAGE_INSTALL_REGISTRY_KEY Refract)
set(CPACK_PACKAGE_EXECUTABLES refract Refract)
set(CPACK_NSIS_DISPLAY_NAME Refract)
set(CPACK_NSIS_EXECUTABLES_DIRECTORY .)
set(CPACK_NSIS_INSTALL_ROOT "$PROGRAMFILES64")
set(CPACK_NSIS_INSTALLED_ICON_NAME refract.exe)
set(CPACK_NSIS_MUI_ICON "${CMAKE_CURRENT_SOURCE_DIR}/icons/refract.ico")
set(CPACK_NSIS_MUI_UNIICON "${CPACK_NSIS_MUI_ICON}")
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
# Ties .refract files to the game, and tells Explorer of the change.
set(refresh_explorer [[System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)']])
string(JOIN "\n" CPACK_NSIS_EXTRA_INSTALL_COMMANDS
    [[WriteRegStr SHCTX "Software\Classes\.refract" "" "Refract.File"]]
    [[WriteRegStr SHCTX "Software\Classes\Refract.File" "" "Refract level or pack"]]
    [[WriteRegStr SHCTX "Software\Classes\Refract.File\DefaultIcon" "" '"$INSTDIR\refract.exe",0']]
    [[WriteRegStr SHCTX "Software\Classes\Refract.File\shell\open\command" "" '"$INSTDIR\refract.exe" --open "%1"']]
    "${refresh_explorer}")
string(JOIN "\n" CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS
    [[DeleteRegKey SHCTX "Software\Classes\.refract"]]
    [[DeleteRegKey SHCTX "Software\Classes\Refract.File"]]
    "${refresh_explorer}")
if(CMAKE_CROSSCOMPILING)
    # Debian's NSIS can make a 64-bit installer, which 64-bit Wine can then test.
    set(CPACK_NSIS_DEFINES "Target amd64-unicode")
endif()
