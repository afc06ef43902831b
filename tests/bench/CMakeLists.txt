add_executable(plain_solver plain_solver.cpp)
target_compile_features(plain_solver PRIVATE cxx_std_20)

add_executable(benchmark benchmark.cpp levels.cpp process.cpp)
target_compile_definitions(benchmark PRIVATE MAZE_COMMAND="$<TARGET_FILE:maze_command>"
                                             PLAIN_SOLVER="$<TARGET_FILE:plain_solver>")
target_link_libraries(benchmark PRIVATE maze_internal PNG::PNG)
add_dependencies(benchmark maze_command plain_solver)

add_executable(picture_benchmark picture_benchmark.cpp process.cpp ../support/painting.cpp)
target_include_directories(picture_benchmark PRIVATE ..)
target_compile_definitions(picture_benchmark PRIVATE MAZE_COMMAND="$<TARGET_FILE:maze_command>")
target_link_libraries(picture_benchmark PRIVATE maze_internal JPEG::JPEG PNG::PNG)
add_dependencies(benchmark picture_benchmark)

add_executable(records_benchmark records_benchmark.cpp process.cpp)
target_compile_definitions(records_benchmark PRIVATE MAZE_COMMAND="$<TARGET_FILE:maze_command>")
target_link_libraries(records_benchmark PRIVATE maze_internal)
add_dependencies(benchmark records_benchmark)
