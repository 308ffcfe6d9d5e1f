find_package(CLI11 2 REQUIRED)
find_package(FastFloat 3 REQUIRED)
find_package(nlohmann_json 3 REQUIRED)
find_package(ZLIB REQUIRED)

include(${PROJECT_SOURCE_DIR}/cmake/Dependencies.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/EnglishWords.cmake)

# What every program needs: the operating system, containers and text.
add_library(fogwalk_base STATIC
    base/Numbers.cpp
    base/ParallelFor.cpp
    base/platform/Environment.cpp
    base/platform/Files.cpp
    base/platform/Subprocess.cpp
    base/platform/${FOGWALK_SYSTEM}/Environment.cpp
    base/platform/${FOGWALK_SYSTEM}/Files.cpp
    base/platform/${FOGWALK_SYSTEM}/Paths.cpp
    base/platform/${FOGWALK_SYSTEM}/Processes.cpp
    base/platform/${FOGWALK_SYSTEM}/StopSignals.cpp
    text/Diagnostic.cpp
    text/English.cpp
    text/FileNames.cpp
    text/Spelling.cpp
    text/Strings.cpp
    text/StyledText.cpp
    text/Unicode.cpp
    text/Wrap.cpp)
if(NOT WIN32)
    target_sources(fogwalk_base PRIVATE base/platform/posix/SignalQueue.cpp)
endif()
fogwalk_target(fogwalk_base)
target_link_libraries(fogwalk_base
    PUBLIC fmt::fmt Threads::Threads
    PRIVATE PkgConfig::utf8proc $<BUILD_INTERFACE:FastFloat::fast_float>)
target_include_directories(fogwalk_base PRIVATE ${PROJECT_BINARY_DIR}/generated)
target_compile_definitions(fogwalk_base
    PUBLIC FOGWALK_VERSION="${PROJECT_VERSION}"
    PRIVATE FOGWALK_WORLDS_FROM_BIN="${FOGWALK_WORLDS_FROM_BIN}" FOGWALK_WORLDS_INSTALLED="${FOGWALK_WORLDS_INSTALLED}")

# WADs, maps and BSP trees.
add_library(fogwalk_doom STATIC
    doom/bsp/Builder.cpp
    doom/bsp/Minisegs.cpp
    doom/bsp/NodeReader.cpp
    doom/bsp/NodeWriter.cpp
    doom/bsp/PartitionSelector.cpp
    doom/bsp/Rebuild.cpp
    doom/bsp/SplitCounts.cpp
    doom/bsp/SubtreeBuilder.cpp
    doom/bsp/Tree.cpp
    doom/bsp/Verify.cpp
    doom/bsp/Walls.cpp
    doom/geom/Splitting.cpp
    doom/mapfmt/BinaryReader.cpp
    doom/mapfmt/Blockmap.cpp
    doom/mapfmt/FormatWarnings.cpp
    doom/mapfmt/Level.cpp
    doom/mapfmt/Obstacles.cpp
    doom/mapfmt/Polyobjects.cpp
    doom/mapfmt/Tables.cpp
    doom/mapfmt/UdmfReader.cpp
    doom/mapfmt/UdmfScanner.cpp
    doom/wad/Bytes.cpp
    doom/wad/Wad.cpp)
fogwalk_target(fogwalk_doom)
fogwalk_play_level(fogwalk_doom -O0)
target_link_libraries(fogwalk_doom PUBLIC fogwalk_base PRIVATE ZLIB::ZLIB)
# Its batch is so large that GCC would stop inlining its smallest functions.
target_compile_options(fogwalk_doom PRIVATE
    "$<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O3;--param=inline-unit-growth=200;-fno-math-errno;-fno-trapping-math>")

# The game.
add_library(fogwalk_core STATIC
    archive/Archive.cpp
    archive/ArchiveReader.cpp
    game/Action.cpp
    game/Conditions.cpp
    game/Copies.cpp
    game/Descriptions.cpp
    game/Effects.cpp
    game/ExitMemory.cpp
    game/FieldDescriptors.cpp
    game/Game.cpp
    game/GameState.cpp
    game/GeneratedFloor.cpp
    game/Journal.cpp
    game/Memory.cpp
    game/Narration.cpp
    game/Npcs.cpp
    game/Pathfinder.cpp
    game/Perception.cpp
    game/Properties.cpp
    game/Quests.cpp
    game/Rules.cpp
    game/Selections.cpp
    game/Series.cpp
    game/StateView.cpp
    game/Topics.cpp
    game/Turn.cpp
    game/actions/ActionTable.cpp
    game/actions/Carrying.cpp
    game/actions/Dialogues.cpp
    game/actions/Fighting.cpp
    game/actions/Liquids.cpp
    game/actions/Looking.cpp
    game/actions/Mechanisms.cpp
    game/actions/Moving.cpp
    game/actions/Orders.cpp
    game/actions/Perform.cpp
    game/actions/Speaking.cpp
    game/actions/Using.cpp
    game/rpg/CharacterChoice.cpp
    game/rpg/Combat.cpp
    game/rpg/Floors.cpp
    game/rpg/GearText.cpp
    game/rpg/Moves.cpp
    game/rpg/Stats.cpp
    game/rpg/Trade.cpp
    game/rpg/Vitals.cpp
    loader/ConditionReader.cpp
    loader/EffectReader.cpp
    loader/Installing.cpp
    loader/KindSet.cpp
    loader/MediaReader.cpp
    loader/NpcReader.cpp
    loader/OfferReader.cpp
    loader/PropertyReader.cpp
    loader/QuestionReader.cpp
    loader/RoomReader.cpp
    loader/RuleReader.cpp
    loader/SelectionReader.cpp
    loader/StartPlaces.cpp
    loader/StoryReader.cpp
    loader/TemplateReader.cpp
    loader/TextReader.cpp
    loader/ThingReader.cpp
    loader/VerbReader.cpp
    loader/WorldAssembler.cpp
    loader/WorldBuilder.cpp
    loader/WorldList.cpp
    loader/WorldLoader.cpp
    loader/WorldValidator.cpp
    loader/packs/Merge.cpp
    loader/packs/ModEntries.cpp
    loader/packs/NameResolver.cpp
    loader/packs/Pack.cpp
    loader/packs/PackFiles.cpp
    loader/packs/PackSet.cpp
    loader/packs/Patcher.cpp
    loader/rpg/AbilityReader.cpp
    loader/rpg/CharacterReader.cpp
    loader/rpg/CreatureReader.cpp
    loader/rpg/DungeonReader.cpp
    loader/rpg/FormulaReader.cpp
    loader/rpg/GoodsReader.cpp
    map/AsciiMap.cpp
    map/Atlas.cpp
    map/DotMap.cpp
    map/GameLayout.cpp
    map/Landscape.cpp
    map/LayoutCache.cpp
    map/LevelDrawing.cpp
    map/MapFigure.cpp
    map/MapGlyphs.cpp
    map/MapLayout.cpp
    map/MapSigns.cpp
    map/MapView.cpp
    map/SvgMap.cpp
    map/TextCanvas.cpp
    map/WordMap.cpp
    map/layout/Axis.cpp
    map/layout/Corridors.cpp
    map/layout/LaneGrid.cpp
    map/layout/LinkChoice.cpp
    map/layout/Packing.cpp
    map/layout/Placement.cpp
    map/layout/RoomGraph.cpp
    map/layout/Shaping.cpp
    model/Condition.cpp
    model/IdText.cpp
    model/Name.cpp
    model/Property.cpp
    model/RuleIndex.cpp
    model/Selection.cpp
    parser/Adjuncts.cpp
    parser/AllExpansion.cpp
    parser/Candidate.cpp
    parser/CommandBuilder.cpp
    parser/CommandParser.cpp
    parser/CommandRegistry.cpp
    parser/Completion.cpp
    parser/Conversation.cpp
    parser/Disambiguation.cpp
    parser/DryRunner.cpp
    parser/FunctionWords.cpp
    parser/Interpreter.cpp
    parser/Lexicon.cpp
    parser/NamedExits.cpp
    parser/NounResolver.cpp
    parser/OrderPhrases.cpp
    parser/Paraphraser.cpp
    parser/ParserMessages.cpp
    parser/Referents.cpp
    parser/Remembered.cpp
    parser/Sentence.cpp
    parser/SentenceReader.cpp
    parser/SentenceSplitter.cpp
    parser/SpeechReader.cpp
    parser/Story.cpp
    parser/Typos.cpp
    save/Autosaver.cpp
    save/CarriedState.cpp
    save/FlatState.cpp
    save/FormerIds.cpp
    save/Lineage.cpp
    save/ModChoices.cpp
    save/SaveCodec.cpp
    save/SaveService.cpp
    save/SavedFloors.cpp
    save/SettingsFile.cpp
    save/SlotFiles.cpp
    save/SlotNames.cpp
    save/StateReader.cpp
    save/StateRepair.cpp
    save/StateWriter.cpp
    solver/Adviser.cpp
    solver/AttemptGenerator.cpp
    solver/Counterfactuals.cpp
    solver/Coverage.cpp
    solver/DeadEnds.cpp
    solver/DecisionDiagrams.cpp
    solver/Footprint.cpp
    solver/GreedySearch.cpp
    solver/InitialStates.cpp
    solver/LossExplanation.cpp
    solver/NumberAnalysis.cpp
    solver/NumberDomain.cpp
    solver/Plans.cpp
    solver/Postponement.cpp
    solver/RelevanceAnalysis.cpp
    solver/Replanning.cpp
    solver/ReturnCheck.cpp
    solver/RoomScope.cpp
    solver/Search.cpp
    solver/Sifting.cpp
    solver/SlotFillers.cpp
    solver/Solver.cpp
    solver/StateVariables.cpp
    solver/TransitionRecorder.cpp
    solver/TransitionSystem.cpp
    solver/Unreachables.cpp
    solver/VerbForms.cpp
    solver/WalkthroughWriter.cpp
    ui/SceneView.cpp
    ui/Session.cpp
    ui/TextViews.cpp
    ui/Views.cpp
    ui/WorldProvider.cpp
    ui/debug/ConditionText.cpp
    ui/debug/Debugger.cpp
    ui/debug/StateText.cpp
    ui/record/InputCodec.cpp
    ui/record/Preamble.cpp
    ui/record/Recap.cpp
    ui/record/Recorder.cpp
    ui/record/Transcript.cpp
    ui/screens/ActionsScreen.cpp
    ui/screens/Answers.cpp
    ui/screens/CharacterCreationScreen.cpp
    ui/screens/CharacterSheetScreen.cpp
    ui/screens/CombatScreen.cpp
    ui/screens/ConfirmScreen.cpp
    ui/screens/DialogScreen.cpp
    ui/screens/EndingScreen.cpp
    ui/screens/ExploreScreen.cpp
    ui/screens/FrontendMenuScreen.cpp
    ui/screens/InventoryScreen.cpp
    ui/screens/ListScreen.cpp
    ui/screens/MainMenuScreen.cpp
    ui/screens/MetaCommands.cpp
    ui/screens/ModsScreen.cpp
    ui/screens/JournalScreen.cpp
    ui/screens/Recall.cpp
    ui/screens/RpgViews.cpp
    ui/screens/SaveListScreen.cpp
    ui/screens/Screen.cpp
    ui/screens/ScreenStack.cpp
    ui/screens/ScreenTable.cpp
    ui/screens/SettingsScreen.cpp
    ui/screens/ShopScreen.cpp
    ui/session/ActiveGame.cpp
    ui/session/HintController.cpp
    ui/session/Hints.cpp
    ui/session/PlayController.cpp
    ui/session/Presenter.cpp
    ui/session/Router.cpp
    ui/session/SaveController.cpp
    ui/session/SeriesPlayer.cpp
    ui/session/SettingsController.cpp
    ui/session/ViewPublisher.cpp
    ui/session/WorldController.cpp
    yaml/Cleaning.cpp
    yaml/Diagnostics.cpp
    yaml/Documents.cpp
    yaml/Editing.cpp
    yaml/EventParser.cpp
    yaml/Fields.cpp
    yaml/Lexemes.cpp
    yaml/Node.cpp
    yaml/Reader.cpp
    yaml/SourceFile.cpp
    yaml/SyntaxAdvice.cpp
    yaml/TreeBuilder.cpp
    yaml/Value.cpp
    ui/menus/ActionMenus.cpp
    ui/menus/CommandWriter.cpp
    ui/menus/Features.cpp
    ui/menus/NameMarker.cpp
    ui/menus/ThingLists.cpp
    ui/menus/TypedForms.cpp
    media/PictureFile.cpp)
fogwalk_target(fogwalk_core FOLDER_DEPTH 1)
fogwalk_play_level(fogwalk_core -O1 game map)
target_link_libraries(fogwalk_core
    PUBLIC fogwalk_base
    PRIVATE ${YAML_CPP_LIBRARIES} PkgConfig::libzip pugixml::pugixml)
target_compile_definitions(fogwalk_core PRIVATE FOGWALK_GAME="${FOGWALK_GAME}")

# Trizbort maps and Doom levels as worlds.
add_library(fogwalk_import STATIC
    import/Draft.cpp
    import/Import.cpp
    import/Phrasebook.cpp
    import/level/Appearance.cpp
    import/level/Clusters.cpp
    import/level/Exits.cpp
    import/level/Floorplan.cpp
    import/level/HeightFinder.cpp
    import/level/Impasse.cpp
    import/level/KeyRing.cpp
    import/level/LevelAnalysis.cpp
    import/level/LevelMechanics.cpp
    import/level/LevelWorld.cpp
    import/level/NavGraph.cpp
    import/level/Objectives.cpp
    import/level/Population.cpp
    import/level/Prose.cpp
    import/level/RoomNamer.cpp
    import/level/Specials.cpp
    import/level/Tasks.cpp
    import/level/WalkableAreas.cpp
    import/trizbort/JsonReader.cpp
    import/trizbort/Things.cpp
    import/trizbort/TrizbortWorld.cpp
    import/trizbort/XmlReader.cpp)
fogwalk_target(fogwalk_import)
fogwalk_play_level(fogwalk_import -O0)
target_link_libraries(fogwalk_import PUBLIC fogwalk_core fogwalk_doom PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml)

# The author's commands, which playing does not need.
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile)
add_library(fogwalk_authoring STATIC
    authoring/Bot.cpp
    authoring/Check.cpp
    authoring/Lint.cpp
    authoring/MediaLint.cpp
    authoring/Packing.cpp
    authoring/Proof.cpp
    authoring/Replay.cpp
    authoring/RuleLint.cpp
    authoring/Scaffold.cpp
    authoring/Script.cpp
    authoring/Simulation.cpp
    authoring/Tactics.cpp
    authoring/WorldTests.cpp)
fogwalk_target(fogwalk_authoring)
target_link_libraries(fogwalk_authoring PUBLIC fogwalk_core PRIVATE PkgConfig::sndfile)

# The options of `fogwalk` and `fogwalk-gui`.
add_library(fogwalk_cli STATIC cli/CommandLine.cpp)
fogwalk_target(fogwalk_cli)
fogwalk_play_level(fogwalk_cli -O0)
target_link_libraries(fogwalk_cli PUBLIC fogwalk_core PRIVATE CLI11::CLI11)
