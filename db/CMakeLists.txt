file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(layon_db STATIC ${sources})
target_link_libraries(layon_db PUBLIC layon_core Qt6::Core PRIVATE Qt6::Sql)
