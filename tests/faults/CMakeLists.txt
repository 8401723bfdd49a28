# Kills, power cuts, failing storage and input at the limits (docs/reliability.md). They use Linux's own means.
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
    return()
endif()
find_package(SQLite3 REQUIRED)

layon_add_test(faults layon_recorder layon::zip Qt6::Gui SQLite::SQLite3)
set_tests_properties(faults PROPERTIES COST 100)
add_dependencies(faults_tests layon layon-cli)
target_compile_definitions(faults_tests PRIVATE
    LAYON_CLI="$<TARGET_FILE:layon-cli>"
    LAYON_PROGRAM="$<TARGET_FILE:layon>")

# Only a process with a mount namespace of its own can have a small disk to fill.
add_test(NAME faults.full_disk COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/with-small-disk $<TARGET_FILE:faults_tests> [small-disk])
set_tests_properties(faults.full_disk PROPERTIES SKIP_RETURN_CODE 77)
