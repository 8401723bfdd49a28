layon_add_test(herald layon_phones layon_speech layon_translation)
target_compile_definitions(herald_tests PRIVATE
    LAYON_LUPDATE="${LAYON_LUPDATE}"
    LAYON_LRELEASE="${LAYON_LRELEASE}")
