# What an installation has beside its programs and worlds, and the Debian package that CPack makes of it.

# Installs `source` into `folder` as NAME.gz, as man and Debian expect it.
function(fogwalk_install_gzipped source folder)
    cmake_path(GET source FILENAME name)
    set(packed ${PROJECT_BINARY_DIR}/${name}.gz)
    add_custom_command(OUTPUT ${packed} COMMAND gzip -9nc ${source} > ${packed} DEPENDS ${source})
    add_custom_target(gzip_${name} ALL DEPENDS ${packed})
    install(FILES ${packed} DESTINATION ${folder})
endfunction()

# Installs a page of docs/man.
function(fogwalk_man_page page)
    cmake_path(GET page EXTENSION LAST_ONLY section)
    string(REPLACE "." "man" section ${section})
    fogwalk_install_gzipped(${PROJECT_SOURCE_DIR}/docs/man/${page} ${CMAKE_INSTALL_MANDIR}/${section})
endfunction()

fogwalk_man_page(fogwalk.6)
fogwalk_man_page(bspviz.1)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/fogwalk)
find_file(FOGWALK_WORDS_NOTICE copyright PATHS /usr/share/doc/wamerican NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED
    DOC "SCOWL's copyright notice, which must go with its words")
install(FILES ${FOGWALK_WORDS_NOTICE} DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/fogwalk RENAME SCOWL-copyright)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/fogwalk PATTERN man EXCLUDE)
# For the manual's links to the worlds.
file(CREATE_LINK ../../fogwalk/worlds ${PROJECT_BINARY_DIR}/manual-worlds SYMBOLIC)
install(FILES ${PROJECT_BINARY_DIR}/manual-worlds DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/fogwalk RENAME worlds)

if(FOGWALK_GUI)
    fogwalk_man_page(fogwalk-gui.6)
    install(FILES gui/fogwalk.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES gui/fogwalk.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    install(FILES gui/fogwalk.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    # Qt loads its platform plugins at run time, so no scan of the programs finds them.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, hicolor-icon-theme")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-sil-charis, fonts-dejavu-core")
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};Unspecified;/")
set(CPACK_PACKAGE_NAME fogwalk)
set(CPACK_PACKAGE_CONTACT "The Fogwalk project")
string(TIMESTAMP today "%a, %d %b %Y 00:00:00 +0000" UTC)
file(CONFIGURE OUTPUT generated/changelog CONTENT "fogwalk (${PROJECT_VERSION}) unstable; urgency=medium

  * See docs/changelog.md in this folder.

 -- ${CPACK_PACKAGE_CONTACT} <>  ${today}
")
fogwalk_install_gzipped(${PROJECT_BINARY_DIR}/generated/changelog ${CMAKE_INSTALL_DATADIR}/doc/fogwalk)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "text adventure with a map that draws itself")
set(CPACK_PACKAGE_DESCRIPTION
    "Play in a window or in a plain console. It comes with the game Fair Copy,
and with tools to write worlds in YAML, prove them winnable, and import
Trizbort maps and Doom levels. bspviz inspects WADs and builds their nodes.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
# A package of the section "games" must have its programs in /usr/games, which is not on every search path.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS graphviz)
include(CPack)
