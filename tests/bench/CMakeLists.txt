# `./run bench`. It is never a test, and reads Linux's /proc.
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
    return()
endif()
find_package(Qt6 REQUIRED COMPONENTS Qml Quick)

# Unlike the tests, this is optimised: the linker may keep its copy of an inline function in place of the app's.
add_compile_options(-O2)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

add_library(layon_probe MODULE EXCLUDE_FROM_ALL probe/probe.cpp)
target_link_libraries(layon_probe PRIVATE layon_options Qt6::Quick)

add_executable(bare_window EXCLUDE_FROM_ALL baselines/bare_window.cpp)
target_link_libraries(bare_window PRIVATE layon_options Qt6::Quick)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(bench EXCLUDE_FROM_ALL ${sources})
target_link_libraries(bench PRIVATE layon_ui Qt6::Sql)
add_dependencies(bench layon layon-cli layon_probe bare_window)
target_compile_definitions(bench PRIVATE
    LAYON_PROGRAM="$<TARGET_FILE:layon>"
    LAYON_CLI="$<TARGET_FILE:layon-cli>"
    LAYON_PROBE="$<TARGET_FILE:layon_probe>"
    LAYON_BARE_WINDOW="$<TARGET_FILE:bare_window>"
    LAYON_BASELINES="${CMAKE_CURRENT_SOURCE_DIR}/baselines"
    LAYON_FAIRY="${CMAKE_CURRENT_SOURCE_DIR}/fairy"
    LAYON_BUILD="${PROJECT_BINARY_DIR}")
