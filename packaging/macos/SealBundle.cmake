# Run on install: checks that the bundle runs on other Macs than this one, and signs it ad hoc.

set(bundle "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/Refract.app")
foreach(program refract refract-cli)
    execute_process(COMMAND "${CMAKE_CURRENT_LIST_DIR}/check-program.sh" "${bundle}/Contents/MacOS/${program}" ${oldest_system}
                    COMMAND_ERROR_IS_FATAL ANY)
endforeach()

# From the inside out, since a signature covers what is within.
foreach(code "${bundle}/Contents/MacOS/refract-cli" "${bundle}")
    execute_process(COMMAND codesign --force --sign - "${code}" COMMAND_ERROR_IS_FATAL ANY)
endforeach()
execute_process(COMMAND codesign --verify --deep --strict "${bundle}" COMMAND_ERROR_IS_FATAL ANY)
