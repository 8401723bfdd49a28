# The tests' own code is quicker to run unoptimised than to optimise.
add_compile_options($<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)

# Catch2's main, compiled once.
get_target_property(catch_kind Catch2::Catch2 TYPE)
if(catch_kind STREQUAL INTERFACE_LIBRARY) # Version 2 is a header alone.
    add_library(layon_catch STATIC support/catch_runner.cpp)
    target_link_libraries(layon_catch PUBLIC layon_options Catch2::Catch2)
else()
    add_library(layon_catch INTERFACE)
    target_link_libraries(layon_catch INTERFACE layon_options Catch2::Catch2WithMain)
endif()

# layon_add_test(NAME LIBRARY...): a Catch2 program of every .cpp below this folder. It runs in tests/,
# so it finds its files by relative paths.
function(layon_add_test name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    add_executable(${name}_tests ${sources})
    # clang 22 takes the __COUNTER__ in Catch2's macros for an extension. Only a file's flags come after -Wpedantic.
    if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22)
        set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS -Wno-c2y-extensions)
    endif()
    target_link_libraries(${name}_tests PRIVATE layon_catch ${ARGN})
    set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    add_test(NAME ${name} COMMAND ${name}_tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/tests)
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
    cmake_path(GET suite PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
