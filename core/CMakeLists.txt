file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(layon_core STATIC ${sources})
target_link_libraries(layon_core PUBLIC layon_options layon::expected PRIVATE layon::utf8proc)

# Without this, position-independent code may not inline one function of a file into another.
target_compile_options(layon_core PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
