# Gathers the licenses of all that is compiled in or copied along into resources/licenses.

set(licenses "${resources}/licenses")
configure_file(LICENSE "${licenses}/Refract.txt" COPYONLY)

# refract_license(NAME PACKAGE...) copies the license of the first package that is installed.
function(refract_license name)
    find_file(REFRACT_LICENSE_${name} NAMES copyright OFL.txt LICENSE LICENSE.txt LICENSE.MIT LICENSE.rst
              PATHS "${REFRACT_FONTS}" "${VCPKG_INSTALLED_DIR}/${VCPKG_TARGET_TRIPLET}/share" /usr/share/doc /usr/share/licenses
                    /opt/homebrew/opt /usr/local/opt
              PATH_SUFFIXES ${ARGN} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
    if(REFRACT_LICENSE_${name})
        configure_file("${REFRACT_LICENSE_${name}}" "${licenses}/${name}.txt" COPYONLY)
    endif()
endfunction()

# A Homebrew font comes without its license file, which lies in the download that it was taken from.
function(refract_font_license name cask)
    file(GLOB found /opt/homebrew/Caskroom/${cask}/*/[LO][IF]*.txt /usr/local/Caskroom/${cask}/*/[LO][IF]*.txt)
    if(found)
        list(POP_FRONT found REFRACT_LICENSE_${name})
    endif()
    refract_license(${name} ${ARGN})
endfunction()

if(REFRACT_FONT_sans)
    refract_font_license(Inter font-inter inter fonts-inter rsms-inter-fonts inter-font)
endif()
if(REFRACT_FONT_mono)
    # The font itself says that it is under the OFL. Debian's file names the license of its first release.
    configure_file(packaging/licenses/JetBrainsMono.txt "${licenses}/JetBrainsMono.txt" COPYONLY)
endif()

if(REFRACT_FONT_cjk_sans AND HB_SUBSET)
    refract_license(NotoSansCJK fonts-noto-cjk google-noto-sans-cjk-fonts noto-fonts-cjk noto-cjk)
endif()

if(VCPKG_INSTALLED_DIR)
    file(GLOB ports RELATIVE "${VCPKG_INSTALLED_DIR}/${VCPKG_TARGET_TRIPLET}/share"
         "${VCPKG_INSTALLED_DIR}/${VCPKG_TARGET_TRIPLET}/share/*")
    foreach(port IN LISTS ports)
        refract_license(${port} ${port})
    endforeach()
elseif(REFRACT_LIBRARIES)
    file(COPY "${REFRACT_LIBRARIES}/licenses/" DESTINATION "${licenses}")
else()
    refract_license(libunistring libunistring-dev libunistring)
    refract_license(fmt libfmt-dev fmt)
    refract_license(nlohmann-json nlohmann-json3-dev nlohmann-json json-devel)
    refract_license(CLI11 libcli11-dev cli11 cli11-devel)
endif()

# For the usual licenses Debian's files only point at the system's copy, and a package must carry the text.
file(GLOB notices "${licenses}/*.txt")
foreach(notice IN LISTS notices)
    file(READ "${notice}" text)
    string(REGEX MATCHALL "common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]" mentions "${text}")
    foreach(mention IN LISTS mentions)
        find_file(REFRACT_TEXT_${mention} "${mention}" PATHS "${REFRACT_LIBRARIES}" /usr/share
                  NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
        if(REFRACT_TEXT_${mention})
            configure_file("${REFRACT_TEXT_${mention}}" "${licenses}/${mention}.txt" COPYONLY)
        endif()
    endforeach()
endforeach()
