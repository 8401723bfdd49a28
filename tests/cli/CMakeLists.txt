layon_add_test(cli layon_db)
add_dependencies(cli_tests layon-cli)
target_compile_definitions(cli_tests PRIVATE LAYON_CLI="$<TARGET_FILE:layon-cli>")
