# cpack runs this on the staged files. It adds what Debian asks of a package beyond `cmake --install`.
if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()
set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)

if(EXISTS ${share}/man/man1/maze.1)
  execute_process(COMMAND gzip -9n ${share}/man/man1/maze.1 COMMAND_ERROR_IS_FATAL ANY)
endif()

# The notices of the libraries that are compiled in must come along. Each is taken from the version that was used.
set(copyright ${share}/doc/maze/copyright)
file(RENAME ${share}/doc/maze/LICENSE ${copyright})
file(CREATE_LINK copyright ${share}/doc/maze/LICENSE SYMBOLIC) # The README links to it.
file(APPEND ${copyright} "\nThe command may contain parts of GCC's runtime libraries, under the GCC Runtime Library Exception.\n")
foreach(package ${CPACK_MAZE_COMPILED_IN})
  file(READ /usr/share/doc/${package}/copyright notice)
  file(APPEND ${copyright} "\n==== This package contains code from ${package} ====\n\n${notice}")
endforeach()
