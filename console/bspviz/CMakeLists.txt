pkg_check_modules(cairo REQUIRED IMPORTED_TARGET GLOBAL cairo)

add_library(fogwalk_bspviz STATIC
    Arguments.cpp
    Graphviz.cpp
    Options.cpp
    Overlay.cpp
    Reports.cpp
    Run.cpp
    TreeJson.cpp)
fogwalk_target(fogwalk_bspviz)
target_link_libraries(fogwalk_bspviz
    PUBLIC fogwalk_doom fogwalk_terminal
    PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json PkgConfig::cairo)

add_executable(bspviz main.cpp)
fogwalk_target(bspviz)
target_link_libraries(bspviz PRIVATE fogwalk_bspviz)
install(TARGETS bspviz)
