# What `cmake --install` and `cpack` deliver.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/maze)
install(TARGETS maze EXPORT maze-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/maze TYPE INCLUDE)
install(EXPORT maze-targets NAMESPACE maze:: DESTINATION ${package_folder})
write_basic_package_version_file(maze-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/maze-config.cmake ${PROJECT_BINARY_DIR}/maze-config-version.cmake
        DESTINATION ${package_folder})
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

if(MAZE_BUILD_COMMAND)
  set(manual ${PROJECT_BINARY_DIR}/manual)
  install(TARGETS maze_command)
  install(FILES ${manual}/maze.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${manual}/maze.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME maze)
  install(FILES ${manual}/maze.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
  install(FILES ${manual}/_maze DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
  # Debian's zsh looks in this folder under /usr, and in the one above only under /usr/local.
  install(FILES ${manual}/_maze DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
endif()

set(CPACK_PACKAGE_CONTACT "The maze maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Only a program that links the library needs these.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libpng-dev, libpugixml-dev")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Reads a maze as a matrix, characters, thin walls, a Moving AI map or a PNG,\nand prints its path or says why there is none.")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
