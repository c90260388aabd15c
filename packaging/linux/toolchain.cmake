# For the tarball, which must run where nothing can be installed. GCC 11 is the oldest compiler that we support,
# and unlike GCC 12's, its static C++ library asks nothing of glibc past 2.35.
set(CMAKE_C_COMPILER gcc-11)
set(CMAKE_CXX_COMPILER g++-11)
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static-libstdc++ -static-libgcc")
list(PREPEND CMAKE_PREFIX_PATH "$ENV{REFRACT_LIBRARIES}")
