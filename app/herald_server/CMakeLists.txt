find_package(Qt6 REQUIRED COMPONENTS Gui Network)
find_package(Threads REQUIRED)

# Debian has pkg-config files for both; elsewhere they come as CMake packages.
pkg_check_modules(httplib QUIET IMPORTED_TARGET GLOBAL cpp-httplib)
if(httplib_FOUND)
    add_library(httplib::httplib ALIAS PkgConfig::httplib)
else()
    find_package(httplib REQUIRED GLOBAL)
endif()
pkg_check_modules(qrcodegen REQUIRED IMPORTED_TARGET qrcodegencpp)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(layon_herald_server STATIC ${sources})
target_link_libraries(layon_herald_server
    PUBLIC layon_core Qt6::Gui Qt6::Network
    PRIVATE layon_art httplib::httplib PkgConfig::qrcodegen Threads::Threads)

file(GLOB page CONFIGURE_DEPENDS page/*)
qt_add_resources(layon_herald_server herald_page PREFIX /herald BASE page FILES ${page})
