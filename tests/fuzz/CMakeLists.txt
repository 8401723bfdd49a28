# In the sanitize preset each reader's program is a fuzzer, which tools/fuzz runs. In any other it is a test that
# reads the fuzzer's seeds once.

# layon_add_fuzzer(NAME LIBRARIES library... SEEDS folder...): seeds/NAME is read too, and keeps what a fuzzer found.
function(layon_add_fuzzer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LIBRARIES;SEEDS")
    list(TRANSFORM arg_SEEDS PREPEND ${PROJECT_SOURCE_DIR}/tests/)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${name})
        list(APPEND arg_SEEDS ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${name})
    endif()

    add_executable(fuzz_${name} ${name}.cpp)
    target_link_libraries(fuzz_${name} PRIVATE ${arg_LIBRARIES})
    set_target_properties(fuzz_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    if(LAYON_FUZZ)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
        list(JOIN arg_SEEDS "\n" folders)
        file(WRITE ${PROJECT_BINARY_DIR}/fuzz/${name}.seeds "${folders}\n")
    else()
        target_link_libraries(fuzz_${name} PRIVATE layon_read_seeds)
        add_test(NAME fuzz.${name} COMMAND fuzz_${name} ${arg_SEEDS})
    endif()
endfunction()

add_library(layon_read_seeds STATIC read_seeds.cpp)
target_link_libraries(layon_read_seeds PUBLIC layon_options)

layon_add_fuzzer(record LIBRARIES layon_core SEEDS cases records)
layon_add_fuzzer(tournament LIBRARIES layon_core SEEDS fixtures/version-4)
layon_add_fuzzer(fen LIBRARIES layon_core)
layon_add_fuzzer(pgn LIBRARIES layon_core SEEDS pgn)
layon_add_fuzzer(roster LIBRARIES layon_roster SEEDS rosters)
layon_add_fuzzer(workbook LIBRARIES layon_roster layon::zip)
