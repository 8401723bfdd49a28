file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(layon_core STATIC ${sources})
target_link_libraries(layon_core PUBLIC layon_options layon::expected PRIVATE layon::utf8proc)
