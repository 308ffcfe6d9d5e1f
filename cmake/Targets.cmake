# Gives a target the project's language level, warnings, sanitizers and batching.
#
#   FOLDER_DEPTH N   makes one batch of each folder N levels below the target's own, in place of one of all its sources
function(fogwalk_target target)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "FOLDER_DEPTH" "")
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wconversion -Wold-style-cast -Wnon-virtual-dtor
        # The tables of actions, fields and screens rely on this in every build.
        -Werror=switch
        # Structs with default values are initialised in part throughout.
        -Wno-missing-field-initializers
        # GCC 12 reports overlaps and uninitialised reads inside the standard library that are not there.
        $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local -Wno-restrict -Wno-maybe-uninitialized>
        $<$<CXX_COMPILER_ID:Clang,AppleClang>:-Wshadow -Wno-sign-conversion>
        $<$<BOOL:${FOGWALK_WERROR}>:-Werror>
        # A fused multiply-add rounds differently, and nodes and maps must be the same on every processor.
        -ffp-contract=off)
    # GCC spends a fifteenth of its time on collecting garbage, unless it may first use this many kilobytes.
    target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release,Play>,$<CXX_COMPILER_ID:GNU>>:--param=ggc-min-heapsize=524288>)
    # libc++ before version 20 has `jthread` and `stop_token` only with this.
    if(APPLE OR CMAKE_CXX_FLAGS MATCHES "-stdlib=libc\\+\\+")
        target_compile_options(${target} PUBLIC $<$<CXX_COMPILER_ID:Clang,AppleClang>:-fexperimental-library>)
    endif()
    # A batch has more sections than a plain object file of Windows can hold.
    target_compile_options(${target} PRIVATE $<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)
    get_target_property(type ${target} TYPE)
    if(WIN32 AND type STREQUAL "EXECUTABLE")
        target_sources(${target} PRIVATE ${PROJECT_SOURCE_DIR}/packaging/windows/program.rc)
        # As deep a stack as on Linux, which the limits on nesting count on.
        target_link_options(${target} PRIVATE LINKER:--stack,8388608)
    endif()
    if(FOGWALK_SANITIZE)
        target_compile_options(${target} PRIVATE
            -fsanitize=${FOGWALK_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
        if(FOGWALK_SANITIZE_EXCEPT)
            target_compile_options(${target} PRIVATE -fno-sanitize=${FOGWALK_SANITIZE_EXCEPT})
        endif()
        target_link_options(${target} PRIVATE -fsanitize=${FOGWALK_SANITIZE})
    endif()
    if(FOGWALK_BATCHES)
        fogwalk_batch(${target} "${ARG_FOLDER_DEPTH}")
    endif()
endfunction()

# The preset `play` hardly optimises. This gives another `level` to a target, or to those of its folders that are named.
function(fogwalk_play_level target level)
    set(option $<$<CONFIG:Play>:${level}>)
    if(NOT ARGN)
        target_compile_options(${target} PRIVATE ${option})
    endif()
    foreach(folder IN LISTS ARGN)
        set_property(SOURCE ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_UnifiedSource_${folder}_cxx.cxx
            PROPERTY COMPILE_OPTIONS ${option})
    endforeach()
endfunction()

# Compiles the sources of a target in batches, so that the headers and templates which they share cost time once. The
# static analyser looks into included sources only if the batch has "UnifiedSource" in its name.
function(fogwalk_batch target depth)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        string(REPLACE "/" ";" folders "UnifiedSource/${folder}")
        math(EXPR length "0${depth} + 1")
        list(SUBLIST folders 0 ${length} folders)
        string(MAKE_C_IDENTIFIER "${folders}" group)
        # The macros of <windows.h> must not reach other sources.
        if(folder MATCHES "(^|/)windows$")
            set(group UnifiedSource_windows)
        endif()
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()
