# Gives a target the project's language level, warnings, sanitizers and batching.
# The arguments after the target are headers to precompile.
function(fogwalk_target target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wconversion -Wold-style-cast -Wnon-virtual-dtor
        # Structs with default values are initialised in part throughout.
        -Wno-missing-field-initializers
        # GCC 12 reports overlaps and uninitialised reads inside the standard library that are not there.
        $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local -Wno-restrict -Wno-maybe-uninitialized>
        $<$<CXX_COMPILER_ID:Clang>:-Wshadow -Wno-sign-conversion>
        $<$<BOOL:${FOGWALK_WERROR}>:-Werror>)
    if(FOGWALK_SANITIZE)
        target_compile_options(${target} PRIVATE
            -fsanitize=${FOGWALK_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
        target_link_options(${target} PRIVATE -fsanitize=${FOGWALK_SANITIZE})
    endif()

    if(FOGWALK_BATCHES STREQUAL "folder")
        fogwalk_batch_by_folder(${target})
        return()
    elseif(FOGWALK_BATCHES STREQUAL "size")
        set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 8)
    endif()
    if(ARGN AND FOGWALK_BATCHES)
        target_precompile_headers(${target} PRIVATE ${ARGN})
        target_compile_options(${target} PRIVATE "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
    endif()
endfunction()

# One batch for each folder, so that clang-tidy parses the heavy headers once for it. The static analyser looks into
# included sources only if the batch has "UnifiedSource" in its name.
function(fogwalk_batch_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER "UnifiedSource_${folder}" group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

set(FOGWALK_COMMON_HEADERS
    <algorithm> <array> <deque> <filesystem> <functional> <map> <memory> <optional> <set> <span> <string>
    <unordered_map> <unordered_set> <utility> <variant> <vector> <fmt/core.h>)
