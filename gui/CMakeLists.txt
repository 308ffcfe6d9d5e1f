find_package(CLI11 2 REQUIRED)
find_package(Qt6 6.2 REQUIRED COMPONENTS Widgets)

add_library(fogwalk_gui STATIC
    Cover.cpp
    Desk.cpp
    DockTitle.cpp
    InputLine.cpp
    MainMenus.cpp
    MainWindow.cpp
    MapDock.cpp
    MapExport.cpp
    MapKeys.cpp
    MapPainter.cpp
    MapPanel.cpp
    MeterBar.cpp
    QtIO.cpp
    QuestPanel.cpp
    RepeatGuard.cpp
    Stage.cpp
    StatusLine.cpp
    Theme.cpp
    TranscriptView.cpp
    Worker.cpp
    cards/ListCard.cpp
    cards/MenuCard.cpp
    cards/ScreenCard.cpp)
fogwalk_target(fogwalk_gui)
target_link_libraries(fogwalk_gui PUBLIC fogwalk_core Qt6::Widgets)
target_compile_definitions(fogwalk_gui PUBLIC QT_NO_KEYWORDS)

add_executable(fogwalk-gui main.cpp)
fogwalk_target(fogwalk-gui)
target_link_libraries(fogwalk-gui PRIVATE fogwalk_gui CLI11::CLI11)
install(TARGETS fogwalk-gui)
