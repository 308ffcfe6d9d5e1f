find_package(CLI11 2 REQUIRED)
find_package(nlohmann_json 3 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libedit IMPORTED_TARGET GLOBAL libedit)

# Output to a terminal, which `bspviz` shares.
add_library(fogwalk_terminal STATIC ProgressBar.cpp Terminal.cpp ${FOGWALK_SYSTEM}/Platform.cpp)
if(WIN32)
    target_sources(fogwalk_terminal PRIVATE windows/InputThread.cpp)
endif()
fogwalk_target(fogwalk_terminal)
target_link_libraries(fogwalk_terminal PUBLIC fogwalk_base)

add_library(fogwalk_console STATIC
    CheckCommand.cpp
    ConsoleIO.cpp
    ImportCommand.cpp
    JobRunner.cpp
    JsonIO.cpp
    KeyDecoder.cpp
    LineReader.cpp
    MapCommand.cpp
    NewCommand.cpp
    PackCommand.cpp
    PlayCommand.cpp
    SimulateCommand.cpp
    SolveCommand.cpp
    TestCommand.cpp)
target_link_libraries(fogwalk_console PUBLIC fogwalk_authoring fogwalk_cli fogwalk_import fogwalk_terminal PRIVATE nlohmann_json::nlohmann_json)
if(libedit_FOUND)
    target_sources(fogwalk_console PRIVATE posix/EditorSupport.cpp posix/LibeditEditor.cpp)
    target_link_libraries(fogwalk_console PRIVATE PkgConfig::libedit)
else()
    target_sources(fogwalk_console PRIVATE NoLineEditor.cpp)
endif()
fogwalk_target(fogwalk_console)

add_executable(fogwalk main.cpp)
fogwalk_target(fogwalk)
target_link_libraries(fogwalk PRIVATE fogwalk_console)
install(TARGETS fogwalk)

add_subdirectory(bspviz)
