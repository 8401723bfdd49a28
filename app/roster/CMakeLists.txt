# Debian's CMake package for libzip fails unless the zip tools are installed too.
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
find_path(LAYON_CSV_INCLUDE csv.h REQUIRED)
find_library(LAYON_CSV_LIBRARY csv REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(layon_roster STATIC ${sources})
target_include_directories(layon_roster SYSTEM PRIVATE ${LAYON_CSV_INCLUDE})
target_link_libraries(layon_roster
    PUBLIC layon_db
    PRIVATE layon_decoding PkgConfig::libzip ${LAYON_CSV_LIBRARY})
