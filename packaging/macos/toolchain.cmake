# For the bundle, which runs on both of Apple's processors and takes nothing from Homebrew.
set(CMAKE_OSX_ARCHITECTURES "arm64;x86_64" CACHE STRING "")
set(CMAKE_OSX_DEPLOYMENT_TARGET 11.0 CACHE STRING "")
set(CMAKE_IGNORE_PREFIX_PATH /opt/homebrew /usr/local /opt/local)
set(CMAKE_FIND_FRAMEWORK LAST)
list(PREPEND CMAKE_PREFIX_PATH "$ENV{REFRACT_LIBRARIES}")
