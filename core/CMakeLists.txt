find_package(tl-expected REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(layon_core STATIC ${sources})
target_link_libraries(layon_core PUBLIC layon_options tl::expected PRIVATE PkgConfig::utf8proc)
