# Most of a build's time goes on parsing the standard headers and compiling their templates, which is done anew
# for each unit. So whole folders are compiled as one, and a private name must be unique in its folder's namespace.
# These share a unit, each with the first that matches. The units are few, but enough to keep four cores busy.
set(maze_shared_units "search|analysis|generate" "read/picture|write" "check|verify" "text|read")

# maze_compile_by_folder(TARGET ROOT): groups the target's files by their folders in ROOT.
function(maze_compile_by_folder target root)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${MAZE_UNITY} UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  cmake_path(ABSOLUTE_PATH root NORMALIZE)
  foreach(source ${sources})
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${root} OUTPUT_VARIABLE relative)
    string(REGEX MATCH "^[a-z]+" unit ${relative})
    foreach(folders ${maze_shared_units})
      if(relative MATCHES "^(${folders})/")
        string(MAKE_C_IDENTIFIER ${folders} unit)
        break()
      endif()
    endforeach()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
  endforeach()
endfunction()
