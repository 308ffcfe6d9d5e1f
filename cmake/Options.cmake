option(FOGWALK_GUI "Build fogwalk-gui, which needs Qt 6" ON)
option(FOGWALK_TESTS "Build the tests" OFF)
option(FOGWALK_BENCH "Build the benchmarks" OFF)
option(FOGWALK_FUZZ "Build the fuzzers, which need Clang" OFF)
option(FOGWALK_WERROR "Treat warnings as errors" OFF)
set(FOGWALK_SANITIZE "" CACHE STRING "What to pass to -fsanitize=, such as address,undefined")
set(FOGWALK_BATCHES "size" CACHE STRING "Compile sources in batches of a fixed size, by folder for the lint, or off")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
        ${CCACHE_PROGRAM})
endif()
