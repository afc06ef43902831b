add_executable(plain_solver plain_solver.cpp)
target_compile_features(plain_solver PRIVATE cxx_std_20)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/plain_solver.cpp$")
add_executable(benchmark ${sources} ../support/painting.cpp)
maze_compile_as_one(benchmark)
target_include_directories(benchmark PRIVATE ..)
target_compile_definitions(benchmark PRIVATE MAZE_COMMAND="$<TARGET_FILE:maze_command>"
                                             PLAIN_SOLVER="$<TARGET_FILE:plain_solver>")
target_link_libraries(benchmark PRIVATE maze_internal JPEG::JPEG PNG::PNG)
add_dependencies(benchmark maze_command plain_solver)
