# The programs find the bundled worlds by a path relative to themselves, so an installation can be moved.
include(GNUInstallDirs)
set(FOGWALK_GAME fair_copy)
set(FOGWALK_WORLDS_INSTALLED ${CMAKE_INSTALL_FULL_DATADIR}/fogwalk/worlds)
file(RELATIVE_PATH FOGWALK_WORLDS_FROM_BIN ${CMAKE_INSTALL_FULL_BINDIR} ${FOGWALK_WORLDS_INSTALLED})

# The build tree has the same shape, with a link to the sources, so that an edit to a world needs no build.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
cmake_path(SET worlds_link NORMALIZE ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${FOGWALK_WORLDS_FROM_BIN})
cmake_path(GET worlds_link PARENT_PATH worlds_parent)
file(MAKE_DIRECTORY ${worlds_parent})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/worlds ${worlds_link} SYMBOLIC)

install(DIRECTORY worlds/ DESTINATION ${CMAKE_INSTALL_DATADIR}/fogwalk/worlds PATTERN __pycache__ EXCLUDE)
