find_package(benchmark REQUIRED)

add_executable(fogwalk_bench
    Rig.cpp
    TurnBench.cpp)
fogwalk_target(fogwalk_bench)
target_link_libraries(fogwalk_bench PRIVATE fogwalk_console benchmark::benchmark_main)
add_dependencies(fogwalk_bench fogwalk)
