file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(layon_reports STATIC ${sources})
target_link_libraries(layon_reports PUBLIC layon_db Qt6::Gui PRIVATE layon_art layon_page layon_platform layon_translation Qt6::Svg)
