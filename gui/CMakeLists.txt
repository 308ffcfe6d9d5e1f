find_package(Qt6 6.2 REQUIRED COMPONENTS Widgets)
# The build for Windows goes on without it where its source cannot be had.
if(WIN32)
    find_package(Qt6Svg QUIET)
else()
    find_package(Qt6Svg REQUIRED)
endif()
find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL2_mixer IMPORTED_TARGET GLOBAL SDL2_mixer>=2.6)

add_library(fogwalk_gui STATIC
    AppController.cpp
    MainWindow.cpp
    PlayArea.cpp
    QtIO.cpp
    Theme.cpp
    map/GroundCache.cpp
    map/GroundPainter.cpp
    map/MapDock.cpp
    map/MapExport.cpp
    map/MapKeys.cpp
    map/MapLegend.cpp
    map/MapPainter.cpp
    map/MapPanel.cpp
    map/MapStrokes.cpp
    music/CrossFader.cpp
    music/Music.cpp
    screens/Backdrop.cpp
    screens/CardScroller.cpp
    screens/ConversationCard.cpp
    screens/FightCard.cpp
    screens/FooterHost.cpp
    screens/FormCard.cpp
    screens/FrontendMenus.cpp
    screens/ListCard.cpp
    screens/MenuCard.cpp
    screens/OverlayHost.cpp
    screens/PagesCard.cpp
    screens/ScreenCard.cpp
    screens/SettingControl.cpp
    screens/TabbedPages.cpp
    story/Announcer.cpp
    story/FindBar.cpp
    story/InputLine.cpp
    story/Scrollback.cpp
    story/TranscriptView.cpp
    widgets/DockTitle.cpp
    widgets/ElidedLabel.cpp
    widgets/FlowLayout.cpp
    widgets/Icons.cpp
    widgets/MeterBar.cpp
    widgets/Pictures.cpp
    widgets/QuestPanel.cpp
    widgets/StatusLine.cpp
    widgets/Switch.cpp
    widgets/Tile.cpp
    widgets/ToolButton.cpp
    widgets/WrapLines.cpp
    window/DockSizer.cpp
    window/FileDropFilter.cpp
    window/Icon.cpp
    window/KeyLayout.cpp
    window/MainMenus.cpp
    window/RepeatGuard.cpp
    window/ScreenFitter.cpp
    window/WheelZoom.cpp
    window/WindowLayout.cpp
    window/Worker.cpp
    actions/ActionBar.cpp
    actions/ActionRunner.cpp
    actions/ExitRow.cpp
    actions/ThingsPanel.cpp
    actions/WordPrompt.cpp)
fogwalk_target(fogwalk_gui)
target_link_libraries(fogwalk_gui PUBLIC fogwalk_cli fogwalk_import Qt6::Widgets)
target_compile_definitions(fogwalk_gui PUBLIC QT_NO_KEYWORDS)

# The icon is compiled in as a string of hex digits.
file(READ fogwalk.png icon HEX)
file(CONFIGURE OUTPUT generated/fogwalk.png.inc CONTENT "\"${icon}\"")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS fogwalk.png)
target_include_directories(fogwalk_gui PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

# The silent stand-in is compiled in every build, so that it cannot go stale.
add_library(fogwalk_silence OBJECT music/NoAudioDevice.cpp)
fogwalk_target(fogwalk_silence)
if(SDL2_mixer_FOUND)
    target_sources(fogwalk_gui PRIVATE music/SdlAudioDevice.cpp)
    target_link_libraries(fogwalk_gui PRIVATE PkgConfig::SDL2_mixer)
else()
    target_sources(fogwalk_gui PRIVATE $<TARGET_OBJECTS:fogwalk_silence>)
endif()

if(TARGET Qt6::Svg)
    target_link_libraries(fogwalk_gui PRIVATE Qt6::Svg)
endif()

add_executable(fogwalk-gui WIN32 main.cpp)
fogwalk_target(fogwalk-gui)
target_link_libraries(fogwalk-gui PRIVATE fogwalk_gui)
install(TARGETS fogwalk-gui)
