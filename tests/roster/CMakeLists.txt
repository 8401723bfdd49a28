pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
layon_add_test(roster layon_roster layon_decoding PkgConfig::libzip)
