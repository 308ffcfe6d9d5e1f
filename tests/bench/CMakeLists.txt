find_package(benchmark REQUIRED)
find_package(yaml-cpp REQUIRED)

add_executable(fogwalk_bench
    GrowthBench.cpp
    ImportBench.cpp
    LoadBench.cpp
    MapBench.cpp
    NodesBench.cpp
    Harness.cpp
    SolveBench.cpp
    StartBench.cpp
    TurnBench.cpp)
fogwalk_target(fogwalk_bench)
target_link_libraries(fogwalk_bench PRIVATE fogwalk_console fogwalk_gui benchmark::benchmark_main ${YAML_CPP_LIBRARIES})
add_dependencies(fogwalk_bench fogwalk fogwalk-gui bspviz)
