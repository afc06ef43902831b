# The Debian package that `cpack -G DEB` makes.
set(CPACK_PACKAGE_CONTACT "The maze maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Only a program that links the library needs these.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libgif-dev, libjpeg-dev, libpng-dev, libpugixml-dev, zlib1g-dev")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Reads a maze as a matrix, characters, thin walls, a Moving AI or Tiled map or a\npicture, and prints its path or says why there is none.")

set(CPACK_MAZE_COMPILED_IN libcli11-dev libfmt-dev libpugixml-dev nlohmann-json3-dev) # For debian.cmake.
if(MAZE_STATIC_CODECS)
  list(APPEND CPACK_MAZE_COMPILED_IN libgif-dev libjpeg-dev libpng-dev zlib1g-dev)
endif()
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian.cmake)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
