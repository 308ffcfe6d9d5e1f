cmake_minimum_required(VERSION 3.22)
project(Fogwalk VERSION 0.1.0 LANGUAGES CXX)

include(cmake/Options.cmake)
include(cmake/Targets.cmake)
include(cmake/Worlds.cmake)

add_subdirectory(core)
add_subdirectory(console)
if(FOGWALK_GUI)
    add_subdirectory(gui)
endif()
