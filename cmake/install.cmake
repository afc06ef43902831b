# What `cmake --install` and `cpack` deliver.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/maze)
install(TARGETS maze_core EXPORT maze-core-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT maze-core-targets NAMESPACE maze:: DESTINATION ${package_folder})
if(MAZE_CORE_ONLY)
  install(DIRECTORY include/maze TYPE INCLUDE FILES_MATCHING REGEX "/(backtrack|cell_set|grid|moves|path)\\.hpp$")
else()
  install(DIRECTORY include/maze TYPE INCLUDE)
  install(TARGETS maze_library EXPORT maze-targets)
  install(EXPORT maze-targets NAMESPACE maze:: DESTINATION ${package_folder})
endif()
# A program written for release 1 still builds, so find_package(maze 1) must take this one.
write_basic_package_version_file(maze-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/maze-config.cmake ${PROJECT_BINARY_DIR}/maze-config-version.cmake
        DESTINATION ${package_folder})
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

if(MAZE_BUILD_COMMAND)
  install(TARGETS maze_command)
endif()
if(MAZE_BUILD_COMMAND AND NOT CMAKE_CROSSCOMPILING)
  set(manual ${PROJECT_BINARY_DIR}/manual)
  install(FILES ${manual}/maze.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${manual}/maze.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME maze)
  install(FILES ${manual}/maze.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
  install(FILES ${manual}/_maze DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
  # Debian's zsh looks in this folder under /usr, and in the one above only under /usr/local.
  install(FILES ${manual}/_maze DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
endif()
