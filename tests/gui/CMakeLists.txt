find_package(Qt6 6.2 REQUIRED COMPONENTS Gui Test)

add_executable(fogwalk_gui_tests
    AccessibilityTest.cpp
    AppControllerTest.cpp
    CrossFaderTest.cpp
    FindBarTest.cpp
    InputLineTest.cpp
    MainWindowTest.cpp
    MapKeysTest.cpp
    MapPanelTest.cpp
    Mouse.cpp
    MouseTest.cpp
    MusicTest.cpp
    PicturesTest.cpp
    PlayAreaTest.cpp
    RepeatGuardTest.cpp
    SavingTest.cpp
    ScreensTest.cpp
    ThemeTest.cpp
    TranscriptViewTest.cpp
    Window.cpp
    WindowLayoutTest.cpp
    WorkerTest.cpp
    main.cpp)
fogwalk_target(fogwalk_gui_tests)
target_link_libraries(fogwalk_gui_tests PRIVATE fogwalk_test_support fogwalk_gui Qt6::Test Qt6::GuiPrivate)
add_dependencies(fogwalk_gui_tests fogwalk-gui)
gtest_discover_tests(fogwalk_gui_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
