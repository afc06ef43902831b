# find_package(maze) gives maze::core, and maze::maze unless only the core was installed.
# find_package(maze COMPONENTS core) gives the core alone, and so looks for no other package.
include("${CMAKE_CURRENT_LIST_DIR}/maze-core-targets.cmake")

if(EXISTS "${CMAKE_CURRENT_LIST_DIR}/maze-targets.cmake" AND NOT "${maze_FIND_COMPONENTS}" STREQUAL "core")
  include(CMakeFindDependencyMacro)
  find_dependency(GIF)
  find_dependency(Iconv)
  find_dependency(JPEG)
  find_dependency(PNG)
  find_dependency(pugixml)
  find_dependency(Threads)
  find_dependency(ZLIB)
  include("${CMAKE_CURRENT_LIST_DIR}/maze-targets.cmake")
endif()

foreach(maze_component IN LISTS maze_FIND_COMPONENTS)
  if(maze_FIND_REQUIRED_${maze_component} AND NOT TARGET maze::${maze_component})
    set(maze_FOUND FALSE)
    set(maze_NOT_FOUND_MESSAGE "This installation has no maze::${maze_component}.")
  endif()
endforeach()
