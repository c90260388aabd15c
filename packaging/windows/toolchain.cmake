# Cross-compiles for 64-bit Windows with MinGW.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)

# The posix variants are the ones with std::thread.
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
# MinGW's own linker takes five minutes over a test program that lld links in a second. Debian's GCC has its linker
# built in and ignores -fuse-ld, so it takes a specs file to change it.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -fno-use-linker-plugin -specs=${CMAKE_CURRENT_LIST_DIR}/lld.specs")

list(APPEND CMAKE_FIND_ROOT_PATH "$ENV{REFRACT_LIBRARIES}" /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
