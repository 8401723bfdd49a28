# What is drawn, and with what. A replay and the herald's display use it too.
set(drawing field_state.cpp page_files.cpp page_state.cpp replay_state.cpp)
add_library(layon_page STATIC ${drawing})
target_link_libraries(layon_page PUBLIC layon_core Qt6::Gui PRIVATE layon_art)

file(GLOB page CONFIGURE_DEPENDS page/*.css page/*.html page/*.js)
if(EMSCRIPTEN)
    list(FILTER page INCLUDE REGEX "/(common|dom|draw|picture|replay)\\.[a-z]+$")
endif()
qt_add_resources(layon_page herald_page PREFIX /herald BASE page FILES ${page})

if(EMSCRIPTEN) # A page cannot listen.
    add_library(layon_phones ALIAS layon_page)
    return()
endif()

find_package(Threads REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(REMOVE_ITEM sources ${drawing})
add_library(layon_phones STATIC ${sources})
target_link_libraries(layon_phones
    PUBLIC layon_page Qt6::Network
    PRIVATE layon::httplib layon::qrcodegen Threads::Threads)
