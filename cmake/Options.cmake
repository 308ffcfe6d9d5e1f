option(FOGWALK_GUI "Build fogwalk-gui, which needs Qt 6" ON)
option(FOGWALK_TESTS "Build the tests" OFF)
option(FOGWALK_BENCH "Build the benchmarks" OFF)
option(FOGWALK_FUZZ "Build the fuzzers, which need Clang" OFF)
option(FOGWALK_WERROR "Treat warnings as errors" OFF)
option(FOGWALK_BATCHES "Compile the sources of a folder as one, which is quicker from cold" ON)
set(FOGWALK_SANITIZE "" CACHE STRING "What to pass to -fsanitize=, such as address,undefined")
set(FOGWALK_SANITIZE_EXCEPT "" CACHE STRING "What to pass to -fno-sanitize=")

# The folder of the sources that speak to the operating system.
if(WIN32)
    set(FOGWALK_SYSTEM windows)
else()
    set(FOGWALK_SYSTEM posix)
endif()

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE_PROGRAM})
endif()
