# The packages that maze::maze needs.

# A project that fetches this one may have fetched these too.
macro(maze_require target)
  if(NOT TARGET ${target})
    find_package(${ARGN} REQUIRED)
  endif()
endmacro()
maze_require(fmt::fmt-header-only fmt 9)
maze_require(GIF::GIF GIF 5.1)
maze_require(Iconv::Iconv Iconv)
maze_require(JPEG::JPEG JPEG)
maze_require(nlohmann_json::nlohmann_json nlohmann_json 3)
maze_require(PNG::PNG PNG)
maze_require(pugixml::pugixml pugixml)
maze_require(Threads::Threads Threads)
maze_require(ZLIB::ZLIB ZLIB)

# Only fmt's include path: src/text/format.cpp compiles its code, once.
add_library(maze_fmt INTERFACE)
target_include_directories(maze_fmt SYSTEM INTERFACE
                           $<TARGET_PROPERTY:fmt::fmt-header-only,INTERFACE_INCLUDE_DIRECTORIES>)

# Loading shared libraries takes longer than solving a small maze, so the command links their archives. The C++
# runtime can be linked in only if no shared library needs it, as pugixml's and fmt's do. The installed library
# is not affected: maze-config.cmake finds its dependencies afresh.
cmake_dependent_option(MAZE_STATIC_RUNTIME "Link the C++ runtime and pugixml into the command" ON
                       "PROJECT_IS_TOP_LEVEL;TARGET pugixml::static;CMAKE_SYSTEM_NAME STREQUAL Linux" OFF)
cmake_dependent_option(MAZE_STATIC_CODECS "Link the image libraries and zlib into the command" ON
                       MAZE_STATIC_RUNTIME OFF)
set(fmt_target fmt::$<IF:$<BOOL:${MAZE_STATIC_RUNTIME}>,fmt-header-only,fmt>)
set(pugixml_target pugixml::$<IF:$<BOOL:${MAZE_STATIC_RUNTIME}>,static,pugixml>)
if(MAZE_STATIC_CODECS)
  foreach(target GIF::GIF JPEG::JPEG PNG::PNG ZLIB::ZLIB)
    # Only an archive beside the shared library is sure to match the headers.
    get_target_property(shared ${target} LOCATION)
    cmake_path(REPLACE_EXTENSION shared .a OUTPUT_VARIABLE archive)
    if(EXISTS ${archive})
      set_target_properties(${target} PROPERTIES IMPORTED_LOCATION ${archive} IMPORTED_LOCATION_RELEASE ${archive})
    endif()
  endforeach()
endif()
