# The library as others build on it: its headers, its archives and a CMake package. The Debian package leaves them out.
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/fogwalk)

foreach(part base core)
    set_target_properties(fogwalk_${part} PROPERTIES EXPORT_NAME ${part})
    install(TARGETS fogwalk_${part} EXPORT fogwalk COMPONENT Development
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/fogwalk)
endforeach()
add_library(fogwalk::core ALIAS fogwalk_core)
install(DIRECTORY core DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/fogwalk COMPONENT Development
    FILES_MATCHING PATTERN *.hpp REGEX "/core/(archive|authoring|cli|doom|import|base/platform/(posix|windows))$" EXCLUDE)
install(EXPORT fogwalk NAMESPACE fogwalk:: FILE fogwalk-targets.cmake DESTINATION ${package_folder} COMPONENT Development)

set(worlds_folder ${CMAKE_INSTALL_DATADIR}/fogwalk/worlds)
configure_package_config_file(cmake/fogwalk-config.cmake.in fogwalk-config.cmake
    INSTALL_DESTINATION ${package_folder} PATH_VARS worlds_folder)
write_basic_package_version_file(fogwalk-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/fogwalk-config.cmake ${PROJECT_BINARY_DIR}/fogwalk-config-version.cmake
    cmake/Dependencies.cmake DESTINATION ${package_folder} COMPONENT Development)
