find_package(GTest REQUIRED)
find_package(nlohmann_json 3 REQUIRED)
include(GoogleTest)
# The tests for Windows share the optimised build, and need not be optimised as far themselves.
add_compile_options($<$<CONFIG:Release>:-O1>)

add_library(fogwalk_test_support STATIC
    support/Arena.cpp
    support/Audit.cpp
    support/BruteForce.cpp
    support/ClassicRecipes.cpp
    support/Fixtures.cpp
    support/Manual.cpp
    support/Matchers.cpp
    support/Play.cpp
    support/Property.cpp
    support/PuzzleRecipes.cpp
    support/RandomMaze.cpp
    support/RandomPlay.cpp
    support/RandomWorld.cpp
    support/Sketch.cpp
    support/StateKeys.cpp
    support/TempFolder.cpp
    support/TwistRecipes.cpp
    support/TypedCommands.cpp
    support/WorldLogic.cpp
    support/YamlTree.cpp)
if(WIN32)
    target_sources(fogwalk_test_support PRIVATE support/windows/CheckProperty.cpp support/windows/RunProgram.cpp)
else()
    find_package(rapidcheck REQUIRED)
    target_sources(fogwalk_test_support PRIVATE support/posix/CheckProperty.cpp support/posix/Process.cpp)
    target_link_libraries(fogwalk_test_support PRIVATE rapidcheck)
endif()
fogwalk_target(fogwalk_test_support)
target_link_libraries(fogwalk_test_support PUBLIC fogwalk_authoring fogwalk_import GTest::gmock)
target_compile_definitions(fogwalk_test_support PRIVATE FOGWALK_SOURCE="${PROJECT_SOURCE_DIR}")

add_executable(fogwalk_tests
    CookbookTest.cpp
    SourceTreeTest.cpp
    TranscriptsTest.cpp
    console/CheckCommandTest.cpp
    console/KeyDecoderTest.cpp
    console/MapCommandTest.cpp
    console/PackCommandTest.cpp
    console/PathsTest.cpp
    console/SimulateCommandTest.cpp
    console/SolveCommandTest.cpp
    console/bspviz/FlagsTest.cpp
    console/bspviz/PicturesTest.cpp
    core/archive/ArchiveTest.cpp
    core/authoring/LintTest.cpp
    core/authoring/MediaLintTest.cpp
    core/authoring/ReplayTest.cpp
    core/authoring/RuleLintTest.cpp
    core/authoring/SimulationTest.cpp
    core/base/FilesTest.cpp
    core/base/ParallelForTest.cpp
    core/base/SharedArrayTest.cpp
    core/doom/BuilderTest.cpp
    core/doom/LevelTest.cpp
    core/doom/MinisegsTest.cpp
    core/doom/NodeReaderTest.cpp
    core/doom/PolyobjectsTest.cpp
    core/doom/RebuildTest.cpp
    core/doom/SplittingTest.cpp
    core/doom/TablesTest.cpp
    core/doom/WadTest.cpp
    core/game/BelongingsTest.cpp
    core/game/CommandTest.cpp
    core/game/ConditionsTest.cpp
    core/game/EffectsTest.cpp
    core/game/FieldDescriptorsTest.cpp
    core/game/GameTest.cpp
    core/game/JournalTest.cpp
    core/game/PathfinderTest.cpp
    core/game/PropertiesTest.cpp
    core/game/SelectionsTest.cpp
    core/game/rpg/CombatTest.cpp
    core/game/rpg/FloorsTest.cpp
    core/game/rpg/MovesTest.cpp
    core/game/rpg/SetPiecesTest.cpp
    core/game/rpg/TradeTest.cpp
    core/import/LevelWorldTest.cpp
    core/import/TrizbortWorldTest.cpp
    core/loader/FaultsTest.cpp
    core/loader/FileFormsTest.cpp
    core/loader/KindSetTest.cpp
    core/loader/MediaReaderTest.cpp
    core/loader/TemplateReaderTest.cpp
    core/loader/WorldListTest.cpp
    core/loader/WorldValidatorTest.cpp
    core/loader/packs/ModsTest.cpp
    core/map/AsciiMapTest.cpp
    core/map/ExportTest.cpp
    core/map/GameLayoutTest.cpp
    core/map/LandscapeTest.cpp
    core/map/MapLayoutTest.cpp
    core/map/MapViewTest.cpp
    core/map/layout/AxisTest.cpp
    core/map/layout/PlacementTest.cpp
    core/model/DirectionTest.cpp
    core/model/IdTextTest.cpp
    core/model/LogicTest.cpp
    core/model/NameTest.cpp
    core/model/PlaceTest.cpp
    core/model/RegistryTest.cpp
    core/model/RuleIndexTest.cpp
    core/model/WorldTest.cpp
    core/parser/AdjunctsTest.cpp
    core/parser/CommandParserTest.cpp
    core/parser/CompletionTest.cpp
    core/parser/NounResolverTest.cpp
    core/parser/OrderPhrasesTest.cpp
    core/parser/PhrasingsTest.cpp
    core/parser/ReferentsTest.cpp
    core/parser/SpeechReaderTest.cpp
    core/parser/TyposTest.cpp
    core/parser/VocabularyTest.cpp
    core/save/AutosaverTest.cpp
    core/save/CarriedStateTest.cpp
    core/save/FrozenFilesTest.cpp
    core/save/ModChoicesTest.cpp
    core/save/SaveCodecTest.cpp
    core/save/SaveServiceTest.cpp
    core/save/SettingsFileTest.cpp
    core/save/StateReaderTest.cpp
    core/solver/AttemptGeneratorTest.cpp
    core/solver/BruteForceTest.cpp
    core/solver/DeadEndsTest.cpp
    core/solver/DecisionDiagramsTest.cpp
    core/solver/RandomWorldTest.cpp
    core/solver/SiftingTest.cpp
    core/solver/SolverTest.cpp
    core/text/EnglishTest.cpp
    core/text/StyledTextTest.cpp
    core/text/UnicodeTest.cpp
    core/text/WrapTest.cpp
    core/ui/HintsTest.cpp
    core/ui/PicturesTest.cpp
    core/ui/RecapTest.cpp
    core/ui/ScreensTest.cpp
    core/ui/SessionFilesTest.cpp
    core/ui/SessionRequestsTest.cpp
    core/ui/SessionTest.cpp
    core/ui/SessionThreadsTest.cpp
    core/ui/TwoPlayersTest.cpp
    core/ui/debug/ConditionTextTest.cpp
    core/ui/debug/DebuggerTest.cpp
    core/yaml/DiagnosticsTest.cpp
    core/yaml/EventParserTest.cpp
    core/yaml/LimitsTest.cpp
    core/yaml/ValueTest.cpp
    core/game/actions/OrdersTest.cpp
    core/ui/screens/ActionsScreenTest.cpp
    core/ui/screens/AnswersTest.cpp
    core/ui/screens/CombatScreenTest.cpp
    core/ui/screens/JournalScreenTest.cpp
    core/ui/menus/ActionMenusTest.cpp
    core/ui/menus/CommandWriterTest.cpp
    core/ui/menus/NameMarkerTest.cpp
    core/media/PictureFileTest.cpp)
if(NOT WIN32)
    # These need a shell, terminals, signals or a compiler.
    target_sources(fogwalk_tests PRIVATE
        InstallTest.cpp
        LocaleTest.cpp
        SchemaTest.cpp
        TutorialTest.cpp
        console/AuthorToolsTest.cpp
        console/AutosaveTest.cpp
        console/ConsoleScreensTest.cpp
        console/JobRunnerTest.cpp
        console/LineEditorTest.cpp
        console/LineReaderTest.cpp
        console/PlayCommandTest.cpp)
    list(TRANSFORM FOGWALK_SANITIZE PREPEND -fsanitize= OUTPUT_VARIABLE link_flags)
    target_compile_definitions(fogwalk_tests PRIVATE
        FOGWALK_CMAKE="${CMAKE_COMMAND}" FOGWALK_BUILD="${PROJECT_BINARY_DIR}" FOGWALK_COMPILER="${CMAKE_CXX_COMPILER}"
        FOGWALK_LINK_FLAGS="${link_flags}")
    # A locale that writes 1.234,5, beside the programs, as few machines have it installed.
    set(german ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/de_DE.UTF-8)
    add_custom_command(OUTPUT ${german}/LC_NUMERIC COMMAND localedef -i de_DE -f UTF-8 ${german})
    add_custom_target(fogwalk_german_locale DEPENDS ${german}/LC_NUMERIC)
    add_dependencies(fogwalk_tests fogwalk_german_locale)
    gtest_discover_tests(fogwalk_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
endif()
fogwalk_target(fogwalk_tests FOLDER_DEPTH 1)
target_link_libraries(fogwalk_tests PRIVATE
    fogwalk_test_support fogwalk_bspviz fogwalk_console GTest::gmock_main nlohmann_json::nlohmann_json PkgConfig::cairo)
add_dependencies(fogwalk_tests fogwalk bspviz)

# The tests that start threads, so that ThreadSanitizer's build need not compile the others.
if(FOGWALK_SANITIZE STREQUAL "thread")
    add_executable(fogwalk_thread_tests
        console/JobRunnerTest.cpp
        core/authoring/SimulationTest.cpp
        core/base/FilesTest.cpp
        core/base/ParallelForTest.cpp
        core/doom/BuilderTest.cpp
        core/save/AutosaverTest.cpp
        core/ui/SessionThreadsTest.cpp
        ${PROJECT_SOURCE_DIR}/console/JobRunner.cpp)
    fogwalk_target(fogwalk_thread_tests)
    target_link_libraries(fogwalk_thread_tests PRIVATE fogwalk_test_support GTest::gmock_main)
endif()

if(FOGWALK_GUI AND NOT WIN32)
    add_subdirectory(gui)
endif()
