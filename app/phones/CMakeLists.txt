if(EMSCRIPTEN) # A page cannot listen. The herald's display still shares some words with the phones.
    add_library(layon_phones STATIC page_state.cpp)
    target_link_libraries(layon_phones PUBLIC layon_core Qt6::Gui)
    return()
endif()

find_package(Threads REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(layon_phones STATIC ${sources})
target_link_libraries(layon_phones
    PUBLIC layon_core Qt6::Gui Qt6::Network
    PRIVATE layon_art layon::httplib layon::qrcodegen Threads::Threads)

file(GLOB page CONFIGURE_DEPENDS page/*)
qt_add_resources(layon_phones herald_page PREFIX /herald BASE page FILES ${page})
