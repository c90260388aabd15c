# Gathers what the programs read at run time into resources/, beside them in the build folder.

set(resources "${PROJECT_BINARY_DIR}/resources")

file(GLOB_RECURSE resource_files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" levels/* assets/*)
foreach(file IN LISTS resource_files)
    configure_file("${file}" "${resources}/${file}" COPYONLY)
endforeach()
