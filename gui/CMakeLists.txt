find_package(CLI11 2 REQUIRED)
find_package(Qt6 6.2 REQUIRED COMPONENTS Widgets)
find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL2_mixer IMPORTED_TARGET GLOBAL SDL2_mixer>=2.6)

add_library(fogwalk_gui STATIC
    Backdrop.cpp
    CardScroller.cpp
    Cover.cpp
    Desk.cpp
    DockTitle.cpp
    ElidedLabel.cpp
    Icon.cpp
    InputLine.cpp
    KeyLayout.cpp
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
    ScreenFitter.cpp
    Shelf.cpp
    Stage.cpp
    StatusLine.cpp
    Theme.cpp
    ToolButton.cpp
    WheelZoom.cpp
    WindowLayout.cpp
    Worker.cpp
    cards/ListCard.cpp
    cards/MenuCard.cpp
    cards/OwnCards.cpp
    cards/ScreenCard.cpp
    music/CrossFader.cpp
    music/Music.cpp
    story/Announcer.cpp
    story/FindBar.cpp
    story/Scrollback.cpp
    story/TranscriptView.cpp)
fogwalk_target(fogwalk_gui)
target_link_libraries(fogwalk_gui PUBLIC fogwalk_core Qt6::Widgets)
target_compile_definitions(fogwalk_gui PUBLIC QT_NO_KEYWORDS)

# The icon is compiled in as a string of hex digits.
file(READ fogwalk.png icon HEX)
file(CONFIGURE OUTPUT generated/fogwalk.png.inc CONTENT "\"${icon}\"")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS fogwalk.png)
target_include_directories(fogwalk_gui PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

# The silent stand-in is compiled in every build, so that it cannot go stale.
add_library(fogwalk_silence OBJECT music/NoSpeaker.cpp)
fogwalk_target(fogwalk_silence)
if(SDL2_mixer_FOUND)
    target_sources(fogwalk_gui PRIVATE music/SdlSpeaker.cpp)
    target_link_libraries(fogwalk_gui PRIVATE PkgConfig::SDL2_mixer)
else()
    target_sources(fogwalk_gui PRIVATE $<TARGET_OBJECTS:fogwalk_silence>)
endif()

add_executable(fogwalk-gui main.cpp)
fogwalk_target(fogwalk-gui)
target_link_libraries(fogwalk-gui PRIVATE fogwalk_gui CLI11::CLI11)
install(TARGETS fogwalk-gui)
